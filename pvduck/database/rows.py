"""The result of a query as plain tuples, which spares a command the import of polars."""

from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyRelation

from pvduck.database.statements import identifier

if TYPE_CHECKING:
    import polars as pl

_AS_TEXT = ("INTERVAL", "UNION", "BIT", "VARIANT", "BIGNUM")  # polars has no such types


class Rows:
    """The query runs once, and DuckDB keeps the result until the connection closes.

    A statement that returns nothing has no relation, and gives no columns.
    """

    def __init__(self, relation: DuckDBPyRelation | None) -> None:
        self._result = None if relation is None else relation.materialize()
        self.columns: list[str] = [] if relation is None else relation.columns
        self._length = 0 if self._result is None else len(self._result)

    def __len__(self) -> int:
        return self._length

    def head(self, n: int) -> "Rows":
        return self if self._result is None or n >= len(self) else Rows(self._result.limit(n))

    def rows(self) -> list[tuple[Any, ...]]:
        return [] if self._result is None else self._result.fetchall()

    def frame(self) -> "pl.DataFrame":
        return to_frame(self._result)


def to_frame(relation: DuckDBPyRelation | None) -> "pl.DataFrame":
    import polars as pl

    if relation is None:
        return pl.DataFrame()
    return pl.DataFrame(_for_polars(relation)).cast({pl.Categorical: pl.String})


def _for_polars(relation: DuckDBPyRelation) -> DuckDBPyRelation:
    """With a name of its own for each column, and text for the types that polars lacks."""
    is_foreign = [any(name in str(type_) for name in _AS_TEXT) for type_ in relation.types]
    if not any(is_foreign) and len(set(relation.columns)) == len(relation.columns):
        return relation
    relation = relation.select("*")  # which numbers repeated names
    return relation.select(
        ", ".join(
            f"{name}::varchar as {name}" if as_text else name
            for name, as_text in zip(map(identifier, relation.columns), is_foreign, strict=True)
        )
    )
