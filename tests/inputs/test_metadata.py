from datetime import date

import openpyxl
import pytest
import xlsxwriter

from pvduck.errors import InputError
from pvduck.inputs.metadata import read_metadata


@pytest.mark.parametrize(
    "text",
    [
        "a1 news\nB2 science fiction\n",
        "a1\tnews\nB2\tscience fiction\n",
        "code,Genre\na1,news\nB2,science fiction\n",
        "My corpus\ngenre;File name;\nnews;a1;\nscience fiction;B2;\n",
        'file genre\na1 news\nB2 "science fiction"\n',
    ],
)
def test_genres(file, text):
    assert read_metadata(file(text)) == {
        "a1": {"genre": "news"},
        "B2": {"genre": "science fiction"},
    }


def test_values_stay_as_typed(file):
    assert read_metadata(file("Datei,Nr,Land,Ort\n007,1.50,NA,\n")) == {
        "007": {"nr": "1.50", "land": "NA"}
    }


def test_values_that_are_also_headings_stay_data(file):
    assert len(read_metadata(file("a1 speech\na2 text\n\na3 text\na4 name\n"))) == 4


def test_a_workbooks_numbers_and_dates(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["id", "year", "date"])
    book.active.append([12, 1961, date(1961, 3, 4)])
    book.save(tmp_path / "a.xlsx")

    assert read_metadata(tmp_path / "a.xlsx") == {"12": {"year": "1961", "date": "1961-03-04"}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("file,genre\na,news\na,lore", ":3: 'a' has other values on line 2"),
        ("file,genre\n,news", ":2: column 1 is empty"),
        ("file,genre,Genre\na,b,c", ":1: column 3 needs a name"),
        ("a1,news,1961\na2,lore,1962", "header row"),
        ("file\na1\na2", "no attributes"),
    ],
)
def test_refusals(file, text, message):
    with pytest.raises(InputError, match=message):
        read_metadata(file(text))


def test_browns_categories(reference_data):
    metadata = read_metadata(reference_data / "corpora/brown/cats.txt")

    assert (len(metadata), metadata["ca01"]) == (500, {"genre": "news"})


def test_a_stray_quotation_mark_fuses_no_rows(file):
    table = 'file\ttitle\na.txt\t"Go on\nb.txt\tStop"\n'
    with pytest.raises(InputError, match=r":2: .*one row or several"):
        read_metadata(file(table))
    assert list(read_metadata(file(table + 'c.txt\tThe 7" single\n'))) == [
        "a.txt",
        "b.txt",
        "c.txt",
    ]


def test_a_workbooks_cells_are_read_as_they_were_typed(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "table.xlsx", {"default_date_format": "d/m/yy"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row("B3", ["file", "date", "year", "share", "note"])
        sheet.write_row("B4", ["a.txt", date(1961, 1, 2), 1960.0, 1e-7, "one\r\ntwo"])

    values = read_metadata(tmp_path / "table.xlsx")["a.txt"].values()
    assert list(values) == ["1961-01-02", "1960", "0.0000001", "one\r\ntwo"]
