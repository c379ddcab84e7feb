"""Fill a database."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pvduck.arguments import StrPath, checked
from pvduck.errors import UsageError, warn
from pvduck.locks import is_database
from pvduck.queries.checks import require_text
from pvduck.storage.caches import RANK_SUM
from pvduck.storage.connection import Connection
from pvduck.storage.erasure import PENDING
from pvduck.storage.loading.summary import LoadSummary, Progress
from pvduck.storage.opening import erase

if TYPE_CHECKING:
    import polars as pl

    from pvduck.ingest.readers.frame import Source
    from pvduck.storage.loading.load import Reader


def load(
    connection: Connection,
    /,
    paths: StrPath | Iterable[StrPath],
    *,
    corpus: str | None = None,
    metadata: StrPath | None = None,
    replace: bool = False,
    prune: bool = False,
    progress: Progress | None = None,
    **options: Any,
) -> LoadSummary:
    """Load files, folders and archives, or else other databases, all or nothing.

    The corpus is named after the path, unless `corpus` is given. `replace` lets a file that has
    changed take the place of its old version, and a new annotation that of the stored one.
    `prune` drops the texts of files that are gone from these paths, or empty. The `options` are
    format, encoding, columns, tagset, text_column, model and workers.
    """
    from pvduck.ingest.listing import find_sources
    from pvduck.ingest.readers.options import ReadOptions
    from pvduck.output.load_report import left_out_lines
    from pvduck.storage.loading.load import Load
    from pvduck.storage.loading.merge import merge
    from pvduck.storage.loading.metadata import Metadata

    require_text(connection, "loading more")
    reading = checked(ReadOptions)(**options)
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    if not (given := [Path(path) for path in listed]):
        raise UsageError("name at least one file or folder.")
    home = Path(os.path.commonpath([path.resolve() for path in given]))
    job = Load(
        _name_after(connection, home) if corpus is None else corpus,
        home if corpus is None else None,
        Metadata(Path(metadata)) if metadata else None,
        replace,
        prune,
        progress or (lambda step, share: None),
        reading.text_column,
        json.dumps(reading.choices) if reading.choices else None,
    )
    if any(map(is_database, given)):
        if others := [path for path in given if not is_database(path)]:
            raise UsageError(f"{others[0]} is not a database, unlike the rest. Load it separately.")
        summary = merge(connection, given, job)
    else:
        loaded = connection.run("select location, checksum from sources")
        table = Path(metadata) if metadata else None
        with find_sources(given, reading, loaded, table) as listing:
            summary = job.run(connection, listing.sources, listing.batches, listing.lacks)
        summary.skipped = sorted(summary.skipped + listing.skipped)
        for line in left_out_lines(summary.skipped):
            warn(line)
    if PENDING in connection.settings:
        job.progress("Erasing deleted text from the file", 1)
        erase(connection)
    return summary


def load_docs(connection: Connection, docs: Iterable[Any], *, corpus: str) -> LoadSummary:
    """Load spaCy `Doc`s, each as a document."""
    from pvduck.ingest.readers.objects import batches_from_docs

    source, batches = batches_from_docs(docs, corpus)
    return _load(connection, [source], lambda _: batches, corpus)


def load_frame(connection: Connection, tokens: "pl.DataFrame", *, corpus: str) -> LoadSummary:
    """Load a row a token: form, and tag or upos.

    It may also have document, sentence, lemma, chunk, head, relation and space_after.
    """
    from pvduck.ingest.readers.objects import batches_from_frame

    source, batches = batches_from_frame(tokens, corpus)
    return _load(connection, [source], lambda _: batches, corpus)


def _load(
    connection: Connection, sources: "list[Source]", read: "Reader", corpus: str
) -> LoadSummary:
    from pvduck.storage.loading.load import Load

    require_text(connection, "loading more")
    return Load(corpus).run(connection, sources, read)


def _name_after(connection: Connection, home: Path) -> str:
    """The name of the one path, or of the folder that holds them all, without suffixes."""
    name = home.name.strip(".").partition(".")[0].strip() or "corpus"
    taken = [RANK_SUM, *connection.column("select corpus from corpora where kind != 'loaded'")]
    return f"{name}_files" if name in taken else name
