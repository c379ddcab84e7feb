"""Fill a database."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pvduck.api.session import Session, StrPath, Table
from pvduck.arguments import checked
from pvduck.database.caches import RANK_SUM
from pvduck.database.files import is_database
from pvduck.errors import UsageError

if TYPE_CHECKING:
    import polars as pl

    from pvduck.database.load import Load, LoadSummary, Progress, Reader
    from pvduck.ingest.readers.frame import Source


class Loading(Session[Table]):
    def load(
        self,
        paths: StrPath | Iterable[StrPath],
        *,
        corpus: str | None = None,
        metadata: StrPath | None = None,
        replace: bool = False,
        progress: "Progress | None" = None,
        **options: Any,
    ) -> "LoadSummary":
        """Load files, folders and archives, or else other databases, all or nothing.

        The corpus is named after the path, unless `corpus` is given. `replace` lets a file that has
        changed take the place of its old version. The `options` are those of `ReadOptions`:
        format, encoding, columns, tagset, text_column and model.
        """
        from pvduck.ingest.listing import find_sources
        from pvduck.ingest.readers.options import ReadOptions

        self._require_text("loading more")
        read_options = checked(ReadOptions)(**options)
        listed = [paths] if isinstance(paths, str | os.PathLike) else paths
        given = [Path(path).expanduser() for path in listed]
        if any(map(is_database, given)):
            return self._merge(given, corpus, metadata, replace, progress)
        with find_sources(given, read_options) as listing:
            home = Path(os.path.commonpath([path.resolve() for path in given]))
            name = corpus if corpus is not None else self._name_after(home)
            summary = self._load(
                listing.sources,
                listing.batches,
                name,
                home if corpus is None else None,
                metadata,
                replace,
                progress,
            )
        summary.skipped = sorted(summary.skipped + listing.skipped)
        return summary

    def load_docs(self, docs: Iterable[Any], *, corpus: str) -> "LoadSummary":
        """Load spaCy `Doc`s, each as a document."""
        from pvduck.ingest.readers.objects import batches_from_docs

        source, batches = batches_from_docs(docs, corpus)
        return self._load([source], lambda _: batches, corpus)

    def load_frame(self, tokens: "pl.DataFrame", *, corpus: str) -> "LoadSummary":
        """Load a row a token: form, and tag or upos.

        It may also have document, sentence, lemma, chunk, head, relation and space_after.
        """
        from pvduck.ingest.readers.objects import batches_from_frame

        source, batches = batches_from_frame(tokens, corpus)
        return self._load([source], lambda _: batches, corpus)

    def _load(
        self,
        sources: "list[Source]",
        read: "Reader",
        corpus: str,
        home: Path | None = None,
        metadata: StrPath | None = None,
        replace: bool = False,
        progress: "Progress | None" = None,
    ) -> "LoadSummary":
        self._require_text("loading more")
        load = _plan(corpus, home, metadata, replace, progress)
        return load.run(self._connection, sources, read)

    def _merge(
        self,
        paths: list[Path],
        corpus: str | None,
        metadata: StrPath | None,
        replace: bool,
        progress: "Progress | None",
    ) -> "LoadSummary":
        from pvduck.database.merge import merge

        for path in paths:
            if not is_database(path):
                raise UsageError(f"{path} is not a database, unlike the rest. Load it separately.")
        load = _plan(
            corpus or "", paths[0] if corpus is None else None, metadata, replace, progress
        )
        return merge(self._connection, paths, load)

    def _name_after(self, home: Path) -> str:
        """The name of the one path, or of the folder that holds them all, without suffixes."""
        name = home.name.strip(".").partition(".")[0].strip() or "corpus"
        taken = [RANK_SUM, *self._column("select corpus from corpora where kind != 'loaded'")]
        return f"{name}_files" if name in taken else name


def _plan(
    corpus: str,
    home: Path | None,
    metadata: StrPath | None,
    replace: bool,
    progress: "Progress | None",
) -> "Load":
    from pvduck.database.load import Load
    from pvduck.database.metadata import Metadata

    table = Metadata(Path(metadata)) if metadata else None
    return Load(corpus, home, table, replace, progress or (lambda step, share: None))
