"""Rows as lines of text, quickly: DuckDB joins the cells of a row in which nothing is escaped."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from pvduck.storage.rows import Row, Rows
from pvduck.storage.statements import literal


class CellFormat(NamedTuple):
    """How a format writes a cell."""

    cell: Callable[[Any], str]
    # A regex that finds every text that `cell` would change, in texts that each follow a bar.
    escaped: str


# The types that DuckDB writes as Python does. A float has the digits of its double.
_TEXTS = ("varchar", "enum")
_FLOATS = ("float", "double")
_SIGNED = ("tinyint", "smallint", "integer", "bigint", "hugeint")
_PLAIN = {"boolean", *_TEXTS, *_FLOATS, *_SIGNED, *(f"u{name}" for name in _SIGNED)}


def lines_of(
    rows: Rows, limit: int | None, around: list[str], cell_format: CellFormat
) -> Iterator[list[str]]:
    """Batches of lines. `around` has the text before each cell, and that after the last."""
    template = "%s".join(text.replace("%", "%%") for text in around)
    types = [] if rows.relation is None else [type_.id for type_ in rows.relation.types]
    if not (rows.select and _PLAIN.issuperset(types)):
        for batch in rows.batches(limit):
            yield [template % cells for cells in _cells(batch, cell_format.cell)]
        return
    for batch in rows.select(_line_or_row(types, around, cell_format), limit):
        awkward = _cells([row for _, row in batch if row], cell_format.cell)
        yield [template % next(awkward) if row else line for line, row in batch]


def _line_or_row(types: Sequence[str], around: list[str], cell_format: CellFormat) -> str:
    """A select list of two: the line, and the row itself if Python has to write it."""
    as_text, escaped = cell_format
    quote, blank = literal(as_text("a").partition("a")[0]), literal(as_text(None))
    names = [f"#{place + 1}" for place in range(len(types))]
    parts, texts, tests = [], ["''"], []
    for name, type_, before in zip(names, types, around, strict=False):
        cell = f"{name}::varchar"
        if type_ in _TEXTS:
            texts.append(cell)
            cell = f"{quote} || {cell} || {quote}" if as_text("a") != "a" else cell
        elif type_ in _FLOATS:
            tests.append(f"not isfinite({name})")
            cell = f"{name}::double::varchar"
        parts += [literal(before), f"coalesce({cell}, {blank})"]
    tests.append(f"regexp_matches(concat_ws('|', {', '.join(texts)}), {literal(escaped)})")
    line = f"concat({', '.join(parts)}, {literal(around[-1])})"
    return f"{line}, case when {' or '.join(tests)} then row({', '.join(names)}) end"


def _cells(batch: list[Row], as_text: Callable[[Any], str]) -> Iterator[tuple[str, ...]]:
    """Going by columns writes whole numbers quickly, and each word only once."""

    def texts(column: tuple[Any, ...]) -> Iterable[str]:
        kinds = set(map(type, column))
        if kinds <= {int, type(None)}:
            blank = as_text(None)
            return [blank if value is None else str(value) for value in column]
        return map(cache(as_text) if kinds <= {str, bool, type(None)} else as_text, column)

    return zip(*map(texts, zip(*batch, strict=True)), strict=True)
