import shutil
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import duckdb
import pytest

import pvduck
from pvduck import PvduckError


def change(path, sql):
    """As any other DuckDB client would."""
    with duckdb.connect(path) as db:
        db.execute(sql)


@pytest.mark.parametrize("write", [False, True])
def test_a_stored_view_cannot_read_another_file(sample_copy, tmp_path, write):
    (private := tmp_path / "private.txt").write_text("private")
    change(sample_copy, f"create or replace view corpus_sizes as from read_text('{private}')")
    with pvduck.open(sample_copy, write=write) as db:
        with pytest.raises(PvduckError, match="cannot reach other files"):
            db.sql("from corpus_sizes")
        with pytest.raises(PvduckError, match="locked"):
            db.sql("set enable_external_access = true")


def test_a_query_cannot_write_a_file_or_call_a_server(sample, tmp_path):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        for query in (
            f"from read_csv('http://127.0.0.1:{server.server_port}/a.csv')",
            f"copy settings to '{tmp_path}/a.csv'",
            f"attach '{tmp_path}/a.duckdb'",
        ):
            with pytest.raises(PvduckError, match="cannot reach"):
                sample.sql(query)
        server.socket.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.socket.accept()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("sql", "named"),
    [
        ("create macro LN(x) as 0", "macro named 'ln'"),
        ("create schema s; create macro s.ln(x) as 0", "macro named 'ln'"),
        ("create macro duckdb_functions() as table select error('ran')", "'duckdb_functions'"),
        (
            "drop table settings; create view settings as select error('ran')",
            "view named 'settings'",
        ),
        (
            "drop table pv_data.words; create view pv_data.Words as select 1",
            "view named 'pv_data.words'",
        ),
    ],
)
def test_a_disguise_is_refused(sample_copy, sql, named):
    change(sample_copy, sql)
    with pytest.raises(PvduckError, match=f"is refused.*{named}"):
        pvduck.open(sample_copy)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path, _: path.touch(), "an empty file"),
        (lambda path, _: path.write_text("verb,score\n"), "not a pvduck database"),
        (lambda path, real: path.write_bytes(real.read_bytes()[:100_000]), "cut short"),
        (lambda path, _: change(path, "create table settings (a int)"), "not one of pvduck's"),
        (
            lambda path, real: change(
                shutil.copy(real, path),
                "update settings set value = '3' where setting = 'format_version'",
            ),
            "has format 3.*newer pvduck",
        ),
    ],
)
def test_another_kind_of_file_is_refused_and_left_alone(tmp_path, sample_path, make, message):
    make(path := tmp_path / "other.duckdb", sample_path)
    before = path.read_bytes()
    for write in (False, True):
        with pytest.raises(PvduckError, match=message):
            pvduck.open(path, write=write)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    "name",
    ["a[1].duckdb", "it's.db", "main.duckdb", "system", "x.csv", "md:x", ":memory:", "é *?.db"],
)
def test_any_name_will_do(empty_path, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with pvduck.open(shutil.copy(empty_path, name), write=True) as db:
        db.sql("create table mine as select 7")
    with pvduck.open(name) as db:
        assert db.sql("from mine").item() == 7
    assert list(Path().iterdir()) == [Path(name)]


def test_a_new_file_does_not_inherit_an_old_log(sample_copy, tmp_path):
    with pvduck.open(sample_copy, write=True) as db:
        db.sql("create table mine as select 7")
        shutil.copy(f"{sample_copy}.wal", tmp_path / "it's[1].csv.wal")
    with pvduck.open(tmp_path / "it's[1].csv", write=True) as db:
        assert "mine" not in db.sql("from duckdb_tables()")["table_name"]
    assert (tmp_path / "it's[1].csv.wal.old").exists()
