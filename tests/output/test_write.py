import csv
import io
import json
import subprocess
import sys

import duckdb
import openpyxl
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len

from pvduck.errors import UsageError
from pvduck.output.layout import lay_out
from pvduck.output.text_formats import csv_text, json_text, tsv_text
from pvduck.output.write import write
from pvduck.storage.rows import listed, queried
from pvduck.text import guard, unguard

AWKWARD = ["<script>", "[red]", "=1+1", "'", "a|b", "\x1b[2J", '"Hi', "a\tb\nc\rd", "<r>&</r>"]
TEXTS = pl.DataFrame({"text": AWKWARD, "score": [-1.5] * len(AWKWARD)})


def table_of(columns, *rows):
    return listed(columns, list(rows))


def written(tmp_path, table, name):
    write(table, None, tmp_path / name, None)
    return (tmp_path / name).read_bytes().decode()


def test_numbers_are_rounded_and_aligned(capsys):
    write(
        table_of(["verb", "n", "z", "p"], ("refer", 12345, 13.256, 0.25), ("go", 7, None, 1.2e-9))
    )

    assert capsys.readouterr().out.splitlines() == [
        "verb        n      z        p",
        "─────  ──────  ─────  ───────",
        "refer  12,345  13.26    0.250",
        "go          7         1.2e-09",
    ]


@pytest.mark.parametrize(
    ("format", "top", "lines", "says_so"),
    [(None, None, 27, True), (None, 0, 42, False), (None, 3, 5, False), ("csv", None, 41, False)],
)
def test_only_the_terminal_table_is_cut_short(capsys, format, top, lines, says_so):
    write(pl.DataFrame({"n": range(40)}), format, None, top)

    out, err = capsys.readouterr()
    assert len(out.splitlines()) == lines
    assert ("25 of 40 rows" in err) == says_so


def test_columns_without_room_are_named(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    write(table_of(["a", "b", "c", "d"], (10**9,) * 4))

    out, err = capsys.readouterr()
    assert out.splitlines()[-1] == "1,000,000,000  1,000,000,000"
    assert "No room for c, d." in err


@given(st.lists(st.tuples(st.integers(0, 10**9), st.text("ab 語\x1b\n", max_size=200)), min_size=1))
def test_text_wraps_to_the_width_and_numbers_stay_whole(rows):
    lines, left_out = lay_out(["a_long_heading_of_many_words", "sentence"], rows, 50)

    assert not left_out
    assert max(map(cell_len, lines)) <= 50
    assert "".join(lines).count("語") == sum(text.count("語") for _, text in rows)
    assert all(str(number) in "".join(lines).replace(",", "") for number, _ in rows)


@pytest.mark.parametrize("format", ["table", "tsv", "csv", "markdown"])
def test_a_terminal_gets_no_command_from_the_corpus(capsys, monkeypatch, format):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    write(TEXTS, format)

    out = capsys.readouterr().out
    assert "\x1b[2J" not in out
    assert r"\x1b" in out


def test_tsv_json_and_parquet_are_exact(tmp_path):
    tsv = csv.DictReader(io.StringIO(written(tmp_path, TEXTS, "a.tsv"), ""), delimiter="\t")
    write(TEXTS, None, tmp_path / "a.parquet")

    assert [row["text"] for row in tsv] == AWKWARD
    assert json.loads(written(tmp_path, TEXTS, "a.JSON")) == TEXTS.to_dicts()
    assert pl.read_parquet(tmp_path / "a.parquet").equals(TEXTS)


def test_csv_guards_text_but_not_numbers(tmp_path):
    table = pl.DataFrame({"=x": ["=1+1", "-ing", "'", "\x1b", None], "n": [-1, 2, 3, 4, 5]})

    assert written(tmp_path, table, "a.csv") == "'=x,n\n'=1+1,-1\n'-ing,2\n',3\n\\x1b,4\n,5\n"


@given(st.text("'=+-@ a"))
def test_the_guard_can_be_undone(text):
    assert unguard(guard(text)) == text


def test_json_has_no_nan(tmp_path):
    table = pl.DataFrame({"x": [float("nan"), float("inf"), 0.5]})

    assert json.loads(written(tmp_path, table, "a.json")) == [{"x": None}, {"x": None}, {"x": 0.5}]


def test_json_keeps_every_column_and_type(tmp_path, sample):
    table = sample._connection.rows(
        "select 0.5 as a, date '2005-04-19' as a, [1, 'nan'::real] as b"
    )

    assert json.loads(written(tmp_path, table, "a.json")) == [
        {"a": 0.5, "a_1": "2005-04-19", "b": [1.0, None]}
    ]


def test_markdown_renders_as_the_text(tmp_path):
    texts = ["<script>", "a|b", "*a* _b_ `c`", "[a](b)", "a\\", "&amp;", "a_b"]
    markdown = written(tmp_path, pl.DataFrame({"text": texts}), "a.md")

    cells = [t.children for t in MarkdownIt().enable("table").parse(markdown) if t.children]
    assert [[(part.type, part.content) for part in cell] for cell in cells[1:]] == [
        [("text", text)] for text in texts
    ]


def test_xlsx_has_no_formula(tmp_path):
    row = ("=1+1", "<r>&</r>", -1.5, float("nan"), [1, 2], 2**60, True)
    write(table_of(list("abcdefg"), row), None, tmp_path / "a.xlsx")

    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]
    assert [c.value for c in cells] == ["=1+1", "<r>&</r>", -1.5, None, "[1, 2]", str(2**60), True]
    assert cells[0].data_type == "s"


