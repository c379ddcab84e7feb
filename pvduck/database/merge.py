"""Add the documents of other databases, with their corpora and attributes, in one transaction.

They are read through a sealed connection of their own, and only their tables of data are used.
Occurrences and counts are found here, by this pvduck's rules.
"""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import polars as pl

from pvduck.database.caches import ALL, recounting
from pvduck.database.connection import Connection
from pvduck.database.load import Load, LoadSummary, check_name
from pvduck.database.messages import without_text
from pvduck.database.opening import open_file
from pvduck.database.replacement import replacing_sources
from pvduck.database.token_writer import SPAN_TOKENS, TokenWriter
from pvduck.errors import InputError, PvduckError, UsageError
from pvduck.ingest.annotate.annotator import Annotated
from pvduck.ingest.readers.frame import Document, Source

# A document is known by its file's checksum, a hash of its words, and its number among equals.
Key = tuple[str, int, int]


def merge(connection: Connection, paths: list[Path], load: Load) -> LoadSummary:
    """Unless the load names a corpus, the documents keep their own corpora."""
    summary = LoadSummary(load.corpus)
    corpora: set[str] = set()
    checksums: list[str] = []
    with connection.transaction(), recounting(connection, lambda step: load.progress(step, 1)):
        for path in sorted(paths):
            if path.samefile(connection.path):
                raise UsageError(f"{path} is the database itself. Name the other one after it.")
            other = open_file(path, connection.resources, write=False)
            with closing(other):
                one = _Merge(connection, other, load)
                corpora |= one.run(summary)
                checksums += one.checksums
        if load.metadata:
            parts = [f"part of {checksum}" for checksum in checksums]
            summary.without_metadata = load.metadata.attach(connection, checksums + parts)
    summary.corpus = ", ".join(sorted(corpora - {ALL})) or ALL
    return summary


class _Merge:
    """Brings one other database in."""

    def __init__(self, connection: Connection, other: Connection, load: Load) -> None:
        if not other.has_text:
            raise PvduckError(without_text(other.path, "merging"))
        self._connection, self._other, self._load = connection, other, load
        self._sources = other.frame("select * from sources")
        self.checksums = self._sources["checksum"].str.strip_prefix("part of ").to_list()

    def run(self, summary: LoadSummary) -> set[str]:
        """Add to the summary, and return the names of the corpora."""
        members = self._members()
        with replacing_sources(self._connection, self._changed(members)):
            theirs, ours = self._keys(self._other), self._keys(self._connection)
            new = {key: number for key, number in theirs.items() if key not in ours}
            self._check_read_alike(new)
            if new:
                summary.tokens += self._write(sorted(new.values()))
                summary.documents += len(new)
            else:
                summary.already_loaded.append(self._other.path.name)
            summary.joined += self._join(members, theirs, new=set(new.values()))
        if self._other.value("select count(*) from decisions"):
            summary.skipped.append(
                (f"the review decisions in {self._other.path.name}", "only corpora are merged")
            )
        return set(members["corpus"])

    def _members(self) -> pl.DataFrame:
        """The corpora to be joined, with the other database's document ids."""
        name = self._load.corpus if self._load.is_named else None
        members = self._other.frame_of("merged_members", corpus=name)
        kinds = dict(self._connection.run("select corpus, kind from corpora"))
        for corpus, kind in members.select("corpus", "kind").unique().sort("corpus").rows():
            if corpus != ALL:
                check_name(corpus)
            if kinds.get(corpus, kind) != kind:
                raise InputError(
                    self._other.path,
                    f"{corpus!r} would be a subcorpus on one side and a loaded corpus on the "
                    "other. Give its documents a new corpus with --corpus NAME.",
                )
        return members

    def _changed(self, members: pl.DataFrame) -> dict[int, str]:
        """A snapshot has no paths, so a file is known by its name within its corpus."""
        ids = self._other.frame("select document_id, source_id from documents")
        named = members.join(ids, on="document_id").select("corpus", "kind", "source_id").unique()
        with self._connection.reading(their_sources=self._sources.join(named, on="source_id")):
            changed = self._connection.call("changed_sources")
        if changed and not self._load.replace:
            raise InputError(
                self._other.path,
                f"its {changed[0][1]} differs from the file of that name here. Use --replace to "
                "load it in place of the old version, or --corpus NAME if it is another text.",
            )
        return {source_id: checksum for source_id, _, checksum in changed}

    def _keys(self, connection: Connection) -> dict[Key, int]:
        rows = connection.call("document_fingerprints", checksums=self.checksums)
        return {(checksum, words, copy): number for number, checksum, words, copy in rows}

    def _check_read_alike(self, new: dict[Key, int]) -> None:
        whole = dict(self._connection.run("select checksum, source from sources"))
        for checksum, _, _ in new:
            if checksum in whole:
                raise InputError(
                    self._other.path,
                    f"has {whole[checksum]} too, but read with other options, so it would be "
                    "counted twice. Remove its corpus from one of the two databases.",
                )

    def _write(self, document_ids: list[int]) -> int:
        writer = TokenWriter(self._connection)
        chosen = pl.DataFrame({"document_id": document_ids}, {"document_id": pl.Int32})
        with self._other.reading(chosen_documents=chosen):
            for annotated in self._spans():
                writer.add(annotated)
        writer.finish()
        return writer.tokens

    def _spans(self) -> Iterator[Annotated]:
        """The chosen documents, as if they had just been annotated."""
        other = self._other
        documents: list[Document] = []
        sources: dict[int, Source] = {}
        for name, tagset, annotator, source_id, *source in other.call("merged_documents"):
            sources.setdefault(source_id, Source(*source))
            documents.append(Document(sources[source_id], name, tagset, annotator=annotator))
        words, syntax = other.frame_of("merged_words"), other.frame_of("merged_syntax")
        spans = other.call("sentence_spans", size=SPAN_TOKENS)
        for done, (first, last) in enumerate(spans):
            self._load.progress(f"Reading {other.path.name}", done / len(spans))
            tokens = other.frame_of("merged_tokens", first_id=first, last_id=last)
            if len(tokens):
                yield Annotated(tokens, documents, 0, words, syntax)
                words, syntax = words.clear(), syntax.clear()

    def _join(self, members: pl.DataFrame, theirs: dict[Key, int], new: set[int]) -> int:
        """Returns how many documents that were here before have joined a corpus."""
        self._connection.call("unite_sources", whole=self._sources["checksum"].to_list())
        ours = self._keys(self._connection)
        ids = pl.DataFrame(
            [(number, ours[key], number in new) for key, number in theirs.items()],
            {"their_id": pl.Int32, "document_id": pl.Int32, "is_new": pl.Boolean},
            orient="row",
        )
        attributes = self._other.frame("select * from document_attributes")
        with self._connection.reading(ids=ids, their_members=members, their_attributes=attributes):
            return int(self._connection.call("merge_members")[0][0])
