"""The command that counts uses by a key."""

from pathlib import Path
from typing import Annotated

import typer

from pvduck import queries
from pvduck.cli.evidence import rejoined
from pvduck.cli.options import (
    Corpus,
    DatabasePath,
    Frame,
    Output,
    UseConditions,
    open_database,
    own_options,
)
from pvduck.frames import KINDS, in_words
from pvduck.output.terminal import note


def count(
    database: DatabasePath,
    verbs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[VERB...]", help="Each in quotes. By default, all are added up."),
    ] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY",
            help="document, an attribute, a column of `uses` or your code. "
            "For bins: year:10, date:decade or date:month. Repeatable.",
        ),
    ] = None,
    corpus: Corpus = "all",
    where: UseConditions = None,
    verb_list: Annotated[
        Path | None, typer.Option("--list", metavar="FILE", help="Count the verbs in this lexicon.")
    ] = None,
    frame: Frame = None,
    kind: Annotated[str | None, typer.Option(metavar="K", help=f"Only {in_words(KINDS)}.")] = None,
    each: Annotated[
        bool | None, typer.Option("--each/--total", help="Rows for each verb, or for their sum.")
    ] = None,
    trend: Annotated[
        bool, typer.Option("--trend", help="List the verbs that rise or fall most along the key.")
    ] = False,
    min_frequency: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Leave out verbs with fewer uses in all.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the rates, as .png, .svg or .pdf.")
    ] = None,
) -> None:
    """Count uses by document, attribute or period, with rates and their intervals.

    Example: pvduck count speeches.duckdb "carry out" "set up" --by year:10 --plot change.png
    """
    from pvduck.output.summaries import rate_table
    from pvduck.output.write import TERMINAL_ROWS

    out = Output([verb_list])
    with open_database(database) as db:
        entries = rejoined(db, verbs or [], "all")
        rows = db.call(queries.counting.count, entries, **own_options())
        out.write(rate_table(rows) if out.is_on_screen else rows)
        shown = rows.records(TERMINAL_ROWS) if out.is_on_screen else []
        if any(row.get("documents") == 1 for row in shown):
            note("A group of one document has no interval.")
    if plot:
        note(f"Wrote {plot}.")
