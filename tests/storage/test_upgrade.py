import shutil

import duckdb
import pytest

import pvduck
from pvduck import PvduckError

OLDER = """
update settings set value = 'older' where setting = 'sql_checksum';
update settings set value = value || ' retired' where setting = 'own_names';
create view retired as select 1;
drop view corpus_sizes;
"""


@pytest.mark.slow
def test_upgrade_restores_views_and_caches_and_keeps_the_rest(
    library_copy, library, numbers, monkeypatch
):
    monkeypatch.setattr("pvduck.storage.token_writer.SPAN_TOKENS", 7000)
    with duckdb.connect(library_copy) as plain:
        plain.execute("drop table pv_cache.skews")
    with pvduck.open(library_copy, write=True) as db:
        db.sql(
            OLDER + "delete from pv_cache.verb_occurrences;"
            "create view mine as from frames; create table pmi as select 1;"
            "create macro twice(x) as 2 * x"
        )
        db.upgrade()
        assert numbers(db) == numbers(library)
        for table in ("decisions", "notes", "sources", "pv_cache.verb_occurrences", "settings"):
            query = f"from {table} order by all"
            assert db.sql(query).equals(library.sql(query))
        assert db.sql("select twice(uses) from mine, pmi").height
        assert "retired" not in db.sql("from duckdb_views()")["view_name"]


@pytest.mark.slow
def test_an_older_file_is_read_as_it_is_and_refreshed_by_a_change(library_copy, caplog, tmp_path):
    with pvduck.open(library_copy, write=True) as db:
        db.sql(OLDER)
    with pvduck.open(library_copy) as db:
        assert db.sql("from frames").height
        with pytest.raises(PvduckError) as failure:
            db.info()
        assert "pvduck upgrade" in failure.value.__notes__[0]
        with pvduck.open(db.snapshot(tmp_path / "new.duckdb").path) as snapshot:
            assert snapshot.info().height == 5
    with pvduck.open(library_copy, write=True) as db:
        db.subcorpus("fiction", {"genre": "fiction"})
        assert "fiction" in db.info()["corpus"]
    assert "Refreshing" in caplog.text


def test_upgrade_never_takes_a_name_that_is_the_users(sample_copy):
    with pvduck.open(sample_copy, write=True) as db:
        db.sql("update settings set value = replace(value, ' frames ', ' ')")
        with pytest.raises(PvduckError, match="own 'frames'"):
            db.upgrade()


@pytest.mark.slow
def test_without_text_the_counts_are_never_touched(snapshots, library, tmp_path, numbers):
    with pvduck.open(shutil.copy(snapshots["counts"], tmp_path), write=True) as db:
        db.sql(OLDER)
        db.upgrade()
        assert not db.has_text
        assert numbers(db, words=False) == numbers(library, words=False)
        db.sql("alter table pv_cache.stranded_counts drop column stranded")
        with pytest.raises(PvduckError, match="left as it is"):
            db.upgrade()
        assert db.sql("from pv_cache.stranded_counts").height


def test_lost_tokens_are_not_counted_as_none(snapshots, tmp_path):
    with pvduck.open(shutil.copy(snapshots["counts"], tmp_path), write=True) as db:
        db.sql("delete from settings where setting = 'text'")
        with pytest.raises(PvduckError, match="has lost its table"):
            db.upgrade()


def test_upgrade_creates_no_database(tmp_path, run):
    assert "no such database" in run("upgrade", tmp_path / "a.duckdb", code=1).stderr
    assert not list(tmp_path.iterdir())


def test_upgrade_names_the_users_views_that_it_breaks(sample_copy, caplog):
    with pvduck.open(sample_copy, write=True) as db:
        db.sql(OLDER + "create view mine as from retired; create view fine as from frames")
        db.upgrade()
    assert "no longer has. See the changelog (1): mine." in caplog.text
