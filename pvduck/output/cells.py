"""A column of values as people read it."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import Any

from pvduck.text import exact_text, one_line

_P_VALUE = re.compile(r"(^|[_ ])p(val(ue)?)?($|[_ -])", re.IGNORECASE)
_FIGURE = re.compile(r"(-?\d.{0,15})?")  # text such as 13.3/0.54, which lines up like a number


def is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def readable_column(name: str, values: Sequence[Any]) -> tuple[list[str], bool]:
    """A column as people read it, and whether it holds numbers."""
    kinds = set(map(type, values)) - {type(None)}
    if not kinds or not kinds <= {int, float, Decimal}:
        # A column of words repeats them, so each is formatted once.
        cells = list(map(cache(_readable_text) if kinds <= {str, bool} else _readable_text, values))
        return cells, bool(kinds) and all(map(_FIGURE.fullmatch, cells))
    finite = list(filter(math.isfinite, filter(None, values)))
    largest = max(map(abs, finite), default=0)
    # Years and ids are not amounts.
    comma = "," if largest >= 10_000 and name.rpartition("_")[2] != "id" else ""
    if float not in kinds:
        return ["" if value is None else format(value, comma) for value in values], True
    most = 1 if largest >= 100 else 2 if largest >= 10 else 3 if largest >= 0.1 else 4
    decimals = next((n for n in range(most) if all(round(float(v), n) == v for v in finite)), most)
    if not largest:  # zeros alone do not show that the column holds whole numbers
        decimals = 1
    # A p-value must not read as 0, and nor must a whole column.
    keeps_tiny = bool(_P_VALUE.search(name)) or largest < 10**-decimals
    return [_readable_number(value, comma, decimals, keeps_tiny) for value in values], True


def _readable_text(value: object) -> str:
    if isinstance(value, list | tuple):
        items = (f"{item:.4g}" if isinstance(item, float) else exact_text(item) for item in value)
        value = ", ".join(items)
    return one_line(exact_text(value))


def _readable_number(
    value: float | Decimal | None, comma: str, decimals: int, keeps_tiny: bool
) -> str:
    if value is None:
        return ""
    if not isinstance(value, float):
        return format(value, comma)
    if (keeps_tiny and 0 < abs(value) < 10**-decimals) or abs(value) >= 1e15:
        return f"{value:.2g}"
    return f"{value:z{comma}.{decimals}f}"
