import errno
import sys

import duckdb
import pytest

import pvduck
from pvduck.atomic import replacing
from pvduck.errors import PvduckError


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "verbs.csv"
    path.write_text("old")
    with pytest.raises(PvduckError, match="disk is full"), replacing(path) as draft:
        draft.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX locks")
def test_refusing_an_open_database_keeps_its_lock(run, sample_copy):
    with pvduck.open(sample_copy, write=True):
        with pytest.raises(PvduckError, match="is a database"), replacing(sample_copy):
            pass

        run("sql", sample_copy, "create table mine as select 1", "--write", code=1)


def test_links_and_permissions_survive(tmp_path):
    target, link = tmp_path / "verbs.csv", tmp_path / "latest.csv"
    target.touch(mode=0o600)
    link.symlink_to(target)
    with replacing(link) as draft:
        draft.write_text("new")

    assert link.is_symlink()
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("missing/a.csv", "does not exist"), (".", "is a folder"), ("corpus.db", "is a database")],
)
def test_refusals_name_the_cause(tmp_path, name, cause):
    duckdb.connect(tmp_path / "corpus.db").close()
    with pytest.raises(PvduckError, match=cause), replacing(tmp_path / name):
        pass
