"""The result of a query as plain tuples, which spares a command the import of polars."""

from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyRelation

if TYPE_CHECKING:
    import polars as pl


class Rows:
    """A statement that returns nothing has no relation, and gives no columns."""

    def __init__(self, relation: DuckDBPyRelation | None) -> None:
        self._relation = relation
        self.columns: list[str] = [] if relation is None else relation.columns
        self._rows = [] if relation is None else relation.fetchall()

    def __len__(self) -> int:
        return len(self._rows)

    def rows(self) -> list[tuple[Any, ...]]:
        return self._rows

    def frame(self) -> "pl.DataFrame":
        """Runs the query again, to keep its types. The connection must still be open."""
        return to_frame(self._relation)


def to_frame(relation: DuckDBPyRelation | None) -> "pl.DataFrame":
    import polars as pl

    if relation is None:
        return pl.DataFrame()
    return pl.DataFrame(relation).cast({pl.Categorical: pl.String})
