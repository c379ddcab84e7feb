"""Rows of text cells from a user's file, whichever program saved it."""

import csv
import json
import re
import zlib
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

import polars as pl

from pvduck.errors import InputError
from pvduck.text import exact_text, unguard

LARGEST_FILE = 32 * 2**20
LARGEST_UNZIPPED = 256 * 2**20

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls
_QUOTED = re.compile(r'"[^"]*"')


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    rows: list[Row]
    is_spaced: bool = False  # no separator was found, so each row is one cell


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}. Check the name.") from error
    if len(data) > LARGEST_FILE:
        raise _too_large(path)
    return data


def decode(path: Path, data: bytes) -> str:
    remedy = 'Save it as UTF-8 (in Excel, "CSV UTF-8") or as xlsx.'
    if b"\0" in data:
        raise InputError(path, f"has zero bytes, so it is UTF-16 or not text. {remedy}")
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(path, f"the text is not in the UTF-8 encoding. {remedy}", line) from error


def read_sheets(path: Path, data: bytes) -> list[Sheet]:
    """The visible sheets of a workbook, or the one sheet of any other file."""
    if data.startswith(_WORKBOOKS):
        return _workbook(path, data)
    if data.startswith(b"PAR1") and data.endswith(b"PAR1"):
        return [_parquet(path, data)]
    text = decode(path, data)
    if re.match(r"\s*\[\s*\{", text):
        return [_json(path, text)]
    return [_text(path, text)]


def _too_large(path: Path) -> InputError:
    return InputError(
        path,
        f"is too large: a list or table may have {LARGEST_FILE >> 20} MB "
        f"({LARGEST_UNZIPPED >> 20} MB unzipped). Check that it is the file you meant.",
    )


def _workbook(path: Path, data: bytes) -> list[Sheet]:
    import fastexcel

    try:
        book = fastexcel.read_excel(_errors_as_text(path, data) if data[:2] == b"PK" else data)
        sheets = [
            book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            for name in book.sheet_names
        ]
    except (fastexcel.FastExcelError, BadZipFile, zlib.error, RuntimeError) as error:
        problem = "is a damaged or locked workbook, or not a workbook. Save it again as xlsx."
        raise InputError(path, problem) from error
    midnight = r"^(\d{4}-\d\d-\d\d) 00:00:00$"  # how a date cell arrives
    return [
        _numbered(sheet.to_polars().select(pl.all().str.replace(midnight, "$1")).rows())
        for sheet in sheets
        if sheet.visible == "visible"
    ]


def _errors_as_text(path: Path, data: bytes) -> bytes:
    """fastexcel reads #DIV/0! as an empty cell, which would pass for "don't know"."""
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(copy, "w") as target:
        if sum(part.file_size for part in source.infolist()) > LARGEST_UNZIPPED:
            raise _too_large(path)
        for name in source.namelist():
            target.writestr(name, re.sub(rb'(<c [^<>]*\bt=)"e"', rb'\1"str"', source.read(name)))
    return copy.getvalue()


def _parquet(path: Path, data: bytes) -> Sheet:
    try:
        frame = pl.read_parquet(data)
    except pl.exceptions.PolarsError as error:
        raise InputError(path, "is a damaged Parquet file. Write it again.") from error
    return _numbered([tuple(frame.columns), *frame.rows()])


def _json(path: Path, text: str) -> Sheet:
    try:
        records = json.loads(text)
        names = tuple({name: None for record in records for name in record})
        return _numbered([names, *(tuple(map(record.get, names)) for record in records)])
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        problem = "is not a JSON array of flat objects. Repair it, or save the table as CSV."
        raise InputError(path, problem, getattr(error, "lineno", None)) from error


def _numbered(rows: list[tuple[object, ...]]) -> Sheet:
    return Sheet([Row(line, list(map(exact_text, row))) for line, row in enumerate(rows, 1)])


def _text(path: Path, text: str) -> Sheet:
    # Code fences, and Excel's note of the separator, are blanked so that line numbers hold.
    text = re.sub(r"(?m)^```\w*$|\Asep=.$", "", text)
    lines = list(enumerate(text.split("\n"), 1))
    if rule := re.search(r"(?m)^─[─ ]*$", text):  # pvduck's own table
        starts = [column.start() for column in re.finditer("─+", rule[0])]
        spans = list(map(slice, starts, [*starts[1:], None]))
        return Sheet([Row(n, [line[s] for s in spans]) for n, line in lines if line != rule[0]])
    if rule := re.search(r"(?m)^\|[-:| ]+$", text):  # Markdown
        return Sheet([Row(n, _markdown_cells(line)) for n, line in lines if line != rule[0]])
    separator = _separator(text)
    try:
        return Sheet(_delimited(path, text, separator or "\t"), is_spaced=not separator)
    except InputError:
        if separator not in ("\t", None):
            raise
        # Most programs that write tabs do not quote, so a quotation mark is only text.
        return Sheet([Row(n, line.split("\t")) for n, line in lines], is_spaced=not separator)


def _markdown_cells(line: str) -> list[str]:
    return [re.sub(r"\\(\W|_)", r"\1", cell) for cell in re.split(r"(?<!\\)\|", line)[1:]]


def _separator(text: str) -> str | None:
    """The one on most lines. Semicolons beat commas, which may then be decimal commas."""
    lines = [line.strip(" ") for line in _QUOTED.sub("_", text).split("\n")]
    lines = [line for line in lines if line.strip() and not line.startswith("# ")]
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,|"}
    best = max(counts, key=counts.__getitem__)
    # A comma in the title of a plain list is no separator.
    is_common = lines and (2 * counts[best] >= len(lines) or best in lines[-1])
    return best if is_common or (counts[best] and best == "\t") else None


def _delimited(path: Path, text: str, separator: str) -> list[Row]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells if separator == "\t" else list(map(unguard, cells))))
            line = reader.line_num + 1
    except csv.Error as error:
        problem = f'a quoted cell does not end properly ({error}). Inside quotes, write " as "".'
        raise InputError(path, problem, line) from error
    return rows
