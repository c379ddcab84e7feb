"""The arguments and options that commands share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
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
OutputPath = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a file.")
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


# What the command line gave for the options that usage.py adds to commands.
ADDED: dict[str, Any] = {}


@contextmanager
def open_database(
    path: Path, *, write: bool = False, output: Path | None = None
) -> "Iterator[Database]":
    """`output` is the file that the command is going to write."""
    limits = {name: ADDED[name] for name in ("memory_limit", "spill_limit")}
    with pvduck.open(check("DB", path, StrPath), write=write, **limits) as db:
        check_target(output, db._connection)
        with db._connection.plain_errors():  # for rows that are read while their query runs
            yield db


class Output:
    """Where the table of a `TableCommand` goes. It is checked before the work starts."""

    def __init__(self, inputs: Iterable[Path | None] = ()) -> None:
        from pvduck.output.write import choose_format

        self.path: Path | None = ADDED["output"] and Path(ADDED["output"])
        self.format = choose_format(ADDED["format"], self.path)
        self.top: int | None = check("--top", ADDED["top"], int | None)
        check_target(self.path, None, inputs)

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
