"""A ranking that pvduck wrote, with a `decision` column added in a spreadsheet."""

from pathlib import Path

import polars as pl

from pvduck.inputs.entries import Entries, fold, words
from pvduck.inputs.files import Row
from pvduck.inputs.frames import read_frame

_DECISIONS = {
    **dict.fromkeys(["accept", "accepted", "yes", "y", "x", "1", "1.0", "true", "✓"], "accept"),
    **dict.fromkeys(["reject", "rejected", "no", "n", "0", "0.0", "false"], "reject"),
    **dict.fromkeys(["", "?", "skip", "maybe", "undecided", "na", "n/a"], None),
}
_COLUMNS = ["verb", "particle", "preposition", "frame", "decision"]


def read_decisions(path: Path) -> pl.DataFrame:
    """The decided rows. Particle, preposition and frame are null where not given."""
    entries = Entries(path)
    table = entries.table
    column, frame = table.find("decision", "decisions"), table.find("frame")
    if column is None or entries.verb is None or len(entries.columns) < 2:
        raise table.error(
            "needs a header row with the columns verb, particle or preposition, and decision. "
            "Add a column named 'decision' to a ranking that pvduck wrote.",
            table.header,
        )
    decided: dict[tuple[str | None, ...], tuple[str, int]] = {}
    for row in table.rows:
        answer = fold(row.cells[column]).rstrip(".")
        if answer not in _DECISIONS:
            problem = f"{row.cells[column][:40]!r} is not a decision. Write yes, no or nothing."
            raise table.error(problem, row)
        if decision := _DECISIONS[answer]:
            entries.pair(row, "particle or preposition")
            verb = fold(row.cells[entries.verb])
            rest = _text(row, entries.particle), _text(row, entries.preposition)
            if not any(rest):
                raise entries.error(row, "the particle or preposition in its own column")
            key = (verb, *rest, read_frame(table, row, frame))
            earlier, line = decided.setdefault(key, (decision, row.line))
            if earlier != decision:
                raise table.error(f"contradicts the decision on line {line}. Keep one.", row)
    rows = [(*key, decision) for key, (decision, _) in decided.items()]
    return pl.DataFrame(rows, dict.fromkeys(_COLUMNS, pl.String), orient="row")


def _text(row: Row, column: int | None) -> str | None:
    return None if column is None else " ".join(words(row.cells[column])) or None
