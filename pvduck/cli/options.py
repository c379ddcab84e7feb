"""The arguments and options that commands share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import pvduck
from pvduck.arguments import StrPath, check
from pvduck.output.terminal import note
from pvduck.storage.targets import check_target

if TYPE_CHECKING:
    import polars as pl

    from pvduck.database import Database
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


@contextmanager
def open_database(
    path: Path, *, write: bool = False, output: Path | None = None
) -> "Iterator[Database]":
    """`output` is the file that the command is going to write."""
    with pvduck.open(check("DB", path, StrPath), write=write, **LIMITS) as db:
        check_target(output, db._connection)
        with db._connection.plain_errors():  # for rows that are read while their query runs
            yield db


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
