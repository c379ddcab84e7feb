"""The commands that look at a database as a whole."""

from typing import Annotated

import typer

from pvduck.cli.options import (
    DatabasePath,
    Format,
    MemoryLimit,
    Output,
    OutputPath,
    Top,
    open_database,
)


def info(
    database: DatabasePath,
    top: Top = None,
    output: OutputPath = None,
    format: Format = None,
) -> None:
    """List the corpora with their sizes.

    Example: pvduck info news.duckdb
    """
    out = Output(format, output, top, [database])
    with open_database(database) as db:
        out.write(db.info())


def sql(
    database: DatabasePath,
    query: Annotated[str, typer.Argument(metavar="QUERY", help="DuckDB SQL.")],
    memory_limit: MemoryLimit = None,
    top: Top = None,
    output: OutputPath = None,
    format: Format = None,
) -> None:
    """Run a query of your own.

    Example: pvduck sql news.duckdb "select * from contingency where verb = 'refer'"
    """
    out = Output(format, output, top, [database])
    with open_database(database, memory_limit=memory_limit) as db:
        out.write(db.sql(query))
