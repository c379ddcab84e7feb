"""Mark the multiword verbs of new text, and score such marks. Neither needs a database."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import polars as pl

from pvduck.arguments import StrPath, check_choice, checked
from pvduck.atomic import check_suffix, replacing
from pvduck.errors import UsageError, warn
from pvduck.evaluate.marks import score_marks
from pvduck.ingest.listing import Listing, find_sources
from pvduck.ingest.readers.options import ReadOptions
from pvduck.inputs.marks import read_marks
from pvduck.limits import MEBIBYTE
from pvduck.marking.marker import Marker
from pvduck.marking.sentences import Sentence
from pvduck.marking.workspace import workspace
from pvduck.output import write as tables
from pvduck.output.cupt import cupt_lines
from pvduck.output.load_report import skipped_lines
from pvduck.output.marks import page_of_marks, rows_of_marks, table_of_marks
from pvduck.queries.checks import check_corpus_or_empty
from pvduck.queries.rankings import Lexicons, known_entries
from pvduck.storage.connection import Resources
from pvduck.storage.opening import in_this_format, open_file
from pvduck.storage.targets import check_target

TEXT_FORMATS = {"cupt": (".cupt", ".conllu"), "html": (".html", ".htm")}
BATCH_BYTES = 4 * MEBIBYTE  # each token becomes a Python object


@checked
def mark(
    paths: StrPath | Iterable[StrPath],
    output: StrPath | None = None,
    *,
    output_format: str | None = None,
    top: int | None = None,
    reference: StrPath | None = None,
    corpus: str = "all",
    known: Lexicons = (),
    context: bool = True,
    progress: Callable[[str, float], None] = lambda step, share: None,
    **options: Any,
) -> pl.DataFrame:
    """Find the multiword verbs in files, folders and archives, and return a row for each.

    `output` is a .cupt file, an .html page or a table, of which `top` keeps the first rows.
    `reference` is a database, whose decisions and whose scores for `corpus` count too. The verbs in
    the `known` lists are always marked. Without `context`, no encoder is used. The `options` are
    those of `load`: format, encoding, columns, tagset, text_column, model and workers.
    """
    reading = checked(ReadOptions)(**{"batch_size": BATCH_BYTES, **options})
    if not (given := _listed(paths)):
        raise UsageError("name at least one file or folder.")
    target = None if output is None else Path(output)
    format = format_of(output_format, target)
    check_target(target, None, [*given, *_listed(known), reference])
    rows: list[tuple[object, ...]] = []

    def noted(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        for sentence in sentences:
            rows.extend(rows_of_marks(sentence))
            yield sentence

    with (
        open_marker(reference, corpus, known, context, target) as marker,
        find_sources(given, reading) as listing,
    ):
        _check_sources(listing, target)
        sentences = noted(_sentences(marker, listing, progress))
        if format == "cupt":
            tables.write_exact((f"{line}\n" for line in cupt_lines(sentences, listing)), target)
        elif format == "html":
            tables.write_exact(page_of_marks(sentences), target)
        elif target:
            with replacing(target) as draft:  # so that a bad place is refused before the work
                deque(sentences, maxlen=0)
                tables.write(table_of_marks(rows), format, draft, top)
        else:
            deque(sentences, maxlen=0)
    return table_of_marks(rows)


@checked
def evaluate_marks(marked: StrPath, gold: StrPath) -> pl.DataFrame:
    """The precision, recall and F of one .cupt file against another with the same text."""
    return score_marks(read_marks(Path(marked)), read_marks(Path(gold)))


def format_of(format: str | None, path: Path | None) -> str:
    """The format asked for, or else that of the path's suffix."""
    formats = (*tables.FORMATS, *TEXT_FORMATS)
    check_choice("format", format, formats)
    for name, suffixes in TEXT_FORMATS.items():
        if format == name or (format is None and path and path.suffix.lower() in suffixes):
            check_suffix(path, [*suffixes, ".txt"])
            return name
    return tables.choose_format(format, path, formats)


@contextmanager
def open_marker(
    reference: StrPath | None,
    corpus: str,
    known: Lexicons,
    context: bool,
    target: Path | None = None,
) -> Iterator[Marker]:
    """`target` is a file that is to be written, and so must be none of the reference's."""
    if reference is None and corpus != "all":
        raise UsageError("--corpus names a corpus of the reference. Add --reference DB.")
    with workspace() as connection:
        marker = Marker(connection, context=context)
        marker.accept(known_entries(known))
        if reference is not None:
            with closing(open_file(Path(reference), Resources(), write=False)) as file:
                check_target(target, file)
                with in_this_format(file) as database:
                    check_corpus_or_empty(database, corpus)
                    marker.consult(database, corpus)
        yield marker


def _listed(paths: StrPath | Iterable[StrPath]) -> list[Path]:
    return [Path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def _check_sources(listing: Listing, target: Path | None) -> None:
    """A file that was found in a folder is an input too."""
    locations = [Path(source.location) for source in listing.sources]
    check_target(target, None, {place for one in locations for place in (one, *one.parents)})
    for line in skipped_lines(listing.skipped):
        warn(line)


def _sentences(
    marker: Marker, listing: Listing, progress: Callable[[str, float], None]
) -> Iterator[Sentence]:
    done, total = 0.0, max(1, sum(source.size for source in listing.sources))

    def advance(size: float) -> None:
        nonlocal done
        done += size
        progress("Marking", done / total)

    progress("Marking", 0)
    return marker.sentences(listing.batches(listing.sources), advance)
