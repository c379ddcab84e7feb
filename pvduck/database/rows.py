"""The result of a query as plain tuples, which spares a command the import of polars."""

from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyRelation

from pvduck.database.statements import identifier

if TYPE_CHECKING:
    import polars as pl

# A longer result is held as a frame: tuples take ten times the memory.
MOST_TUPLES = 20_000
_AS_TEXT = ("INTERVAL", "UNION", "BIT", "VARIANT", "BIGNUM")  # polars has no such types


class Rows:
    """A statement that returns nothing has no relation, and gives no columns."""

    def __init__(self, relation: DuckDBPyRelation | None) -> None:
        self._relation = relation
        self.columns: list[str] = [] if relation is None else relation.columns
        self._rows = [] if relation is None else relation.limit(MOST_TUPLES + 1).fetchall()
        self._frame = to_frame(relation) if len(self._rows) > MOST_TUPLES else None

    def __len__(self) -> int:
        return len(self._rows if self._frame is None else self._frame)

    def rows(self) -> list[tuple[Any, ...]]:
        return self._rows if self._frame is None else self._frame.rows()

    def frame(self) -> "pl.DataFrame":
        """May run the query again, to keep its types. The connection must still be open."""
        return to_frame(self._relation) if self._frame is None else self._frame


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
