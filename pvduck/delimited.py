"""CSV and TSV, for both tables of texts and users' lists: the separator, and the rows."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, tee
from typing import NamedTuple

from pvduck import limits
from pvduck.errors import InputError

_QUOTED = re.compile(r'"[^"]*"')


class Row(NamedTuple):
    line: int
    cells: list[str]


def separators(text: str) -> list[tuple[str, bool]]:
    """Each separator, the one on most lines first, and whether it looks like this text's own.

    In a tie, semicolons beat commas, which may then be decimal commas.
    """
    lines = [line.strip(" ") for line in _QUOTED.sub("_", text).split("\n")]
    lines = [line for line in lines if line.strip() and not line.startswith("# ")] or [""]
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,|"}
    # A comma in the title of a plain list is no separator. A tab always is.
    return [
        (mark, count >= (1 if mark == "\t" else len(lines) / 2) or mark in lines[-1])
        for mark, count in sorted(counts.items(), key=lambda item: -item[1])
    ]


def read_rows(
    name: object, read_lines: Callable[[], Iterable[str]], separator: str, *, is_tsv: bool
) -> Iterator[Row]:
    """The rows of the lines. In TSV, a quotation mark may be text or may quote a cell."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_LINE_BYTES))
    is_quoted = not is_tsv or _is_quoted(name, read_lines())
    return _rows(name, read_lines(), separator, is_quoted=is_quoted)


def _rows(name: object, lines: Iterable[str], separator: str, *, is_quoted: bool) -> Iterator[Row]:
    reader = csv.reader(
        lines,
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        problem = f'a quoted cell does not end properly ({error}). Inside quotes, write " as "".'
        raise InputError(name, problem, line) from None


def _is_quoted(name: object, lines: Iterable[str]) -> bool:
    """Excel and pandas quote cells, but many programs that write tabs do not.

    The two readings part where a quotation runs over several lines that could each be a row. The
    rest of the file then decides: a program that quotes also doubles the marks inside a cell.
    """
    lines, copy = tee(lines)
    doubtful, width = None, 0
    shows_quoting = shows_bare_marks = False
    try:
        for line, cells in _rows(name, lines, "\t", is_quoted=True):
            text = "".join(cells)
            written = list(islice(copy, text.count("\n") + 1))
            if len(cells) != width > 1 and {one.count("\t") + 1 for one in written} == {width}:
                return False  # only so are these rows as wide as those above
            width = max(width, len(cells))
            if len(written) > 1 and (width == 1 or _has_swallowed_cells(cells)):
                doubtful = doubtful or (line, line + len(written) - 1)
            elif len(written) > 1 or ('"' in text and '""' in written[0]):
                shows_quoting = True
            elif '"' in text:
                shows_bare_marks = True
    except InputError:
        return False
    if doubtful and shows_quoting == shows_bare_marks:
        raise InputError(
            name,
            f'a " opens a cell here and closes it on line {doubtful[1]}, so these lines may be one '
            'row or several. If they are several, delete that ". If they are one, save the table '
            "as CSV, with commas.",
            doubtful[0],
        )
    return not (doubtful and shows_bare_marks)


def _has_swallowed_cells(cells: list[str]) -> bool:
    """Whether the lines of a quotation have tabs, other than those that indent a paragraph."""
    lines = [line for cell in cells if "\n" in cell for line in cell.split("\n") if line.strip()]
    return 2 * sum("\t" in line.lstrip() for line in lines) >= len(lines) > 0
