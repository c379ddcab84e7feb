"""The commands that share a database, as a page or a copy, and keep it up to date."""

from pathlib import Path
from typing import Annotated

import typer

import pvduck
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
from pvduck.output.terminal import note, progress


def report(
    database: DatabasePath,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The .html file to write.")
    ],
    corpus: Corpus = "all",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The page's heading.")] = None,
    top: Annotated[
        int, typer.Option(min=0, metavar="N", help="Full entries of each main kind; 0 takes all.")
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
    """Write a dictionary of the corpus's verbs, as one page that works offline.

    Example: pvduck report novels.duckdb -o report.html
    """
    with open_database(database) as db:
        db.report(output, **own_options(but=["output"]))
        quotes = " It quotes sentences of the corpus." if examples and db.has_text else ""
    note(f"Wrote {output}.{quotes}")


def snapshot(
    database: DatabasePath,
    output: Annotated[Path, typer.Argument(metavar="OUT", help="The new .duckdb file.")],
    corpus: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Take only this corpus. Repeat it for several."),
    ] = None,
    no_text: Annotated[
        bool,
        typer.Option("--no-text", help="Keep counts, scores and the thesaurus, but no sentence."),
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
) -> None:
    """Write a compact copy to share, without local paths or removed documents.

    Example: pvduck snapshot bnc.duckdb bnc-counts.duckdb --no-text
    """
    with open_database(database) as db, progress() as show:
        made = db.snapshot(
            output, corpus=corpus or "all", text=not no_text, force=force, progress=show
        )
    contents = "the full text" if made.has_text else "counts but no text"
    decisions = f", and the review decisions ({made.decisions:,})" if made.decisions else ""
    note(f"Wrote {output} ({made.size / 1e6:,.1f} MB), with {contents}{decisions}.")
    if made.left_out:
        note(f"Left out your own tables, views and macros: {', '.join(made.left_out)}.")


def upgrade(database: DatabasePath) -> None:
    """Refresh the format, views and counts. Documents, decisions and your own tables stay.

    Example: pvduck upgrade news.duckdb
    """
    with open_database(database, write=True) as db, progress() as show:
        db.upgrade(progress=show)
    if db.has_text:
        note(f"{database} has the views and counts of pvduck {pvduck.__version__}.")
    else:
        note(f"{database} has the views of pvduck {pvduck.__version__}.")
        note("It has no text, so its counts stay as they were.")
