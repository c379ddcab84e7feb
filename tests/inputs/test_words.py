import openpyxl
import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pvduck.errors import InputError
from pvduck.inputs import files
from pvduck.inputs.lexicon import read_known
from pvduck.inputs.metadata import read_metadata
from pvduck.inputs.ratings import read_ratings
from pvduck.inputs.words import read_pairs, read_words
from pvduck.output.write import write

PAIRS = [("refer", "to"), ("grow", "out of"), ("sum", "to")]


@pytest.mark.parametrize(
    "text",
    [
        "refer\tto\ngrow\tout of\nsum\tto",
        "refer to\rgrow out of\rsum to\rrefer to\r",
        "refer\tto\ngrow out of\nsum\tto\n",
        "verb preposition\nrefer to\ngrow out of\nsum to\n",
        "Prepositional verb\nrefer+to\ngrow_out_of\nto sum to sth\n",
        "\ufeffVerb ; Preposition\r\n Refer ;TO\r\n;\r\ngrow;out\xa0of\r\nsum;to.\r\n",
        'sep=,\n"preposition","verb",n\n"to", "refer",1\nout of,grow,2\nto,sum,3\nTotal,,6\n',
        "Gold verbs, second draft\n\nrefer to\n# checked twice\ngrow out of\nsum to\n",
        "Verbs\nVerb;Präposition\nrefer;to\ngrow;out of\nsum;to\n",
        "1,refer,to,a note\n2,grow,out of\n3,sum,to\n",
        "# verb\tpreposition\nrefer\tto\ngrow\tout of\nsum\tto\n",
        'verb\tprep\tnote\nrefer\tto\t"unclosed\ngrow\tout of\t\nsum\tto\n',
        "```\nrefer to 12\ngrow out of 7\nsum to 1\n```\n",
    ],
)
def test_gold_lists_as_people_save_them(file, text):
    assert read_pairs(file(text)).rows() == PAIRS


@pytest.mark.parametrize("format", ["csv", "tsv", "json", "parquet", "xlsx"])
def test_what_pvduck_writes_reads_back(tmp_path, format):
    pairs = [*PAIRS, ("=1+1", "to"), ("'s", "for")]
    table = pl.DataFrame(pairs, ["verb", "preposition"], orient="row").with_row_index("rank")
    write(table, format, tmp_path / "ranking")

    assert read_pairs(tmp_path / "ranking").rows() == pairs


@pytest.mark.parametrize("format", ["table", "markdown"])
def test_tables_for_reading_are_refused(tmp_path, format):
    write(pl.DataFrame(PAIRS, ["verb", "preposition"], orient="row"), format, tmp_path / "ranking")

    with pytest.raises(InputError, match=r"ranking:2: .*--format tsv"):
        read_pairs(tmp_path / "ranking")


def test_a_workbook_gives_its_own_row_numbers_and_the_sheet_with_the_table(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in ([], [None, "verb", "preposition"], [None, "refer", "to"], [None, "look"]):
        sheet.append(row)
    book.save(tmp_path / "gold.xlsx")

    with pytest.raises(InputError, match=r"gold\.xlsx:4: expected a verb and a preposition"):
        read_pairs(tmp_path / "gold.xlsx")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no rows"),
        ("verb,preposition\n", "no rows"),
        ("refer to\nlook\n", ":2: expected a verb and a preposition"),
        ("look for\n\x1b[32mrefer to\n", ":2: expected words"),
        ("verb,preposition\n,to\n", ":2: expected"),
        ("verb,preposition\nrefer,to,on\n", ":2: found 3 cells"),
        ('verb,preposition\n"refer,to\nlook,for\n', ":2: a quoted cell"),
        ("refer to\nsauté in\n".encode("cp1252"), ":2: .*CSV UTF-8"),
        ("refer to\n".encode("utf-16"), "UTF-16"),
        ('"refer\tto\nlook\tfor\nrely\ton"\n', ":1: .*line 3.*one row or several"),
        ('look for\n"refer to\nrely on"\n', ":2: .*one row or several"),
        ('verb\tprep\tnote\nrefer\tto\t"as in\nlook\tfor\tthis"\n', ":2: .*one row or several"),
        (b"PK\x03\x04cut short", "damaged"),
    ],
)
def test_refusals_name_the_place_and_cause(file, content, message):
    with pytest.raises(InputError, match=message):
        read_pairs(file(content))


def test_missing_and_oversized_files(file, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_FILE", 5)
    with pytest.raises(InputError, match="too large"):
        read_pairs(file("refer to"))
    with pytest.raises(InputError, match="No such file"):
        read_pairs(tmp_path / "absent")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("To\nout of\nin front of\nto\n", ["to", "out of", "in front of"]),
        ("as, at, out of", ["as", "at", "out of"]),
        ("as at by for", ["as", "at", "by", "for"]),
        ("out of", ["out of"]),
        ("Word\tcount\nlook\t12\nmean\t3\n", ["look", "mean"]),
        ("look 12\nmean 3\n", ["look", "mean"]),
        ("look\nprep\nword\n", ["look", "prep", "word"]),
    ],
)
def test_word_lists(file, text, expected):
    assert read_words(file(text)) == expected


@pytest.mark.parametrize("text", ["refer,to\nlook,for\n", "look see\ngo come\n"])
def test_two_words_a_line_are_ambiguous(file, text):
    with pytest.raises(InputError, match="one word a line"):
        read_words(file(text))


def test_the_kind_of_word_picks_the_column(file):
    path = file("verb,preposition\nrefer,to\nlook,to\n")

    assert (read_words(path, "verb"), read_words(path, "preposition")) == (
        ["refer", "look"],
        ["to"],
    )


def test_reference_lists(reference_data):
    assert read_pairs(reference_data / "gold/prepositional-grid.tsv").height == 130
    assert len(read_words(reference_data / "gold/prepositional-open-verbs.txt")) == 500
    assert len(read_words(reference_data / "gold/prepositional-open-prepositions.txt")) == 29


PIECES = [*'\n\n\n\t,; "#|?─', "verb", "particle", "decision", "file", "judge", "go", "up", "7"]


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_or_refused(file, text):
    for read in (read_words, read_pairs, read_ratings, read_known, read_metadata):
        try:
            assert len(read(file(text))) > 0
        except InputError as error:
            assert error.file.endswith("table.txt")


def test_ratings_are_no_gold_list(file):
    with pytest.raises(InputError, match="column of particles"):
        read_pairs(file("verb,particle,judge1\nclimb,down,9\n"))
