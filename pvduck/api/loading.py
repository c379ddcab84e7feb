"""Fill a database."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pvduck.api.session import Session, StrPath, Table

if TYPE_CHECKING:
    import polars as pl

    from pvduck.database.load import LoadSummary, Progress, Reader
    from pvduck.readers.frame import Source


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
        """Load files, folders and archives, all or nothing.

        The corpus is named after the path, unless `corpus` is given. `replace` lets a file that has
        changed take the place of its old version. The `options` are those of `ReadOptions`:
        format, encoding, columns, tagset, text_column and model.
        """
        from pvduck.readers import ReadOptions, find_sources

        listed = [paths] if isinstance(paths, str | os.PathLike) else paths
        given = [Path(path).expanduser() for path in listed]
        with find_sources(given, ReadOptions(**options)) as listing:
            name = corpus if corpus is not None else self._free_name(_name_for(given))
            summary = self._load(
                listing.sources,
                listing.batches,
                name,
                corpus is not None,
                metadata,
                replace,
                progress,
            )
        summary.skipped = sorted(summary.skipped + listing.skipped)
        return summary

    def load_docs(self, docs: Iterable[Any], *, corpus: str) -> "LoadSummary":
        """Load spaCy `Doc`s, each as a document."""
        from pvduck.readers.objects import batches_from_docs

        source, batches = batches_from_docs(docs, corpus)
        return self._load([source], lambda _: batches, corpus)

    def load_frame(self, tokens: "pl.DataFrame", *, corpus: str) -> "LoadSummary":
        """Load a row a token: form, and tag or upos.

        It may also have document, sentence, lemma, chunk, head, relation and space_after.
        """
        from pvduck.readers.objects import batches_from_frame

        source, batches = batches_from_frame(tokens, corpus)
        return self._load([source], lambda _: batches, corpus)

    def _load(
        self,
        sources: "list[Source]",
        read: "Reader",
        corpus: str,
        is_named: bool = True,
        metadata: StrPath | None = None,
        replace: bool = False,
        progress: "Progress | None" = None,
    ) -> "LoadSummary":
        from pvduck.database.load import Load
        from pvduck.database.metadata import Metadata

        table = Metadata(Path(metadata)) if metadata else None
        load = Load(corpus, is_named, table, replace, progress or (lambda step, share: None))
        summary = load.run(self._connection, sources, read)
        self._is_new = False
        return summary

    def _free_name(self, name: str) -> str:
        taken = ["rank_sum", *self._column("select corpus from corpora where kind != 'loaded'")]
        return f"{name}_files" if name in taken else name


def _name_for(paths: list[Path]) -> str:
    """The name of the one path, or of the folder that holds them all, without suffixes."""
    common = Path(os.path.commonpath([path.resolve() for path in paths]))
    return common.name.strip(".").partition(".")[0].strip() or "corpus"
