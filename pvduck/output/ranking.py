"""A ranking in the terminal: one line a verb, with as many ingredients as fit."""

import shutil
import sys
from dataclasses import dataclass

from pvduck.output.cells import Row
from pvduck.output.layout import lay_out
from pvduck.output.terminal import note
from pvduck.output.write import Table, shown_rows, write

_ESSENTIAL = {"rank", "verb", "particle", "preposition", "score", "frequency", "known"}


@dataclass
class _Columns:
    """Some columns of a ranking. A yes among blanks is easier to spot than true among false."""

    ranking: Table
    columns: list[str]

    def __len__(self) -> int:
        return len(self.ranking)

    def head(self, n: int) -> "_Columns":
        return _Columns(self.ranking.head(n), self.columns)

    def rows(self) -> list[Row]:
        places = [self.ranking.columns.index(name) for name in self.columns]
        return [
            tuple("yes" if row[n] is True else "" if row[n] is False else row[n] for n in places)
            for row in self.ranking.rows()
        ]

    def width(self, top: int | None) -> int:
        _heading, rule, *_ = lay_out(self.columns, shown_rows(self, top), sys.maxsize)[0]
        return len(rule)


def show_ranking(ranking: Table, top: int | None, *, hide_known: bool = False) -> None:
    shown = _Columns(ranking, [one for one in ranking.columns if one != "known" or not hide_known])
    if "particle" in shown.columns and not any(
        map(any, shown_rows(_Columns(ranking, ["particle"]), top))
    ):
        shown.columns.remove("particle")
    room = shutil.get_terminal_size((80 if sys.stdout.isatty() else sys.maxsize, 0)).columns
    left_out: list[str] = []
    while room < sys.maxsize and shown.columns[-1] not in _ESSENTIAL and shown.width(top) > room:
        left_out.insert(0, shown.columns.pop())
    write(shown, top=top)
    if left_out:
        note(
            f"No room for {len(left_out)} of the columns. Widen the terminal, or use --format tsv."
        )
