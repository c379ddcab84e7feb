"""The arguments and options that commands share."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pvduck.arguments import check
from pvduck.errors import UsageError
from pvduck.output.terminal import drop_stdout, note
from pvduck.storage.targets import check_target

if TYPE_CHECKING:
    import polars as pl

    from pvduck.api.database import Database
    from pvduck.storage.connection import Connection
    from pvduck.storage.rows import Rows

DatabasePath = Annotated[Path, typer.Argument(metavar="DB", help="The .duckdb file.")]
Corpus = Annotated[str, typer.Option(metavar="NAME", help="The corpus or subcorpus to use.")]
Top = Annotated[
    int | None, typer.Option(min=0, metavar="N", help="Keep the first N rows; 0 keeps all.")
]
OutputPath = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a file.")
]
Format = Annotated[
    str | None,
    typer.Option(
        metavar="F",
        help="table, csv, tsv, json, markdown, parquet or xlsx. By default, the file's suffix.",
    ),
]
MemoryLimit = Annotated[
    str | None,
    typer.Option(metavar="SIZE", help="DuckDB's memory, such as 4GB. Past it, work goes to disk."),
]
SpillLimit = Annotated[
    str | None,
    typer.Option(metavar="SIZE", help="The disk space that this work may take, such as 50GB."),
]
MinFrequency = Annotated[
    int | None,
    typer.Option(
        min=0,
        metavar="N",
        help="The uses that a verb needs: 3, or more for phrasals in a large corpus.",
    ),
]
BaldwinGrid = Annotated[
    bool, typer.Option("--baldwin-grid", help="Take Baldwin's 100 verbs by 10 prepositions.")
]
Verbs = Annotated[Path | None, typer.Option(metavar="FILE", help="Take the verbs in this list.")]
Prepositions = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Take these prepositions. With --verbs, every pair is ranked."
    ),
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same draw.")]


# What the command line gave for the options that every command on a database has.
LIMITS: dict[str, Any] = {}


def open_database(
    path: Path, *, write: bool = False, output: Path | None = None, **limits: Any
) -> "Database[Rows]":
    """`output` is the file that the command is going to write."""
    from pvduck.storage.connection import Connection

    return _open(path, Connection.rows, output, write=write, **limits)


def open_streaming(
    path: Path, consume: "Callable[[Rows], None]", *, write: bool = False, output: Path | None
) -> "Database[None]":
    """For results of any size: a method hands its rows to `consume` while its query runs."""
    from pvduck.storage.rows import queried

    def fetch(connection: "Connection", sql: str, /, **parameters: object) -> None:
        # A reader that stops early, as `head` does, must not undo what the query changed.
        with connection.plain_errors(), suppress(BrokenPipeError):
            return consume(queried(connection.duckdb, sql, parameters, keep=False))
        drop_stdout()

    return _open(path, fetch, output, write=write)


def _open(
    path: Path, fetch: Callable[..., Any], output: Path | None, **options: Any
) -> "Database[Any]":
    from pvduck.api.database import Database
    from pvduck.api.session import StrPath

    db = Database(check("DB", path, StrPath), fetch, **LIMITS | options)
    try:
        check_target(output, db._connection)
    except UsageError:
        db.close()
        raise
    return db


@dataclass
class Output:
    """Where a command's table goes. It is checked before the work starts."""

    format: str | None
    path: Path | None
    top: int | None
    inputs: Iterable[Path | None] = ()

    def __post_init__(self) -> None:
        from pvduck.output.write import choose_format

        self.format = choose_format(self.format, self.path)
        check("--top", self.top, int | None)
        check_target(self.path, None, self.inputs)

    @property
    def is_for_reading(self) -> bool:
        """Whether a person looks at it, so that a friendlier layout may stand in."""
        return self.format == "table"

    @property
    def is_on_screen(self) -> bool:
        return self.is_for_reading and self.path is None

    def write(self, table: "Rows | pl.DataFrame") -> None:
        from pvduck.output.write import write

        write(table, self.format, self.path, self.top)
        self._confirm()

    def write_lines(self, lines: Iterable[str]) -> None:
        from pvduck.output.write import write_lines

        write_lines(lines, self.path)
        self._confirm()

    def _confirm(self) -> None:
        if self.path:
            note(f"Wrote {self.path}.")
