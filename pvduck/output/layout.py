"""Lay a table out in columns that fit the terminal. rich's Table is many times slower."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from pvduck.output.cells import readable_column
from pvduck.storage.rows import Row
from pvduck.text import one_line

GAP = "  "
NARROWEST_TEXT = 24  # text is wrapped down to this width before a column is left out


@dataclass
class _Column:
    name: str
    cells: list[str]
    is_numeric: bool

    def __post_init__(self) -> None:
        self.widest_cell = longest = max(map(cell_width, set(self.cells)), default=0)
        self.longest = max(longest, *map(cell_width, _name_parts(self.name)))
        self.width = max(longest, cell_width(self.name))
        self.narrowest = self.longest if self.is_numeric else min(self.longest, NARROWEST_TEXT)

    def pad(self, text: str) -> str:
        space = " " * (self.width - cell_width(text))
        return space + text if self.is_numeric else text + space

    def heading(self) -> list[str]:
        lines = [""]
        for part in _name_parts(self.name):
            if cell_width(lines[-1] + part) > self.width:
                lines.append("")
            lines[-1] += part
        return [piece for line in lines if line for piece in _wrap(line.strip(), self.width)]


def lay_out(
    names: Sequence[str], rows: Sequence[Row], width: int, bold: bool = False
) -> tuple[list[str], list[str]]:
    """The lines of the table, and the names of the columns that there was no room for."""
    columns = [
        _Column(one_line(name), *readable_column(name, [row[index] for row in rows]))
        for index, name in enumerate(names)
    ]
    while len(columns) > 1 and _span([column.narrowest for column in columns]) > width:
        columns.pop()
    _squeeze(columns, width)

    def line(cells: Sequence[str]) -> str:
        return GAP.join(map(_Column.pad, columns, cells)).rstrip()

    upwards = zip_longest(*(column.heading()[::-1] for column in columns), fillvalue="")
    lines = [f"\x1b[1m{line(cells)}\x1b[0m" if bold else line(cells) for cells in upwards][::-1]
    lines.append(line(["─" * column.width for column in columns]))
    if all(column.widest_cell <= column.width for column in columns):
        padded = (map(cache(column.pad), column.cells) for column in columns)
        lines += (GAP.join(row).rstrip() for row in zip(*padded, strict=True))
    else:
        widths = [column.width for column in columns]
        for row in zip(*(column.cells for column in columns), strict=True):
            lines += map(line, zip_longest(*map(_wrap, row, widths), fillvalue=""))
    return lines, list(names[len(columns) :])


def _squeeze(columns: list[_Column], width: int) -> None:
    """Fold the headings that save most, then wrap the widest text, until the table fits."""

    def excess() -> int:
        return _span([column.width for column in columns]) - width

    for column in sorted(columns, key=lambda column: column.longest - column.width):
        if excess() > 0:
            column.width = column.longest
    for column in columns:
        column.width = max(column.narrowest, min(column.width, width))
    while excess() > 0 and (slack := [c for c in columns if c.width > c.narrowest]):
        max(slack, key=lambda column: column.width).width -= 1


def _span(widths: list[int]) -> int:
    return sum(widths) + len(GAP) * (len(widths) - 1)


def _name_parts(name: str) -> list[str]:
    return re.split(r"(?<=[_ ])", name)


def cell_width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _wrap(text: str, width: int) -> list[str]:
    if cell_width(text) <= width:
        return [text]
    from rich.cells import chop_cells

    return [piece for line in textwrap.wrap(text, width) for piece in chop_cells(line, width)]
