"""CSV, TSV, JSON and Markdown, from the standard library alone."""

import json
import re
from collections.abc import Iterator, Sequence

from pvduck.output.cells import Row, is_number, readable_column
from pvduck.text import exact_text, guard, json_value, one_line

# An underscore inside a word is not emphasis, and column names are full of them.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


def csv_lines(names: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
    for row in (names, *rows):
        yield _delimited([str(v) if is_number(v) else guard(exact_text(v)) for v in row], ",")


def tsv_lines(names: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
    for row in (names, *rows):
        yield _delimited([exact_text(value) for value in row], "\t")


def _delimited(cells: list[str], separator: str) -> str:
    # Before Python 3.13, the csv module leaves a carriage return unquoted in files with \n.
    return separator.join(
        '"' + cell.replace('"', '""') + '"'
        if separator in cell or '"' in cell or "\n" in cell or "\r" in cell
        else cell
        for cell in cells
    )


def json_lines(names: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    yield "["
    for number, row in enumerate(rows, 1):
        record = dict(zip(names, map(json_value, row), strict=True))
        yield encode(record) + ("," if number < len(rows) else "")
    yield "]"


def markdown_lines(names: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(_MARKDOWN.sub(r"\\\g<0>", cell) for cell in cells) + " |"

    columns = [readable_column(name, [row[i] for row in rows]) for i, name in enumerate(names)]
    yield line([one_line(name) for name in names])
    yield line(["---:" if is_numeric else "---" for _, is_numeric in columns])
    yield from map(line, zip(*(cells for cells, _ in columns), strict=True))
