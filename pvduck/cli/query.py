"""The commands that look at a database as a whole."""

from pathlib import Path
from typing import Annotated

import typer

from pvduck import queries
from pvduck.cli.options import DatabasePath, Output, open_database
from pvduck.errors import UsageError
from pvduck.output.terminal import drop_stdout, note
from pvduck.storage.rows import Rows


def info(
    database: DatabasePath,
    attributes: Annotated[
        bool, typer.Option("--attributes", help="List every value of every attribute instead.")
    ] = False,
) -> None:
    """List the corpora with their sizes, and the attributes of the documents.

    Example: pvduck info news.duckdb
    """
    from pvduck.output.summaries import attribute_table

    out = Output()
    with open_database(database) as db:
        out.write(
            db.call(queries.corpora.attributes) if attributes else db.call(queries.corpora.info)
        )
        has_room = out.is_on_screen and not attributes
        if has_room and db.has_text and (values := db.call(queries.corpora.attributes)):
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
) -> None:
    """Run a query of your own. It reads the database, and no other file unless you name it.

    Example: pvduck sql news.duckdb "select * from contingency where verb = 'refer'"
    """
    files = _named_files(table or [])
    out = Output(files.values())
    frames = {}
    for name, path in files.items():
        from pvduck.inputs.own_table import read_own_table

        frames[name] = read_own_table(path)

    def show(rows: Rows) -> None:
        try:
            if rows.columns:
                out.write(rows)
            else:
                note("Done.")
        except BrokenPipeError:  # A reader that stops early must not undo what the query changed.
            drop_stdout()

    with open_database(database, write=write) as db:
        db.call(queries.own_sql.stream, query, show, **frames)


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
