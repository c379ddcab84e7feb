"""Run SQL that the user wrote, all or nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import duckdb

from pvduck.errors import PvduckError, UsageError
from pvduck.storage.catalog import find_disguise, relations, table_names
from pvduck.storage.connection import Connection, StatementError
from pvduck.storage.messages import about_a_query
from pvduck.storage.opening import check_format
from pvduck.storage.rows import Rows

if TYPE_CHECKING:
    import polars as pl


def sql(connection: Connection, query: str, /, **arguments: Any) -> "pl.DataFrame":
    """Run SQL, all or nothing. It cannot reach other files.

    A keyword argument is the value of the parameter `$keyword` or, if it is a polars frame,
    a table of that name.
    """
    frames = {key: one for key, one in arguments.items() if hasattr(one, "__arrow_c_stream__")}
    parameters = {key: one for key, one in arguments.items() if key not in frames}
    with _running(connection, query, frames):
        return connection.frame(query, **parameters)


def stream(
    connection: Connection, query: str, consume: Callable[[Rows], None], /, **frames: Any
) -> None:
    """For a result of any size: `consume` reads the rows while the query runs."""
    with _running(connection, query, frames), connection.plain_errors():
        consume(connection.stream(query))


@contextmanager
def _running(
    connection: Connection, query: str, frames: "dict[str, pl.DataFrame]"
) -> Iterator[None]:
    """Around the query. It sees the frames as tables."""
    try:
        with connection.plain_errors():
            kinds = {one.type for one in connection.duckdb.extract_statements(query)}
        if not kinds:
            raise UsageError('the query is empty. Try: "select * from corpus_sizes"')
        if duckdb.StatementType.TRANSACTION in kinds:
            raise UsageError(
                "the statements already run as one transaction. Leave out BEGIN and COMMIT."
            )
        if frames and (taken := relations(connection).keys() & set(map(str.lower, frames))):
            raise UsageError(
                f"the database has its own {min(taken)!r}. Give your table another name."
            )
        with connection.reading(**frames):
            if connection.is_writable and kinds != {duckdb.StatementType.SELECT}:
                with _keeping_usable(connection):
                    yield
            else:
                yield
    except StatementError as error:
        if isinstance(error.__cause__, duckdb.Error):
            error.args = (about_a_query(error.__cause__),)
        raise


@contextmanager
def _keeping_usable(connection: Connection) -> Iterator[None]:
    """Roll back a change after which pvduck would refuse the file."""
    tables = relations(connection).keys() & table_names()
    with connection.transaction(prepare=False):
        yield
        if disguise := find_disguise(connection):
            raise PvduckError(f"nothing was changed: that would create {disguise}. Rename it.")
        if lost := tables - relations(connection).keys():
            raise PvduckError(f"nothing was changed: pvduck needs its table {min(lost)}.")
        try:
            check_format(connection)
        except PvduckError:
            raise PvduckError("nothing was changed: pvduck needs its format_version.") from None