@pytest.mark.parametrize(("format", "top"), [("xlsx", 1), ("parquet", 1), ("xml", 1)])
def test_usage_errors(capsys, monkeypatch, format, top):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with pytest.raises(UsageError):
        write(TEXTS, format, None, top)


def test_small_results_need_no_heavy_import():
    script = """
import sys
from pvduck.storage.rows import listed
from pvduck.output.write import write
for format in ("table", "csv", "tsv", "json", "markdown"):
    write(listed(["a"], [(1,)]), format)
sys.exit("polars" in sys.modules or "rich.console" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_a_tiny_number_is_rounded_like_the_rest_of_its_column(capsys):
    write(table_of(["score", "tiny"], (0.25, 2e-7), (0.123, 3e-7), (1.7e-10, 1e-7), (0.0, 1e-7)))

    assert capsys.readouterr().out.split()[-4:] == ["0.000", "1e-07", "0.000", "1e-07"]


def test_a_column_of_zeros_keeps_its_decimal_point(capsys):
    write(table_of(["rate", "uses"], (0.0, 0)))

    assert capsys.readouterr().out.split()[-2:] == ["0.0", "0"]


CELLS = st.tuples(
    st.none() | st.text("a1 '=+-@|%,\"\\\t\n\r\0\x1b\x7f\x85\xa0\u2003\u2028\u202eé語", max_size=3),
    st.none() | st.sampled_from(["", "a", "B-NP", "-"]),
    st.none() | st.floats(),
    st.none() | st.floats(width=32),
    st.none() | st.integers(-(2**63), 2**63 - 1),
    st.none() | st.booleans(),
)


@pytest.mark.slow
@pytest.mark.parametrize("writer", [csv_text, tsv_text, json_text])
@given(st.lists(CELLS, min_size=20))
def test_a_query_is_spelled_like_rows_in_memory(writer, cells):
    types = [pl.String, pl.String, pl.Float64, pl.Float32, pl.Int64, pl.Boolean]
    frame = pl.DataFrame(
        cells, dict(zip(["%s", "it's", *"cdef"], types, strict=True)), orient="row"
    )
    with duckdb.connect() as connection:
        connection.register("cells", frame.__arrow_c_stream__())
        rows = queried(connection, "from cells", {}, keep=True)

        assert "".join(writer(rows, None)) == "".join(writer(listed(frame.columns, cells), None))
