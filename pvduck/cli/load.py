"""The commands that read corpus files."""

from pathlib import Path
from typing import Annotated

import typer

from pvduck.cli.options import DatabasePath, open_database, own_options
from pvduck.errors import PvduckError, UsageError
from pvduck.output.terminal import note, progress
from pvduck.text import counted

Paths = Annotated[
    list[Path], typer.Argument(metavar="PATH...", help="Files, folders and archives.")
]
InputFormat = Annotated[
    str | None,
    typer.Option(
        "--input-format",
        metavar="F",
        help="conllu, chunked, vertical, wlp, tagged, trees, bnc, tokens, text, docx, pdf, html, "
        "srt, vtt, csv, jsonl or xlsx. By default it is recognised.",
    ),
]
Encoding = Annotated[
    str,
    typer.Option(
        metavar="E", help="The encoding of the files, or of some: a.txt=cp1252,b*=utf-16."
    ),
]
Columns = Annotated[
    str | None, typer.Option(metavar="LIST", help="The columns of a vertical file: word,tag,lemma.")
]
Tagset = Annotated[
    str | None,
    typer.Option(metavar="T", help="penn, upos, c5, c7 or brown. By default it is recognised."),
]
TextColumn = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The column of a CSV or JSON Lines file to parse."),
]
Model = Annotated[
    str, typer.Option(metavar="NAME", help="The spaCy model for plain text: a name or a folder.")
]
Workers = Annotated[
    int | None,
    typer.Option(
        min=1, metavar="N", help="Processes that parse plain text. By default, one a core."
    ),
]


def load(
    database: DatabasePath,
    paths: Paths,
    corpus: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The corpus to add to. By default, the path's name."),
    ] = None,
    format: InputFormat = None,
    encoding: Encoding = "utf-8",
    metadata: Annotated[
        Path | None, typer.Option(metavar="TABLE", help="Attributes, by file or document name.")
    ] = None,
    columns: Columns = None,
    tagset: Tagset = None,
    text_column: TextColumn = None,
    model: Model = "en_core_web_sm",
    workers: Workers = None,
    replace: Annotated[
        bool,
        typer.Option(
            "--replace", help="Take edited files and new annotations in place of the old."
        ),
    ] = False,
    prune: Annotated[
        bool, typer.Option("--prune", help="Drop the texts of files that are gone or empty.")
    ] = False,
) -> None:
    """Load corpus files, or merge snapshots, into a database. It is created if need be.

    Example: pvduck load news.duckdb corpora/news/ --corpus news
    """
    from pvduck.output.load_report import load_report

    try:
        with open_database(database, create=True) as db, progress() as show:
            summary = db.load(paths, progress=show, **own_options())
    except PvduckError as error:
        if not isinstance(error, UsageError):
            error.add_note("Nothing was loaded.")
        raise
    has_metadata = metadata is not None
    for line in load_report(
        summary, has_metadata=has_metadata, is_replacing=replace, is_pruned=prune
    ):
        note(line)


def annotate(
    paths: Paths,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the shards.")
    ],
    model: Model = "en_core_web_sm",
    format: InputFormat = None,
    encoding: Encoding = "utf-8",
    text_column: TextColumn = None,
    workers: Workers = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Parse on this Dask cluster instead.")
    ] = None,
) -> None:
    """Parse plain text into CoNLL-U shards that `load` reads. A rerun resumes.

    Example: pvduck annotate novels/ -o parsed/
    """
    from pvduck.ingest.readers.options import ReadOptions
    from pvduck.ingest.sharding import annotate as annotate_files
    from pvduck.output.load_report import skipped_lines

    options = ReadOptions(format, encoding, text_column=text_column, model=model, workers=workers)
    with progress() as show:
        summary = annotate_files(
            paths,
            output,
            options,
            scheduler=scheduler,
            progress=lambda done, total: show("Parsing", done / max(total, 1)),
        )
    for line in skipped_lines(summary.skipped):
        note(line)
    for shard in summary.set_aside:
        note(f"Set aside {shard}: its file is no longer among the inputs.")
    note(
        f"Wrote {counted(summary.shards_written, 'shard')} to {output}, "
        f"and kept {summary.shards_kept:,}."
    )
