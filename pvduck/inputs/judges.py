"""Which columns of a rating sheet are judges, and what each cell of theirs says."""

import re
from statistics import median

from pvduck.inputs.entries import fold
from pvduck.inputs.user_table import UserTable

_DONT_KNOW = re.compile(r"\?*|[-–—]|n/?a|nan|don't know|dk")
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?")

_NEVER = re.compile(
    r"\b(id|freq|frequency|frequencies|count|occurrence|token|hit|million|band|example|sentence"
    r"|note|comment|remark|gloss|meaning|sense|frame|sd|std|stdev|variance|total|sum|min|max"
    r"|year|date|time|page|confidence|pmi|llr|chi|dice|overlap|length)s?\d*\b"
    r"|^(no|nr|num|number|n|f|index|row|line|order|rank|item( \w+\D)?|item no)$"
)
_SUMMARY = re.compile(r"\b(mean|average|avg|median)\b|^score$")
_JUDGE = re.compile(
    r"\b(judge|rater|annotator|coder|participant|speaker|model|rating)\d*\b|^[jr] ?\d+$"
)


def read_judges(table: UserTable, entry: list[int]) -> dict[str, list[float | None]]:
    """Each judge's ratings, with None for "don't know". `entry` are the columns of the verb."""
    names = table.names or [""] * len(table.rows[0].cells)
    numbers = {
        column: [value for cell in table.column(column) if (value := _number(cell)) is not None]
        for column, name in enumerate(names)
        if column not in entry and not _NEVER.search(name)
    }
    summaries = [c for c in numbers if _SUMMARY.search(names[c])]
    named = [
        c
        for c in numbers
        if _JUDGE.search(names[c]) and c not in summaries and any(table.column(c))
    ]
    others = [c for c in numbers if c not in named + summaries and _is_numeric(table, c)]
    if named or any(c > entry[0] for c in others):
        others = [c for c in others if c > entry[0]]  # what precedes the verb numbers the rows
    else:
        others = [c for c in others if numbers[c] != list(range(1, len(table.rows) + 1))]
    if not named + others and "rank" not in names:  # published norms may give only the mean
        others = [c for c in summaries if _is_numeric(table, c)][:1]
    top = _top_of_scale([numbers[c] for c in named or others if numbers[c]], len(table.rows))
    others = [c for c in others if median(numbers[c]) <= top]
    for column in others:
        if doubt := _doubt(table, column, numbers[column], top, bool(named)):
            raise table.error(
                f"cannot tell whether {_label(table, column)} is a judge: {doubt}. In a header "
                "row, put 'judge' in its name if it is, and 'note' if it is not.",
                table.header,
            )
    if not named + others:
        raise table.error(
            "has no ratings. After the verb and particle, add a column of numbers for each judge, "
            "named judge1, judge2 and so on, and fill it in."
        )
    columns = sorted(named + others)
    return dict(zip(_names(table, columns), (_read(table, c, top) for c in columns), strict=True))


def _number(cell: str) -> float | None:
    text = fold(cell)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _is_numeric(table: UserTable, column: int) -> bool:
    answers = [cell for cell in table.column(column) if not _DONT_KNOW.fullmatch(fold(cell))]
    return bool(answers) and 2 * sum(_number(cell) is not None for cell in answers) >= len(answers)


def _top_of_scale(columns: list[list[float]], items: int) -> int:
    """10 or 100, as most columns suggest, or the number of items if they hold ranks."""
    are_ranks = [max(c) <= items and sum(c) == len(c) * (len(c) + 1) / 2 for c in columns]
    if 2 * sum(are_ranks) > len(columns):
        return max(items, 10)
    medians = [middle for middle in map(median, columns) if middle <= 100]
    return 10 if 2 * sum(middle <= 10 for middle in medians) >= len(medians) else 100


def _doubt(
    table: UserTable, column: int, values: list[float], top: int, has_named: bool
) -> str | None:
    if has_named:
        return "it holds numbers, but is not named like the judges"
    if top > 10 and max(values) <= 10:
        return "its numbers are on a smaller scale than the others"
    if not table.header and 2 * sum(map(bool, table.column(column))) < len(table.rows):
        line = next(row.line for row in table.rows if row.cells[column])
        return f"line {line} has a cell there, but most lines do not"
    return None


def _read(table: UserTable, column: int, top: int) -> list[float | None]:
    ratings = []
    for row in table.rows:
        rating = _number(cell := row.cells[column])
        if table.is_spaced and not cell:
            raise table.error("a rating is missing. Write ? in its place.", row)
        if not (_DONT_KNOW.fullmatch(fold(cell)) if rating is None else 0 <= rating <= top):
            raise table.error(
                f"{_label(table, column)} has {cell[:40]!r}, which is not a rating from 0 to "
                f"{top}. Write a number, or ? for \"don't know\". If the column is not a judge's, "
                "put 'note' in its name.",
                row,
            )
        ratings.append(rating)
    return ratings


def _label(table: UserTable, column: int) -> str:
    name = table.header and table.header.cells[column]
    return f"column {name!r}" if name else f"column {column + 1}"


def _names(table: UserTable, columns: list[int]) -> list[str]:
    names = [table.names[column] for column in columns] if table.header else []
    is_usable = len(set(names) - {"", "verb", "particle"}) == len(columns)
    return names if is_usable else [f"judge{n}" for n in range(1, len(columns) + 1)]
