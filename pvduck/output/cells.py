"""How one value, or one column of values, is spelled."""

import json
import math
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from pvduck.output.terminal import one_line, plain

Row = tuple[Any, ...]

# What a spreadsheet would run. Text that looks guarded is guarded again, so that it reads back.
FORMULA = r"^['\s]*[=+\-@]"
_FORMULA = re.compile(FORMULA)
_P_VALUE = re.compile(r"(^|[_ ])p(val(ue)?)?($|[_ -])", re.IGNORECASE)
_FIGURE = re.compile(r"(-?\d.{0,15})?")  # text such as 13.3/0.54, which lines up like a number


def guard(text: str) -> str:
    """Keep a CSV cell from being run as a formula, with a leading apostrophe."""
    return plain("'" + text if _FORMULA.match(text) else text)


def unguard(text: str) -> str:
    """Take off the apostrophe that `guard` added."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def json_value(value: Any) -> Any:
    """The value in JSON's types. JSON has no NaN or infinity, so they become null."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, list | tuple):
        return [json_value(item) for item in value]
    if isinstance(value, dict):
        return {str(key): json_value(item) for key, item in value.items()}
    return exact_text(value)


def exact_text(value: object) -> str:
    """The value as text, with nothing lost. Lists and structs are JSON."""
    if value is None:
        return ""
    if isinstance(value, bool | list | tuple | dict):
        return json.dumps(json_value(value), ensure_ascii=False)
    return repr(value)[2:-1] if isinstance(value, bytes) else str(value)


def readable_column(name: str, values: Sequence[Any]) -> tuple[list[str], bool]:
    """A column as people read it, and whether it holds numbers."""
    present = [value for value in values if value is not None]
    if not present or not all(map(is_number, present)):
        cells = [one_line(_readable_text(value)) for value in values]
        return cells, bool(present) and all(map(_FIGURE.fullmatch, cells))
    finite = [value for value in present if math.isfinite(value)]
    largest = max(map(abs, finite), default=0)
    # Years and ids are not amounts.
    comma = "," if largest >= 10_000 and name.rpartition("_")[2] != "id" else ""
    most = 1 if largest >= 100 else 2 if largest >= 10 else 3 if largest >= 0.1 else 4
    decimals = next((n for n in range(most) if all(round(float(v), n) == v for v in finite)), most)
    if not largest:  # zeros alone do not show that the column holds whole numbers
        decimals = 1
    # A p-value must not read as 0, and nor must a whole column.
    keeps_tiny = bool(_P_VALUE.search(name)) or largest < 10**-decimals
    return [_readable_number(value, comma, decimals, keeps_tiny) for value in values], True


def _readable_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(
            f"{item:.4g}" if isinstance(item, float) else exact_text(item) for item in value
        )
    return exact_text(value)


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
