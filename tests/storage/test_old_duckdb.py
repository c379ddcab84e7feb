"""Set PVDUCK_OLD_PYTHON to a Python that has DuckDB 1.4, and no pvduck."""

import json
import os
import shutil
import subprocess

import pytest

import pvduck

READ_EVERY_VIEW = """
import importlib.util, json, sys
import duckdb

assert duckdb.__version__.startswith("1.4.") and not importlib.util.find_spec("pvduck")
path, alias = sys.argv[1:]
if alias:
    db = duckdb.connect()
    db.execute(f"attach '{path}' as {alias} (read_only)")
else:
    db = duckdb.connect(path, read_only=True)
name = "replace(schema_name || '.' || view_name, 'main.', '')"
views = db.sql(f"select {name} from duckdb_views() where not internal").fetchall()
prefix = alias + "." if alias else ""
rows = {view: db.sql(f"from {prefix}{view} order by all").fetchall() for view, in views}
print(json.dumps(rows, default=float))
"""


def roughly(value):
    return pytest.approx(value, rel=1e-9) if isinstance(value, float) else value


@pytest.fixture(scope="module")
def read_with_old_duckdb():
    if not (python := os.environ.get("PVDUCK_OLD_PYTHON")):
        pytest.skip("no DuckDB 1.4: set PVDUCK_OLD_PYTHON")

    def read(path, alias):
        command = [python, "-I", "-c", READ_EVERY_VIEW, path, alias]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return read


@pytest.mark.parametrize(
    ("kind", "alias"), [("full", ""), ("full", "theirs"), ("counts", "theirs"), ("working", "")]
)
def test_every_view_gives_the_same_numbers(
    read_with_old_duckdb, snapshots, library_path, tmp_path, kind, alias
):
    renamed = shutil.copy(snapshots.get(kind, library_path), tmp_path / "renamed.duckdb")
    views = read_with_old_duckdb(renamed, alias)
    for view, rows in views.items():
        with pvduck.open(renamed) as db:
            expected = db.sql(f"from {view} order by all").rows()
        expected = json.loads(json.dumps(expected, default=float))
        # The last digits of a sum depend on the order in which a version adds.
        assert rows == expected or rows == [list(map(roughly, row)) for row in expected], view

    with pvduck.open(renamed) as db:
        columns, ranking = db.sql("from prepositional_verbs").columns, db.rank_prepositional()
    rows = [dict(zip(columns, row, strict=True)) for row in views["prepositional_verbs"]]
    ranked = sorted((r["rank"], r["verb"], r["preposition"]) for r in rows if r["corpus"] == "all")
    assert ranked == ranking.select("rank", "verb", "preposition").rows() != []
