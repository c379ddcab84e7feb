"""What `count` groups by: a key as it is, or in bins, as in year:10 or date:month."""

import json
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from pvduck.errors import PvduckError, UsageError, warn_of
from pvduck.queries.conditions import LISTED_VALUES, Key, key_named, place_of
from pvduck.storage.statements import literal
from pvduck.text import first_few

_YEARS = {"year": "1", "decade": "10", "century": "100"}
_DATE_PARTS = {"month": 2, "day": 3}


@dataclass(frozen=True)
class Grouping:
    name: str  # of its column in the result
    key: Key
    bins: str | None = None  # a width, or one of _DATE_PARTS

    def label(self, value: str, known: Callable[[Key], list[str]]) -> str:
        """SQL for the group, given SQL for the value of the key and a way to list its values."""
        if self.bins:
            return _lookup(value, self.bins_of(known(self.key)))
        if self.key.table and self.key.name != "document":
            values = known(self.key)
            if all(one.isdecimal() and len(one) < 16 and str(int(one)) == one for one in values):
                return f"{value}::bigint"
        return value

    def position(self, value: str, known: Callable[[Key], list[str]]) -> str:
        """As `label`, but for a number to find a trend along. A date is a year and a fraction."""
        values = known(self.key)
        labels = self.bins_of(values) if self.bins else {v: v for v in self._ordered(values)}
        return _lookup(value, {v: _number(place_of(str(label))) for v, label in labels.items()})

    def bins_of(self, values: list[str]) -> dict[str, int | float | str]:
        """A bin is named after its start."""
        if parts := _DATE_PARTS.get(self.bins or ""):
            return {
                value: "-".join(f"{part:02.0f}" for part in place[:parts])
                for value, place in self._ordered(values, parts).items()
            }
        # In binary, 0.3 would fall short of the bin that it starts.
        width = Decimal(self.bins or 1)
        kind = int if width == int(width) else float
        return {
            value: kind(math.floor(Decimal(repr(_number(place))) / width) * width)
            for value, place in self._ordered(values).items()
        }

    def _ordered(self, values: list[str], parts: int = 1) -> dict[str, tuple[float, ...]]:
        places = {value: place for value in values if len(place := place_of(value)) >= parts}
        others = [value for value in values if value not in places]
        wanted = "dates" if parts > 1 else "numbers or dates"
        if others and not places:
            raise PvduckError(
                f"bins and trends of {self.key.name} need {wanted} (1975-12-31), "
                f"but its values are: {first_few(others, LISTED_VALUES)}."
            )
        warn_of(others, f"Values of {self.key.name} that are not {wanted} count as missing")
        return places


def groupings_in(
    by: Iterable[str], keys: Mapping[str, Key], taken: Iterable[str]
) -> list[Grouping]:
    """One whose name is `taken`, as an attribute `tokens` is, gets the column by_tokens."""
    typed = [part.strip() for one in by for part in ([one] if one in keys else one.split(","))]
    found, names = [], set(taken)
    for one in dict.fromkeys(_grouping(given, keys) for given in typed):
        while one.name.lower() in names:
            one = replace(one, name=f"by_{one.name}")
        names.add(one.name.lower())
        found.append(one)
    return found


def _grouping(given: str, keys: Mapping[str, Key]) -> Grouping:
    """A bare "decade" stands for year:decade or date:decade."""
    if key := keys.get(given) or keys.get(given.lower()):
        return Grouping(key.name, key)
    dated = [name for name in ("date", "year") if name in keys]
    if dated and given in (*_YEARS, *_DATE_PARTS):
        key = keys[dated[-1] if given in _YEARS else dated[0]]
        return Grouping(given, key, _YEARS.get(given, given))
    name, _, bins = (part.strip() for part in given.rpartition(":"))
    key = key_named(name or given, keys)
    bins = _YEARS.get(bins, bins)
    is_width = bins.replace(".", "", 1).isdecimal() and 1e-9 <= float(bins) <= 1e15
    if not (is_width or bins in _DATE_PARTS):
        units = ", ".join([*_YEARS, *_DATE_PARTS])
        raise UsageError(
            f"{given} names no bins. Give a width, as in {name}:10, or one of: {units}."
        )
    return Grouping(key.name, key, bins)


def _number(place: tuple[float, ...]) -> float:
    year, month, day = (*place, 1, 1)[:3]
    return year + (month - 1) / 12 + (day - 1) / 372


def _lookup(value: str, labels: Mapping[str, int | float | str]) -> str:
    kinds = {int: "bigint", float: "double", str: "varchar"}
    kind = kinds[type(next(iter(labels.values()), ""))]
    pairs = literal(json.dumps([[one, str(label)] for one, label in labels.items()]))
    table = f"(select unnest({pairs}::json::varchar[][]) as pair)"
    return f"(select any_value(pair[2]::{kind}) from {table} where pair[1] = {value}::varchar)"
