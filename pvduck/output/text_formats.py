"""CSV, TSV, JSON and Markdown. Each writer yields a piece of text for each batch of rows."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import Any

from pvduck.output.cells import is_number, readable_column
from pvduck.output.lines import CellFormat, lines_of
from pvduck.storage.rows import Row, Rows
from pvduck.text import CONTROLS, exact_text, guard, json_value, one_line

Batches = Iterable[list[Row]]

# An underscore inside a word is not emphasis, and column names are full of them.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


def csv_text(rows: Rows, limit: int | None) -> Iterator[str]:
    def cell(value: Any) -> str:
        return str(value) if is_number(value) else _quoted(guard(exact_text(value)), ",")

    escaped = r'[,"\n]|\|[^\pL\pN|]*[=+\-@]|' + CONTROLS
    return _delimited(rows, limit, ",", CellFormat(cell, escaped))


def tsv_text(rows: Rows, limit: int | None) -> Iterator[str]:
    cell_format = CellFormat(lambda value: _quoted(exact_text(value), "\t"), r'["\t\n\r]')
    return _delimited(rows, limit, "\t", cell_format)


def json_text(rows: Rows, limit: int | None) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    keys = [f"{', ' if place else '{'}{encode(name)}: " for place, name in enumerate(rows.columns)]
    cell_format = CellFormat(lambda value: encode(json_value(value)), r'["\\\x00-\x1f]')
    yield "["
    for number, lines in enumerate(lines_of(rows, limit, [*keys, "}"], cell_format)):
        yield (",\n" if number else "\n") + ",\n".join(lines)
    yield "\n]\n"


def markdown_text(rows: Rows, limit: int | None) -> Iterator[str]:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |\n"

    names, escaped = rows.columns, partial(_MARKDOWN.sub, r"\\\g<0>")
    for number, batch in enumerate(or_empty(rows.batches(limit))):
        columns = [readable_column(name, [row[i] for row in batch]) for i, name in enumerate(names)]
        if number == 0:
            yield line(escaped(one_line(name)) for name in names)
            yield line("---:" if is_numeric else "---" for _, is_numeric in columns)
        safe = (map(cache(escaped), cells) for cells, _ in columns)
        yield "".join(map(line, zip(*safe, strict=True)))


def or_empty(batches: Batches) -> Batches:
    """At least one batch, so that a result without rows gets its heading."""
    rest = iter(batches)
    return chain([next(rest, [])], rest)


def _delimited(
    rows: Rows, limit: int | None, separator: str, cell_format: CellFormat
) -> Iterator[str]:
    yield separator.join(map(cell_format.cell, rows.columns)) + "\n"
    around = ["", *[separator] * (len(rows.columns) - 1), "\n"]
    yield from map("".join, lines_of(rows, limit, around, cell_format))


def _quoted(cell: str, separator: str) -> str:
    # Before Python 3.13, the csv module leaves a carriage return unquoted in files with \n.
    is_plain = not (separator in cell or '"' in cell or "\n" in cell or "\r" in cell)
    return cell if is_plain else '"' + cell.replace('"', '""') + '"'
