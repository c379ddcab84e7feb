"""CSV, TSV, JSON and Markdown. Each writer yields a piece of text for each batch of rows."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain
from typing import Any

from pvduck.database.rows import Row
from pvduck.output.cells import is_number, readable_column
from pvduck.text import exact_text, guard, json_value, one_line

Batches = Iterable[list[Row]]

# An underscore inside a word is not emphasis, and column names are full of them.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


def csv_text(names: Sequence[str], batches: Batches) -> Iterator[str]:
    def cell(value: Any) -> str:
        return str(value) if is_number(value) else _quoted(guard(exact_text(value)), ",")

    for batch in chain([[tuple(names)]], batches):
        yield "\n".join(map(",".join, _cells(batch, cell))) + "\n"


def tsv_text(names: Sequence[str], batches: Batches) -> Iterator[str]:
    for batch in chain([[tuple(names)]], batches):
        rows = _cells(batch, lambda value: _quoted(exact_text(value), "\t"))
        yield "\n".join(map("\t".join, rows)) + "\n"


def json_text(names: Sequence[str], batches: Batches) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    record = "{" + ", ".join(encode(name).replace("%", "%%") + ": %s" for name in names) + "}"
    yield "["
    for number, batch in enumerate(batches):
        rows = _cells(batch, lambda value: encode(json_value(value)))
        yield (",\n" if number else "\n") + ",\n".join(record % row for row in rows)
    yield "\n]\n"


def markdown_text(names: Sequence[str], batches: Batches) -> Iterator[str]:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |\n"

    escaped = partial(_MARKDOWN.sub, r"\\\g<0>")
    for number, batch in enumerate(or_empty(batches)):
        columns = [readable_column(name, [row[i] for row in batch]) for i, name in enumerate(names)]
        if number == 0:
            yield line(escaped(one_line(name)) for name in names)
            yield line("---:" if is_numeric else "---" for _, is_numeric in columns)
        rows = zip(*(map(cache(escaped), cells) for cells, _ in columns), strict=True)
        yield "".join(map(line, rows))


def or_empty(batches: Batches) -> Batches:
    """At least one batch, so that a result without rows gets its heading."""
    rest = iter(batches)
    return chain([next(rest, [])], rest)


def _cells(batch: list[Row], spell: Callable[[Any], str]) -> Iterator[tuple[str, ...]]:
    """The rows as text. Going by columns spells whole numbers quickly, and each word only once."""

    def spelled(column: tuple[Any, ...]) -> Iterable[str]:
        kinds = set(map(type, column))
        if kinds <= {int, type(None)}:
            blank = spell(None)
            return [blank if value is None else str(value) for value in column]
        return map(cache(spell) if kinds <= {str, bool, type(None)} else spell, column)

    return zip(*map(spelled, zip(*batch, strict=True)), strict=True)


def _quoted(cell: str, separator: str) -> str:
    # Before Python 3.13, the csv module leaves a carriage return unquoted in files with \n.
    is_plain = not (separator in cell or '"' in cell or "\n" in cell or "\r" in cell)
    return cell if is_plain else '"' + cell.replace('"', '""') + '"'
