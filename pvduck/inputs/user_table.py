"""Find the table in a user's file: its header, if it has one, and its rows of data."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from pvduck.delimited import Row
from pvduck.errors import InputError
from pvduck.inputs.files import Sheet, read_bytes, read_sheets

MOST_COLUMNS = 1000
MOST_TITLE_ROWS = 20

_COMMENT = re.compile(r"#+($|\s|[A-Za-z]{2}(?![A-Z]*[!?/]))")  # but not #1 or #REF!
_SPACED_CELL = re.compile(r'"([^"]*)"|((?:phrasal|prepositional) verbs?\b|\S+)', re.IGNORECASE)


@dataclass
class UserTable:
    path: Path
    header: Row | None
    rows: list[Row]
    is_spaced: bool  # cells were split at spaces, so one value may have become several

    @property
    def names(self) -> list[str]:
        return list(map(column_name, self.header.cells)) if self.header else []

    def find(self, *names: str) -> int | None:
        """The column with the first of these names that the header has."""
        for name in names:
            if self.names.count(name) > 1:
                raise self.error(f"two columns are named {name!r}. Rename one.", self.header)
            if name in self.names:
                return self.names.index(name)
        return None

    def square(self) -> None:
        """Pad short rows, and refuse cells that lie beyond the header."""
        width = len(self.header.cells) if self.header else max(len(r.cells) for r in self.rows)
        if width > MOST_COLUMNS:
            raise self.error(f"has {width:,} columns, but a table may have {MOST_COLUMNS:,}.")
        for row in self.rows:
            is_short = self.is_spaced and self.header and len(row.cells) < width
            if is_short or any(row.cells[width:]):
                raise self.error(
                    f"found {len(row.cells)} cells, but the header has {width}. Give each column "
                    'a name and a value, and put "quotes" around values that hold the separator.',
                    row,
                )
            row.cells[:] = row.cells[:width] + [""] * (width - len(row.cells))

    def column(self, index: int) -> list[str]:
        return [row.cells[index] for row in self.rows]

    def error(self, problem: str, row: Row | None = None) -> InputError:
        return InputError(self.path, problem, row.line if row else None)


def read_table(
    path: Path, names: Collection[str], weak_names: Collection[str] = (), data: bytes | None = None
) -> UserTable:
    """Read a table whose header, if any, has one of the `names`.

    `weak_names` could be data too, so one alone marks a header only above all the data.
    """
    sheets = read_sheets(path, read_bytes(path) if data is None else data)
    tables = [_table(path, sheet, names, weak_names) for sheet in sheets]
    filled = [table for table in tables if table.rows]
    if not filled:
        raise InputError(path, "has no rows of data. Check that it was saved in full.")
    chosen = [table for table in filled if table.header] or filled
    if len(chosen) > 1:
        raise InputError(path, f"has {len(chosen)} sheets with data. Save one of them on its own.")
    return chosen[0]


def column_name(cell: str) -> str:
    """A heading without its case and punctuation: `Phrasal_Verb` is `phrasal verb`."""
    return " ".join(re.split(r"[\s_+.#()/-]+", normalize("NFKC", cell).lower())).strip()


def _table(path: Path, sheet: Sheet, names: Collection[str], weak: Collection[str]) -> UserTable:
    rows = [Row(line, [_tidy(cell) for cell in cells]) for line, cells in sheet.rows]
    rows = [row for row in rows if any(row.cells)]
    titles = _count_titles(rows)
    if sheet.is_spaced:
        rows = [Row(line, _split(" ".join(cells))) for line, cells in rows]
    start = _find_header(rows, titles, sheet.is_spaced, names, weak)
    header = None if start is None else rows[start]
    if header and sheet.is_spaced and header.cells[0] == "#":
        del header.cells[0]
    body = rows[titles if start is None else start + 1 :]
    body = [row for row in body if any(row.cells) and not _COMMENT.match(row.cells[0])]
    if header:  # files that were joined end to end repeat it
        body = [row for row in body if row.cells != header.cells]
    return UserTable(path, header, body, sheet.is_spaced)


def _tidy(cell: str) -> str:
    """Remove the differences that nobody can see."""
    return normalize("NFC", cell).replace("\xa0", " ").replace("\ufeff", "").strip()


def _split(text: str) -> list[str]:
    return [quoted or bare for quoted, bare in _SPACED_CELL.findall(text)]


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _count_titles(rows: list[Row]) -> int:
    """Titles are capitalised lines above a gap, and unlike the row below it."""
    for count, (row, below) in enumerate(pairwise(rows[:MOST_TITLE_ROWS]), 1):
        first = row.cells[0]
        if not (first[:1].isupper() and (_filled(row) == 1 or first.endswith(":"))):
            break
        is_unlike = _filled(below) > 1 or (" " in first and not below.cells[0][:1].isupper())
        if below.line > row.line + 1 and is_unlike:
            return count
    return 0


def _find_header(
    rows: list[Row], titles: int, is_spaced: bool, names: Collection[str], weak: Collection[str]
) -> int | None:
    found = []
    for index, row in enumerate(rows[:MOST_TITLE_ROWS]):
        headings = set(map(column_name, row.cells))
        sure, unsure = len(headings.intersection(names)), len(headings.intersection(weak))
        if is_spaced and sure + unsure < 2 and (index < titles or row.cells[0].startswith("#")):
            continue  # a sentence that happens to mention verbs
        above = [other for other in rows[titles:index] if not other.cells[0].startswith("#")]
        is_top = all(_filled(other) < _filled(row) for other in above)
        if sure or unsure > 1 or (unsure and is_top and not re.search(r"\d", row.cells[0])):
            found.append((sure + unsure, _filled(row), -index))
    return -max(found)[2] if found else None
