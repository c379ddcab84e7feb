"""The command that writes the HTML report."""

from pathlib import Path
from typing import Annotated

import typer

from pvduck.cli.options import (
    BaldwinGrid,
    Corpus,
    DatabasePath,
    MinFrequency,
    Prepositions,
    Verbs,
    open_database,
    own_options,
)
from pvduck.output.terminal import note


def report(
    database: DatabasePath,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The .html file to write.")
    ],
    corpus: Corpus = "all",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The page's heading.")] = None,
    top: Annotated[
        int, typer.Option(min=0, metavar="N", help="Verbs of each kind; 0 takes all.")
    ] = 1000,
    examples: Annotated[
        int, typer.Option(min=0, max=100, metavar="N", help="Sentences a verb; 0 quotes no text.")
    ] = 3,
    min_frequency: MinFrequency = None,
    gold: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Evaluate against these prepositional verbs."),
    ] = None,
    baldwin_grid: BaldwinGrid = False,
    verbs: Verbs = None,
    prepositions: Prepositions = None,
    ratings: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Evaluate against these phrasal ratings.")
    ] = None,
) -> None:
    """Write the rankings, with their evidence and charts, as one page that works offline.

    Example: pvduck report novels.duckdb -o report.html
    """
    with open_database(database) as db:
        db.report(output, **own_options(but=["output"]))
        quotes = " It quotes sentences of the corpus." if examples and db.has_text else ""
    note(f"Wrote {output}.{quotes}")
