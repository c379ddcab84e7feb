import polars as pl
import pytest

import pvduck
from pvduck import PvduckError, UsageError
from pvduck.inputs.own_table import read_own_table

JOIN = "select verb, o11 * weight as n from mine join contingency using (verb) where corpus = 'all'"


def test_a_frame_is_a_table_for_one_query(sample):
    mine = pl.DataFrame({"verb": ["refer"], "weight": [2]})
    joined = sample.sql(JOIN + " and preposition = $p", mine=mine, p="to")
    refer = "from contingency where corpus = 'all' and verb = 'refer' and preposition = 'to'"
    assert joined.rows() == [("refer", 2 * sample.sql(refer)["o11"].item())]
    with pytest.raises(PvduckError, match=r"the query failed.*mine does not exist"):
        sample.sql("from mine")
    with pytest.raises(UsageError, match="its own 'frames'"):
        sample.sql("from frames", frames=mine)


def test_the_command_writes_only_on_request(sample_copy, tmp_path, run):
    (file := tmp_path / "mine.csv").write_text("verb;weight\nrefer;2\n")
    arguments = ("sql", sample_copy, "create table kept as from mine", "--table", f"mine={file}")
    assert "add --write" in run(*arguments, code=1).stderr
    run(*arguments, "--write")
    with pvduck.open(sample_copy) as db:
        assert db.sql("from kept").rows() == [("refer", 2)]
    assert "is an input" in run(*arguments, "-o", file, code=2).stderr


@pytest.mark.parametrize(
    "mistake",
    [
        "select nope",
        "create macro ln(x) as 0",
        "drop table words",
        "delete from settings",
        "commit",
    ],
)
def test_a_mistake_changes_nothing(sample_copy, mistake):
    with pvduck.open(sample_copy, write=True) as db:
        with pytest.raises(PvduckError):
            db.sql(f"create table mine (a int); {mistake}")
        assert "mine" not in db.sql("from duckdb_tables()")["table_name"]
    pvduck.open(sample_copy).close()


def test_any_result_becomes_a_frame(sample):
    result = sample.sql("select 1 as a, 2 as a, interval 1 day as b, union_value(c := 3) as c")
    assert result.rows() == [(1, 2, "1 day", "3")]


def test_a_users_table_keeps_codes_as_text(tmp_path):
    (file := tmp_path / "a.csv").write_text(
        "My list,,,\n\nverb,n,p,code\nrefer,3,.5,007\nlook,,2,1\n"
    )
    assert read_own_table(file).rows() == [("refer", 3, 0.5, "007"), ("look", None, 2.0, "1")]


def test_decimal_commas_are_read_and_unclear_numbers_refused(tmp_path):
    (file := tmp_path / "a.csv").write_text("verb;p\nrefer;1,5\nlook;NA\n")
    assert read_own_table(file).rows() == [("refer", 1.5), ("look", None)]
    for text in ("verb;n\nlook;3\nrefer;1,200\n", "p;n\n1,5;3\n2;1.200\n"):
        file.write_text(text)
        with pytest.raises(PvduckError, match=r"a.csv:3: '1.200'.*two ways"):
            read_own_table(file)
