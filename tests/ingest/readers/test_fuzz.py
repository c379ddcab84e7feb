import pytest

from tests.ingest.readers.fuzz import READERS, fuzz


@pytest.mark.slow
@pytest.mark.parametrize("reader", READERS)
def test_mutated_files_are_read_or_refused(reader):
    fuzz(reader, examples=12, seed_value=0)
