"""The commands, in the order in which the help lists them."""

from typing import Annotated

import typer

import pvduck
from pvduck.cli import corpora, evaluate, evidence, lexicon, load, query, rank, report, share

# Plain help starts three times as fast as rich's.
app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"pvduck {pvduck.__version__}")
        raise typer.Exit


@app.callback()
def _pvduck(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find English prepositional verbs (refer to) in a corpus, and tell idiomatic phrasal verbs
    (carry out) from transparent ones (climb down).

    Start with: pvduck load my.duckdb CORPUS && pvduck rank prepositional my.duckdb
    """


app.command()(load.load)
app.command()(load.annotate)
app.command()(query.info)
app.add_typer(rank.app, name="rank")
app.command()(evidence.show)
app.command()(evidence.examples)
app.command()(rank.neighbours)
app.command()(corpora.subcorpus)
app.command()(corpora.compare)
app.command()(corpora.remove)
app.command()(rank.sample)
app.command()(lexicon.review)
app.command()(lexicon.export)
app.add_typer(evaluate.app, name="evaluate")
app.command()(query.sql)
app.command()(report.report)
app.command()(share.snapshot)
app.command()(share.upgrade)
