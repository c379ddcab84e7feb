"""Results that are longer than a batch."""

import json
import subprocess
import sys

import polars as pl
import pytest

import pvduck
from pvduck.output.write import write
from pvduck.storage.rows import BATCH_ROWS

ENDLESS = "select range as n, 'word' as word from range(1000000000000)"


def read_the_start(*arguments):
    """As `head` does. The command has to end without complaint."""
    command = [sys.executable, "-m", "pvduck", "sql", *arguments, "--top", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        start = process.stdout.read(1000)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    return start


@pytest.mark.slow
@pytest.mark.parametrize("format", ["table", "csv", "tsv", "json", "markdown", "parquet"])
def test_output_starts_before_the_query_ends(sample_path, format):
    assert len(read_the_start(sample_path, ENDLESS, "--format", format)) == 1000


def test_a_reader_that_stops_early_undoes_no_change(sample_copy):
    read_the_start(sample_copy, f"create table mine as select 1; {ENDLESS}", "--write")

    with pvduck.open(sample_copy) as db:
        assert db.sql("from mine").item() == 1


@pytest.mark.parametrize(
    ("name", "line"),
    [("a.csv", "1e-07,,nan"), ("a.tsv", "1e-07\t\tnan"), ("a.md", "| 1e-07 |  | nan |")],
)
def test_a_value_is_spelled_the_same_in_any_row(sample, tmp_path, name, line):
    query = f"select 1e-7 as a, '' as b, 'nan'::double as c from range({BATCH_ROWS + 1})"
    write(sample._connection.rows(query), path=tmp_path / name)

    assert (tmp_path / name).read_text().splitlines().count(line) == BATCH_ROWS + 1


def test_a_long_join_with_a_table_is_whole_and_counted(run, sample_path, tmp_path):
    (tmp_path / "mine.csv").write_text("verb,weight\nrefer,2\n")
    query = 'select range as n, verb as "100%" from range(60000), mine order by n'
    command = "sql", sample_path, query, "--table", f"mine={tmp_path / 'mine.csv'}"
    expected = [{"n": n, "100%": "refer"} for n in range(60000)]

    assert "25 of 60,000 rows" in run(*command).stderr
    assert json.loads(run(*command, "--format", "json", "-o", "/dev/stdout").stdout) == expected
    run(*command, "-o", tmp_path / "a.parquet")
    assert pl.read_parquet(tmp_path / "a.parquet").to_dicts() == expected


@pytest.mark.parametrize("name", ["a.csv", "a.parquet"])
def test_a_late_error_leaves_no_file(run, sample_path, tmp_path, name):
    query = "select case when range = 60000 then error('too late') end from range(60001)"

    assert "too late" in run("sql", sample_path, query, "-o", tmp_path / name, code=1).stderr
    assert not list(tmp_path.iterdir())


def test_a_workbook_refuses_too_many_rows(run, sample_path, tmp_path):
    done = run("sql", sample_path, "from range(2000000)", "-o", tmp_path / "a.xlsx", code=2)

    assert "2,000,000 rows" in done.stderr
