"""One text gives the same pairs in every format and tagset."""

import pytest

import pvduck

PREPOSITIONS = [
    ("depend", "on", 0),
    ("give", "to", 1),
    ("look", "for", 0),
    ("open", "by", 0),
    ("put", "with", 1),
    ("refer", "to", 0),
    ("run", "out of", 0),
    ("talk", "about", 2),
    ("talk", "to", 0),
    ("wait", "for", 0),
]
PARTICLES = [("call", "off"), ("carry", "out"), ("pick", "up"), ("put", "up")]


@pytest.fixture(scope="module")
def pairs(formats, tmp_path_factory):
    """Look up these columns of a view, for one file."""
    with pvduck.open(tmp_path_factory.mktemp("formats") / "all.duckdb", write=True) as db:
        db.load([formats])

        def select(view, columns, file):
            joined = f"{view} join documents using (document_id) join sources using (source_id)"
            query = f"select {columns} from {joined} where corpus = 'all' and source = $file"
            return sorted(db.sql(query, file=file.name).rows())

        yield select


def test_pairs(pairs, sample):
    assert pairs("verb_prepositions", "verb, preposition, distance", sample) == PREPOSITIONS
    assert pairs("verb_particles", "verb, particle", sample) == PARTICLES
