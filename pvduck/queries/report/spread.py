"""How the report's entries spread over dates, genres and corpora."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pvduck.queries.conditions import Key, place_of
from pvduck.queries.groupings import Grouping
from pvduck.storage.connection import Connection

Record = dict[str, Any]
MOST_BARS, MOST_ATTRIBUTES = 16, 2
_DATED = re.compile(r"(?!.*(birth|death))(.*[^a-z]|pub)?(year|date|decade)(?![a-z])")
_KIND_OF_TEXT = re.compile(r"genre|register|categor|type|mode|domain")
_BINS = ("month", "1", "5", "10", "20", "50", "100", "500")


@dataclass(frozen=True)
class _Chart:
    attribute: str
    labels: dict[str, str]  # of each value's bar, in the order of the bars
    tokens: dict[str, int]  # of each value
    is_dated: bool

    @cached_property
    def bars(self) -> dict[str, int]:
        sizes: Counter[str] = Counter()
        for value, label in self.labels.items():
            sizes[label] += self.tokens[value]
        return sizes


def add_spread(
    connection: Connection,
    corpus: str,
    details: dict[str, Record],
    attributes: dict[str, list[Record]],
    corpora: list[Record],
) -> list[Record]:
    """Give each entry its uses in each bar of each chart, and return the charts.

    `attributes` has each one's values, the largest first.
    """
    tokens = next(one["tokens"] for one in corpora if one["corpus"] == corpus)
    charts, entries = _charts(attributes, tokens), list(details)
    groups = [
        {"attribute": one.attribute, "value": value, "chart": number, "place": places[label]}
        for number, one in enumerate(charts)
        for places in [{label: place for place, label in enumerate(one.bars)}]
        for value, label in one.labels.items()
    ]
    bars, counts = [(one.attribute, one.bars) for one in charts], []
    if charts and entries:
        given = {"corpus": corpus, "entries": entries, "groups": json.dumps(groups)}
        counts += connection.call("spread_by_attributes", **given)
    loaded = {one["corpus"]: one["tokens"] for one in corpora if one["kind"] == "loaded"}
    if 1 < len(loaded) <= MOST_BARS:
        rows = connection.call("spread_by_corpus", corpora=list(loaded), entries=entries)
        counts += [(entry, len(bars), place, uses) for entry, place, uses in rows]
        bars.append(("corpus", loaded))
    spread: dict[str, list[list[int]]] = defaultdict(lambda: [[0] * len(own) for _, own in bars])
    for entry, chart, place, uses in counts:
        spread[entry][chart][place] = uses
    for entry, own in spread.items():
        details[entry]["spread"] = own
    return [{"key": key, "bars": list(map(list, own.items()))} for key, own in bars]


def _charts(attributes: dict[str, list[Record]], tokens: int) -> list[_Chart]:
    """A date first, and then what names a kind of text. Each must cover half of the corpus."""
    charts = []
    for name, rows in attributes.items():
        shown = {row["value"]: row["shown"] for row in rows}
        periods = _periods(name, list(shown)) if _DATED.match(name) else {}
        if periods or len(rows) < sum(row["documents"] for row in rows):
            sizes = {row["value"]: row["tokens"] for row in rows}
            charts.append(_Chart(name, periods or shown, sizes, is_dated=bool(periods)))
    usable = [
        one
        for one in charts
        if 1 < len(one.bars) <= MOST_BARS and 2 * sum(one.bars.values()) >= tokens
    ]
    usable.sort(key=lambda one: (not _KIND_OF_TEXT.search(one.attribute), len(one.bars)))
    dated = [one for one in usable if one.is_dated]
    return (dated[:1] + [one for one in usable if one not in dated])[:MOST_ATTRIBUTES]


def _periods(name: str, values: list[str]) -> dict[str, str]:
    """The finest that make few enough bars, for the values that are dates."""
    dates = sorted(filter(place_of, values), key=place_of)
    has_months = all(len(place_of(value)) > 1 for value in dates)
    for bins in _BINS[not has_months :]:
        starts = Grouping(name, Key(name, "document"), bins).bins_of(dates)
        if len({*starts.values()}) <= MOST_BARS:
            break
    if bins in _BINS[:2]:
        return {value: str(start) for value, start in starts.items()}
    return {value: f"{start}–{int(start) + int(bins) - 1}" for value, start in starts.items()}
