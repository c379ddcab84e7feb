"""The arguments and options that commands share."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pvduck.errors import UsageError
from pvduck.output.terminal import note

if TYPE_CHECKING:
    from pvduck.api.database import Database
    from pvduck.database.rows import Rows
    from pvduck.output.write import Table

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


def open_database(
    path: Path, *, write: bool = False, memory_limit: str | None = None
) -> "Database[Rows]":
    from pvduck.api.database import Database
    from pvduck.database.connection import Connection

    return Database(path, Connection.rows, write=write, memory_limit=memory_limit)


def check_not_an_input(output: Path | None, inputs: Iterable[Path | None]) -> None:
    """Refuse to write over a file that the command reads, under any of its names."""
    if output and output.exists():
        for path in inputs:
            if path and path.exists() and path.samefile(output):
                raise UsageError(f"{output} is an input of this command. Write to another file.")


@dataclass
class Output:
    """Where a command's table goes. It is checked before the work starts."""

    format: str | None
    path: Path | None
    top: int | None
    inputs: Iterable[Path | None]

    def __post_init__(self) -> None:
        from pvduck.output.write import choose_format

        self.format = choose_format(self.format, self.path)
        check_not_an_input(self.path, self.inputs)

    @property
    def is_for_reading(self) -> bool:
        """Whether a person looks at it, so that a friendlier layout may stand in."""
        return self.format == "table"

    @property
    def is_on_screen(self) -> bool:
        return self.is_for_reading and self.path is None

    def write(self, table: "Table") -> None:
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
