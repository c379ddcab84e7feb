"""A ranking that pvduck wrote, with a `decision` column added in a spreadsheet."""

from pathlib import Path
from typing import Any

from pvduck.delimited import Row
from pvduck.errors import warn_of
from pvduck.inputs.entries import Entries, fold, read_frame, words
from pvduck.inputs.inflections import as_lemmas, lemmas_of_inflected
from pvduck.inputs.user_table import UserTable

_DECISIONS = {
    **dict.fromkeys(["accept", "accepted", "yes", "y", "x", "1", "1.0", "true", "✓"], "accept"),
    **dict.fromkeys(["reject", "rejected", "no", "n", "0", "0.0", "false"], "reject"),
    **dict.fromkeys(["", "?", "skip", "maybe", "undecided", "na", "n/a"], None),
}


def read_decisions(path: Path) -> list[tuple[Any, ...]]:
    """The verb, particle, preposition, frame, decision and line of each decided row."""
    entries = Entries(path)
    table = entries.table
    column, frame = table.find("decision", "decisions"), table.find("frame")
    if column is None or entries.verb is None or len(entries.columns) < 2:
        raise table.error(
            "needs a header row with the columns verb, particle or preposition, and decision. "
            "Add a column named 'decision' to a ranking that pvduck wrote.",
            table.header,
        )
    answers = [
        (row, fold(row.cells[entries.verb]), decision)
        for row in table.rows
        if (decision := _decision(table, row, column))
    ]
    accepted = [verb for _, verb, decision in answers if decision == "accept"]
    lemmas = dict(zip(accepted, as_lemmas(path, accepted), strict=True))
    # A rejection stays as it is: it may be aimed at a tagger's false lemma, as in "rose up".
    rejected = sorted({verb for _, verb, decision in answers if decision == "reject"})
    inflected = list(filter(lemmas_of_inflected, rejected))
    warn_of(inflected, f"{path}: inflected verbs, rejected in this form only")
    decided: dict[tuple[str | None, ...], tuple[str, int]] = {}
    for row, verb, decision in answers:
        entries.phrase(row, "particle or preposition")
        rest = _text(row, entries.particle), _text(row, entries.preposition)
        if not any(rest):
            raise entries.error(row, "the particle or preposition in its own column")
        key = (lemmas[verb] if decision == "accept" else verb, *rest, read_frame(table, row, frame))
        earlier, line = decided.setdefault(key, (decision, row.line))
        if earlier != decision:
            raise table.error(f"contradicts the decision on line {line}. Keep one.", row)
    return [(*key, decision, line) for key, (decision, line) in decided.items()]


def _decision(table: UserTable, row: Row, column: int) -> str | None:
    answer = fold(row.cells[column]).rstrip(".")
    if answer not in _DECISIONS:
        problem = f"{row.cells[column][:40]!r} is not a decision. Write yes, no or nothing."
        raise table.error(problem, row)
    return _DECISIONS[answer]


def _text(row: Row, column: int | None) -> str | None:
    return None if column is None else " ".join(words(row.cells[column])) or None
