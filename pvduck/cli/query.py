"""The commands that look at a database as a whole."""

from pathlib import Path
from typing import Annotated

import typer

import pvduck
from pvduck.cli.options import (
    DatabasePath,
    Format,
    MemoryLimit,
    Output,
    OutputPath,
    Top,
    open_database,
)
from pvduck.database.files import require_file
from pvduck.errors import UsageError
from pvduck.output.terminal import note


def info(
    database: DatabasePath,
    attributes: Annotated[
        bool, typer.Option("--attributes", help="List every value of every attribute instead.")
    ] = False,
    top: Top = None,
    output: OutputPath = None,
    format: Format = None,
) -> None:
    """List the corpora with their sizes, and the attributes of the documents.

    Example: pvduck info news.duckdb
    """
    from pvduck.output.summaries import attribute_table

    out = Output(format, output, top, [database])
    with open_database(database) as db:
        out.write(db.attributes() if attributes else db.info())
        has_room = out.is_on_screen and not attributes
        if has_room and db.has_text and (values := db.attributes()):
            print()
            out.write(attribute_table(values))


def sql(
    database: DatabasePath,
    query: Annotated[str, typer.Argument(metavar="QUERY", help="DuckDB SQL.")],
    table: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=FILE", help="Let the query read your CSV, xlsx or Parquet file as NAME."
        ),
    ] = None,
    write: Annotated[
        bool, typer.Option("--write", help="Let the query change the database.")
    ] = False,
    memory_limit: MemoryLimit = None,
    top: Top = None,
    output: OutputPath = None,
    format: Format = None,
) -> None:
    """Run a query of your own. It reads the database, and no other file unless you name it.

    Example: pvduck sql news.duckdb "select * from contingency where verb = 'refer'"
    """
    files = _named_files(table or [])
    out = Output(format, output, top, [database, *files.values()])
    if not files and not write:
        with open_database(database, memory_limit=memory_limit) as db:
            out.write(db.sql(query))
        return

    from pvduck.inputs.own_table import read_own_table

    require_file(database)
    frames = {name: read_own_table(path) for name, path in files.items()}
    with pvduck.open(database, write=write, memory_limit=memory_limit) as db_of_frames:
        result = db_of_frames.sql(query, **frames)
    if result.columns:
        out.write(result)
    else:
        note("Done.")


def _named_files(options: list[str]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for option in options:
        name, _, file = option.partition("=")
        if not (name.isidentifier() and file) or name.lower() in files:
            raise UsageError(
                f"--table {option}: give each file a name of its own, as in --table mine=verbs.csv."
            )
        files[name.lower()] = Path(file).expanduser()
    return files
