"""The databases in fixtures/ stand for those that users have."""

import lzma
import re
import signal
import subprocess
import sys

import pytest

import pvduck
from pvduck import PvduckError

KILLED_BEFORE_COUNTING = """
import os, signal, sys, pvduck
def kill(step):
    if step.startswith("Counting"):
        os.kill(os.getpid(), signal.SIGKILL)
pvduck.open(sys.argv[1], write=True).upgrade(progress=kill)
"""
KEPT = [
    "(select token_id, sentence_id, form, lemma, tag, upos, head_id, relation, space_after"
    " from tokens)",
    "(select * exclude (chunks) from documents)",
    "document_attributes",
    "corpus_documents",
    "decisions",
]
USERS_OWN = ["labels", "texts", "mine", "(select twice(2))"]


@pytest.fixture
def old(sample_file, tmp_path):
    def unpack(name):
        packed = sample_file.with_name(f"format-{name}.duckdb.xz")
        (tmp_path / f"{name}.duckdb").write_bytes(lzma.decompress(packed.read_bytes()))
        return tmp_path / f"{name}.duckdb"

    return unpack


def rows_of(path, names):
    with pvduck.open(path) as db:
        return [db.sql(f"from {name} order by all").rows() for name in names]


def tables_of(db):
    return db.sql(
        "select schema_name, table_name, column_name, data_type, comment from duckdb_columns() "
        "where not internal order by all"
    ).rows()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "source"), [("1", "ud.conllu"), ("1-bnc", "bnc.xml")])
def test_a_migrated_snapshot_equals_a_fresh_load(
    old, sample_file, new_database, numbers, name, source
):
    fresh = new_database()
    fresh.load(sample_file.parent / "formats" / source)
    with pvduck.open(old(name), write=True) as db:
        db.upgrade()

        assert numbers(db) == numbers(fresh)
        assert tables_of(db) == tables_of(fresh)
        query = "select * exclude (corpus) from uses order by all"
        assert db.sql(query).rows() == fresh.sql(query).rows() != []
        assert db.load(sample_file.parent / "formats" / "penn.mrg").documents == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ["1-used", "1-no-text"])
def test_an_old_file_is_read_as_it_is(old, name, tmp_path, new_database):
    before = (path := old(name)).read_bytes()
    with pvduck.open(path) as db:
        assert db.info()["tokens"].to_list() == [646, 691, 1975, 2621]
        assert db.rank_prepositional().height and db.rank_phrasal(min_frequency=1).height
        assert db.show("look at").height and db.decisions().height == 2
        db.report(tmp_path / "report.html")
        with pvduck.open(db.snapshot(tmp_path / "new.duckdb").path) as snapshot:
            assert snapshot.info().equals(db.info())
    if name == "1-used":
        with pvduck.open(path) as db:
            assert db.examples("look at")["use_id"].is_unique().all()
            assert db.sql("from mine, labels").height
        assert new_database().load(path).tokens == 1975
    assert path.read_bytes() == before


@pytest.mark.slow
def test_a_working_file_migrates_whole_even_after_a_kill(old, run):
    path = old("1-used")
    before = rows_of(path, [*KEPT, *USERS_OWN])
    killed = subprocess.run([sys.executable, "-c", KILLED_BEFORE_COUNTING, path])
    assert killed.returncode == -signal.SIGKILL
    assert rows_of(path, [*KEPT, *USERS_OWN]) == before

    said = run("upgrade", path).stderr

    assert re.search("Nothing was deleted.*count twice.*copy-of-news-bridge as news-bridge", said)
    assert rows_of(path, [*KEPT, *USERS_OWN]) == before
    run("remove", path, "copies", "--yes")
    assert "twice" not in run("upgrade", path).stderr


@pytest.mark.slow
def test_a_change_migrates_first(old, sample_file):
    with pvduck.open(old("1-used"), write=True) as db:
        assert db.load(sample_file).documents == 17
        assert db.sql("from labels join tokens using (token_id, form)").height == 11


def test_a_snapshot_without_text_migrates_with_its_counts(old):
    names = ["corpus_sizes", "contingency", "object_distribution", "neighbours", "decisions"]
    before = rows_of(path := old("1-no-text"), names)
    with pvduck.open(path, write=True) as db:
        db.upgrade()
        assert db.sql("from settings where setting = 'format_version'")["value"].item() == "2"
        with pytest.raises(PvduckError, match="needs the text"):
            db.examples("look at")
    assert rows_of(path, names) == before


@pytest.mark.slow
def test_a_users_table_keeps_a_name_that_pvduck_has_taken_up_since(old, caplog):
    with pvduck.open(old("1-used"), write=True) as db:
        db.sql("create table uses as select 'my own' as note")
        for _ in range(2):
            db.upgrade()
            assert db.sql("from uses").rows() == [("my own",)]
        assert db.show("look at").height
    assert "rename yours and upgrade again (1): uses" in caplog.text


@pytest.mark.slow
@pytest.mark.parametrize("name", ["2", "2-used", "2-no-text"])
def test_a_file_of_format_2_is_read_and_upgraded_whole(old, name):
    kept = ["corpus_sizes", "frames", "senses", "decisions"]
    if name != "2-no-text":
        kept += [*KEPT, "uses", "pv_data.use_vectors", "pv_data.codes"]
    if name == "2-used":
        kept += ["labels", "mine", "(select twice(2))"]
    before = rows_of(path := old(name), kept)
    assert all(before)

    with pvduck.open(path, write=True) as db:
        assert db.show("look at").height
        db.sql("update settings set value = 'other' where setting = 'sql_checksum'")
        db.upgrade()
        assert db.info()["tokens"].to_list() == [691, 1975, 1975]

    assert rows_of(path, kept) == before
