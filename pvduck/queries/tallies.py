"""Give rates_of() and trends_of() their tables, whose columns depend on the user's keys."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pvduck.errors import UsageError
from pvduck.queries.conditions import values_of
from pvduck.queries.groupings import Grouping
from pvduck.storage.connection import Connection, StatementError
from pvduck.storage.rows import Rows
from pvduck.storage.statements import identifier, statement, subquery

MOST_ROWS = 20_000_000
# The columns that a key must not be named after.
FIGURES = (
    *("document_id", "entry", "uses", "tokens", "share", "range", "documents", "verbs"),
    *("per_million", "per_million_low", "per_million_high", "per_thousand_verbs"),
    *("trend", "z", "slope", "per_million_early", "per_million_late"),
)
# Each entry has its own values of these, so it gets no zeros for those of other entries.
_OF_THE_ENTRY = ("verb", "particle", "preposition", "frame", "sense")


@dataclass(frozen=True)
class Tally:
    connection: Connection
    groupings: list[Grouping]
    documents: str  # a query for their ids
    uses: str  # a query with entry, document_id and what the groupings read
    known: str  # a table with the values of those columns
    parameters: dict[str, Any]  # of those three and of series_asked.sql

    def rates(self, picked: list[str] | None = None) -> Rows:
        """A row for each group and series. `picked` keeps only some entries."""
        values, joins = self._values("value")
        keys = {one.name: _field(one) for one in self.groupings}
        if any(one.key.name == "document" for one in self.groupings):
            # Two documents may have one name.
            values["document_id"], keys["document_id"] = "document_id", "figures.value.document_id"
        tables = self._tables(_struct(values), joins)
        traits = [_field(one) for one in self.groupings if one.key.owner == "use"]
        *others, last = traits or ["null"]
        compared = (
            f"select series_id, row({', '.join(['entry', *others])}) as alike, "
            f"{last} is not null as has_value from series"
        )
        places = [field for field in keys.values() if field not in traits]
        return self._run(
            f"{tables}, compared as ({compared}) "
            f"select {_columns(keys)} series.entry, uses, {'share,' if traits else ''} "
            "figures.* exclude (value, series_id, uses, share) "
            f"from {subquery(statement('series_rates'))} as figures join series using (series_id) "
            f"order by {_in_order(places)} series.entry, {_in_order(traits)} series_id",
            picked,
            MOST_ROWS,
        )

    def trends(self) -> Rows:
        """A row for each series that has a use."""
        along = [one for one in self.groupings if one.key.owner == "document"]
        if len(along) != 1:
            raise UsageError("a trend needs one key of the documents, as in --by year.")
        values, joins = self._values("value", as_number=True)
        tables = self._tables(values[along[0].name], joins)
        # Whichever document is left out, two values must remain.
        sizes = (
            "select least(count(*), 2) as size from grouped where value is not null group by value"
        )
        enough = f"{tables} select count(*) > 2 or sum(size) > 3 from ({sizes})"
        if not self._run(enough).rows()[0][0]:
            raise UsageError(
                f"a trend needs three or more values of {along[0].name}, "
                "or two that have several documents each."
            )
        keys = {one.name: _field(one) for one in self.groupings if one not in along}
        # Sums of doubles vary in their last digits, which must not decide a tie.
        return self._run(
            f"{tables} select {_columns(keys)} series.entry, figures.* exclude (entry) "
            "from trends_of('counted', 'grouped') as figures "
            "join series on figures.entry = series_id "
            "order by round(abs(figures.z), 8) desc, series.entry, "
            f"{_in_order(keys.values())} series_id"
        )

    def _values(self, struct: str, *, as_number: bool = False) -> tuple[dict[str, str], str]:
        """SQL for the value of each key that goes into a struct, and the joins that they need."""
        values, joins = {}, ""
        known = partial(values_of, self.connection, uses=self.known, parameters=self.parameters)
        for number, one in enumerate(self.groupings):
            if _struct_of(one) != struct:
                continue
            value = f"found.{identifier(one.key.name)}"
            if table := one.key.table:
                table += " and value != 'all'" * (one.key.name == "corpus")
                joins += f" left join ({table}) as key{number} using ({one.key.owner}_id)"
                value = f"key{number}.value"
            values[one.name] = (one.position if as_number else one.label)(value, known)
        return values, joins

    def _tables(self, group: str, group_joins: str) -> str:
        (own, own_joins), (other, other_joins) = self._values("own"), self._values("other")
        return (
            f"with grouped as materialized (select document_id, {group} as value "
            f"from ({self.documents}) {group_joins}), "
            f"chosen as materialized (select entry, document_id, {_struct(own)} as own, "
            f"{_struct(other)} as other from ({self.uses}) as found {own_joins} {other_joins} "
            "semi join grouped using (document_id)), "
            f"series as materialized {subquery(statement('series_asked'))}, "
            f"counted as not materialized {subquery(statement('series_uses'))}"
        )

    def _run(self, query: str, picked: list[str] | None = None, most: int | None = None) -> Rows:
        [parsed] = self.connection.duckdb.extract_statements(query)
        given = self.parameters | {"picked": picked, "most_rows": most}
        try:
            return self.connection.rows(
                query, **{key: given[key] for key in parsed.named_parameters}
            )
        except StatementError as error:
            if "Error: too many rows" not in str(error):
                raise
            raise UsageError(
                f"that would be over {most:,} rows. "
                "Name verbs, raise --min-frequency, or use fewer keys."
            ) from None


def _struct_of(one: Grouping) -> str:
    if one.key.owner == "document":
        return "value"
    return "own" if one.key.name in _OF_THE_ENTRY else "other"


def _field(one: Grouping) -> str:
    table = "figures" if one.key.owner == "document" else "series"
    return f"{table}.{_struct_of(one)}.{identifier(one.name)}"


def _struct(values: dict[str, str]) -> str:
    fields = ", ".join(f"{identifier(name)} := {value}" for name, value in values.items())
    return f"struct_pack({fields})" if fields else "0"


def _columns(fields: dict[str, str]) -> str:
    return "".join(f"{field} as {identifier(name)}, " for name, field in fields.items())


def _in_order(fields: Iterable[str]) -> str:
    return "".join(f"try_cast({field} as double), {field}, " for field in fields)
