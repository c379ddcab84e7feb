import shutil

import pytest

import pvduck


@pytest.fixture
def read(read_path, tmp_path):
    with pvduck.open(shutil.copy(read_path, tmp_path / "read.duckdb"), write=True) as db:
        yield db
