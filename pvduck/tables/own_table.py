"""Any table of the user's, to be joined in a query."""

from pathlib import Path

import polars as pl

from pvduck.tables.files import Row
from pvduck.tables.table import MOST_TITLE_ROWS, Table, read_table

# A leading zero marks a code, such as 007, which stays text.
_INTEGER = r"^-?(0|[1-9]\d{0,17})$"
_DECIMAL = r"^-?((0|[1-9]\d{0,17})(\.\d+)?|\.\d+)([eE][-+]?\d+)?$"


def read_own_table(path: Path) -> pl.DataFrame:
    """The first row names the columns. Empty cells are null, and columns of numbers are numbers."""
    table = read_table(path, names=())
    header = table.header = _take_header(table)
    table.rows = [row for row in table.rows if row.cells != header.cells]
    table.square()
    columns: dict[str, pl.Series] = {}
    for index, name in enumerate(header.cells):
        cells = [cell or None for cell in table.column(index)]
        if name or any(cells):
            name = name or f"column{index + 1}"
            if name.lower() in columns:
                raise table.error(f"two columns are named {name!r}. Rename one.", header)
            columns[name.lower()] = _typed(pl.Series(name, cells, pl.String))
    return pl.DataFrame(list(columns.values()))


def _take_header(table: Table) -> Row:
    """Lines above it with a single cell are titles."""
    widths = [sum(map(bool, row.cells)) for row in table.rows[:MOST_TITLE_ROWS]]
    titles = next((index for index, width in enumerate(widths) if width > 1), 0)
    header, *table.rows = table.rows[0 if table.is_spaced else titles :]
    if table.is_spaced and len(header.cells) == 1:  # one column, with values such as "out of"
        table.rows = [Row(line, [" ".join(cells)]) for line, cells in table.rows]
    return header


def _typed(cells: pl.Series) -> pl.Series:
    for pattern, dtype in ((_INTEGER, pl.Int64), (_DECIMAL, pl.Float64)):
        if cells.null_count() < len(cells) and cells.str.contains(pattern).all():
            return cells.cast(dtype)
    return cells
