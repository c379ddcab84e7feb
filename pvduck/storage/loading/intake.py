"""Take files into a database so that each text counts once. A load and a merge both end here."""

from collections.abc import Iterable

import polars as pl

from pvduck.storage.caches import ALL
from pvduck.storage.connection import Connection
from pvduck.storage.erasure import forget
from pvduck.storage.identity import KnownTexts
from pvduck.storage.loading.copies import Copies
from pvduck.storage.loading.summary import LoadSummary
from pvduck.storage.loading.versions import Revisions, Succession
from pvduck.storage.sources import (
    SOURCE_COLUMNS,
    File,
    Item,
    StoredTexts,
    frame_of,
    id_frame,
    stored_files,
    texts_of,
)
from pvduck.storage.texts import save_texts
from pvduck.storage.token_writer import TokenWriter

_ITEM_COLUMNS = "source_id place document_id document attribute_names is_annotation_kept"


class Intake:
    """Fill the lists, then `write`, `identify` and `register`, in the caller's transaction."""

    def __init__(self, connection: Connection, summary: LoadSummary, *, replace: bool) -> None:
        self._connection, self._summary, self._replace = connection, summary, replace
        self.writer = TokenWriter(connection)
        self.stored, self.texts = stored_files(connection), StoredTexts(connection)
        self.unchanged: list[File] = []  # stored files that are named again
        self.copied: list[File] = []  # new files with the bytes of stored ones
        self.read: list[File] = []  # new files, whose tokens went to the writer
        self.successions: list[Succession] = []

    @property
    def files(self) -> list[File]:
        return self.unchanged + self.copied + self.read

    def write(self) -> None:
        """Each new text gets the name that the file with its annotation has for it."""
        items = [(item, file) for file in self.read for item in file.items]
        items.sort(key=lambda pair: not pair[0].is_annotation_kept)
        documents = {
            item.text: (item.text.document_id, item.name, file.source_id)
            for item, file in reversed(items)
        }
        self.writer.finish(list(documents.values()))

    def identify(self, sequences: list[list[Item]]) -> None:
        """Settle what each document that was read counts as."""
        connection, read = self._connection, set(self.read)
        self.texts.fill(one.old for one in self.successions)
        self._revisions = Revisions(connection, [o for o in self.successions if o.new in read])
        self._revisions.match_unchanged()
        known = KnownTexts(self.texts.like({i.text.fingerprint for f in read for i in f.items}))
        for sequence in sequences:
            known.match(sequence)
        self._copies = Copies(connection, self.read, self._summary)
        self._copies.choose_annotations(replace=self._replace, unread=self.unchanged + self.copied)
        self.texts.remember(counted := texts_of(self.files))
        save_texts(connection, counted)
        if read:
            self._copies.split_joined(self.texts)

    def register(self, members: Iterable[tuple[str, int]]) -> None:
        """Record the files, and drop what they replace. `members` are corpora and document ids."""
        edits = self._revisions.edited()
        superseded = frame_of(
            "old_id new_id",
            {
                (old.document_id, new.document_id)
                for old, texts in self._copies.superseded.items()
                for new in texts
            },
        )
        self._add_files()
        self._join(members)
        renewed = (one.old.source_id for one in self._revisions.successions if one.corpora)
        self._run("supersede_documents", superseded=superseded)
        self._run("inherit_attributes", heirs=superseded)
        self._run("forget_attributes", wanted_sources=id_frame("source_id", renewed))
        self._set_attributes()
        edited = frame_of("source_id old_id new_id", edits)
        self._run("inherit_attributes", heirs=edited)
        rows = (
            (one.old.source_id, one.new and one.new.source_id, corpus)
            for one in self.successions
            for corpus in one.corpora
        )
        self._run(
            "succeed_sources", successions=frame_of("old_id new_id corpus", rows), edits=edited
        )
        self._connection.call("unite_sources")
        first, spared = self.writer.first_document, set(superseded["old_id"])
        self._summary.deleted += forget(self._connection, first, spared)
        self._report(edited.select(document_id="old_id"))

    def _add_files(self) -> None:
        new = self.copied + self.read
        items = (
            (file.source_id, place, text.document_id, item.name, item.attribute_names, is_kept)
            for file in new
            for place, item in enumerate(file.items)
            for is_kept in [item.is_annotation_kept and len(item.counted_as) == 1]
            for text in item.counted_as
        )
        self._run(
            "add_sources",
            new_sources=frame_of(SOURCE_COLUMNS, (file.row for file in new)),
            new_items=frame_of(_ITEM_COLUMNS, items),
        )

    def _join(self, members: Iterable[tuple[str, int]]) -> None:
        wanted = {*members, *((ALL, text.document_id) for text in texts_of(self.read))}
        loaded = ((corpus, file.source_id) for file in self.files for corpus in file.joins)
        with self._connection.reading(
            new_members=frame_of("corpus document_id", wanted),
            new_corpus_sources=frame_of("corpus source_id", loaded),
        ):
            [(joined,)] = self._connection.call("count_joining", first=self.writer.first_document)
            self._connection.call("join_corpora")
        self._summary.joined += joined

    def _set_attributes(self) -> None:
        """Of two files that give one text the same attribute, the first has its way."""
        values = {
            (text.document_id, attribute): value
            for file in reversed(self.read)
            for item in reversed(file.items)
            for text in item.counted_as
            for attribute, value in item.attributes.items()
        }
        rows = frame_of("document_id attribute value", ((*k, v) for k, v in values.items()))
        with self._connection.reading(new_attributes=rows):
            self._connection.call("set_attributes", overwrite=self._replace)

    def _report(self, edited: pl.DataFrame) -> None:
        summary, first = self._summary, self.writer.first_document
        query = "select count(*), coalesce(sum(tokens), 0) from documents where document_id >= $id"
        [(documents, tokens)] = self._connection.run(query, id=first)
        summary.documents, summary.tokens = summary.documents + documents, summary.tokens + tokens
        with self._connection.reading(wanted_documents=edited):
            summary.outdated += [name for (name,) in self._connection.call("holders_of")]

    def _run(self, statement: str, /, **frames: pl.DataFrame) -> None:
        if any(map(len, frames.values())):
            with self._connection.reading(**frames):
                self._connection.call(statement)
