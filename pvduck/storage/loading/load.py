"""Add sources to a database, in one transaction."""

import os
from collections.abc import Callable, Iterable, Iterator, Set
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from posixpath import basename
from typing import TypeVar

from pvduck.errors import InputError, UsageError
from pvduck.ingest.annotate.annotator import Annotator
from pvduck.ingest.readers.frame import Batch, Source
from pvduck.ingest.readers.options import PLAIN_FORMATS
from pvduck.storage.caches import ALL, check_name, recounting
from pvduck.storage.connection import Connection
from pvduck.storage.erasure import sweep
from pvduck.storage.identity import add_contexts, sequences
from pvduck.storage.loading.intake import Intake
from pvduck.storage.loading.metadata import Metadata
from pvduck.storage.loading.placing import Placing
from pvduck.storage.loading.summary import LoadSummary, Progress
from pvduck.storage.loading.versions import (
    Succession,
    came_again,
    lost_texts,
    namesakes,
    resembling,
)
from pvduck.storage.sources import File, Item, texts_of

T = TypeVar("T")
Reader = Callable[[list[Source]], Iterable[Batch]]
BATCHES_AHEAD = 3


@dataclass(frozen=True)
class Load:
    """One load. Files that are all in place already join the corpus only if the user named it."""

    corpus: str
    home: Path | None = None  # the path that gave the corpus its name, unless the user named it
    metadata: Metadata | None = None
    replace: bool = False
    prune: bool = False
    progress: Progress = lambda step, share: None
    text_column: str | None = None
    options: str | None = None  # the other ways in which the user has the files read

    def run(
        self,
        connection: Connection,
        sources: list[Source],
        read: Reader,
        is_missing: Callable[[str], bool] = lambda location: False,
    ) -> LoadSummary:
        summary = LoadSummary(self.corpus)
        with connection.transaction(), recounting(connection, lambda step: self.progress(step, 1)):
            self._check_corpus(connection)
            intake = Intake(connection, summary, replace=self.replace)
            placing = Placing(intake, sources, self.text_column, self.options, replace=self.replace)
            joins = [self.corpus] if self.home is None or placing.has_strangers else []
            if joins:
                self._check_namesake(intake, _stems(sources), _stems)
            self._read(intake, placing, read)
            for file in intake.files:
                file.joins = joins
            self._find_moved_versions(connection, intake)

            intake.texts.fill(intake.unchanged)
            for sequence in (found := sequences(intake.files)):
                add_contexts(sequence)
            intake.identify(found)
            counted = texts_of(intake.files)
            if joins:
                self._check_namesake(intake, counted, texts_of)
            _report(intake, summary)
            self._find_missing(intake, summary, is_missing)
            intake.register((corpus, text.document_id) for corpus in joins for text in counted)
            if summary.replaced and not joins:
                summary.corpus = ""
            if self.metadata:
                summary.without_metadata = self.metadata.attach(connection, intake.files)
        sweep(connection)
        return summary

    def _check_corpus(self, connection: Connection) -> None:
        if self.corpus != ALL:
            check_name(self.corpus)
        kinds = dict(connection.run("select corpus, kind from corpora"))
        if kinds.get(self.corpus) == "subcorpus":
            raise UsageError(f"{self.corpus!r} is a subcorpus. Give --corpus another name.")

    def _check_namesake(
        self, intake: Intake, marks: Set[object], marks_of: Callable[[list[File]], Set[object]]
    ) -> None:
        """A name that only comes from a path must not merge 2019/data with 2020/data.

        It is asked of the files' names before they are read, and then of their texts.
        """
        old = [file for file in intake.stored if self.corpus in file.corpora]
        if not (self.home and old) or any(
            Path(file.location).is_relative_to(self.home) for file in old if file.location
        ):
            return
        intake.texts.fill(old)
        is_succeeded = any(self.corpus in one.old.corpora for one in intake.successions)
        if not is_succeeded and marks.isdisjoint(marks_of(old)):
            raise UsageError(
                f"there is a corpus {self.corpus!r} already, from other files than {self.home}. "
                f"Name a new one with --corpus, or add to that one with --corpus {self.corpus}."
            )

    def _read(self, intake: Intake, placing: Placing, read: Reader) -> None:
        sources, writer, annotator = placing.unread, intake.writer, Annotator()
        done, total = 0, max(1, sum(source.size for source in sources))
        batches = iter(read(sources) if sources else ())
        for annotated in _ahead(map(annotator.annotate, _ahead(batches))):
            writer.add(annotated)
            done += annotated.size
            self.progress("Reading", done / total)
        files: dict[Source, File] = {}
        for document, text in writer.texts().items():
            if (source := document.source) not in files:
                files[source] = placing.new_file(source, document.tagset, document.annotator)
            names = list(document.attributes)
            files[source].items.append(Item(document.name, text, names, document.attributes))
        intake.read = list(files.values())
        intake.successions += placing.successions(files, sources)
        intake.write()
        is_tagged = any(source.format not in PLAIN_FORMATS for source in sources)
        if intake.files == intake.read and not (writer.has_verbs() if is_tagged else files):
            raise InputError(
                sources[0].name if len(sources) == 1 else f"{sources[0].name} and the other files",
                "no verb was found. If the text has verbs, its tags were not understood: "
                "name them with --tagset, or the columns with --columns.",
            )

    def _find_moved_versions(self, connection: Connection, intake: Intake) -> None:
        """An old version may have been loaded from an archive, or from a folder that has moved."""
        placed = {one.new: one.corpora for one in intake.successions if one.new}
        for file, corpora in placed.items():
            file.corpora = corpora
        others = {*intake.stored} - {*intake.unchanged, *(one.old for one in intake.successions)}
        pairs = [
            (old, new)
            for old, new in namesakes(others, intake.read, intake.texts)
            if not (new in placed and os.path.lexists(old.location or ""))
        ]
        if not pairs:
            return
        alike, is_known = resembling(connection, pairs), came_again(intake.stored, intake.files)
        for old, new in pairs:
            is_edited = bool(lost_texts(old, new))
            if (old, new) in alike or (is_known(old) and (self.replace or not is_edited)):
                if is_edited and not self.replace:
                    raise InputError(
                        new.name,
                        f"is an edited version of {old.location or old.name}. Use --replace to "
                        "load it in place of that, or another --corpus to keep both.",
                    )
                shared = [one for one in old.corpora if one in new.corpora + new.joins]
                corpora = old.corpora if old.is_gone else shared
                intake.successions.append(Succession(old, new, corpora if is_edited else []))

    def _find_missing(
        self, intake: Intake, summary: LoadSummary, is_missing: Callable[[str], bool]
    ) -> None:
        handled = {*intake.unchanged, *(one.old for one in intake.successions if one.corpora)}
        missing = [f for f in intake.stored if f not in handled and is_missing(f.location or "")]
        intake.texts.fill(missing)
        present = texts_of(intake.files)
        summary.missing = [file.name for file in missing if not texts_of([file]) <= present]
        if self.prune:
            intake.successions += [Succession(file, None, file.corpora) for file in missing]


def _report(intake: Intake, summary: LoadSummary) -> None:
    """A file that repeats another as a whole is named once, and not for each document."""
    summary.already_loaded += [file.name for file in intake.unchanged + intake.copied]
    renewed = {one.new for one in intake.successions if one.corpora} - {*intake.copied}
    summary.replaced = len(renewed)
    firsts: dict[object, File] = {}
    named: set[str] = set()
    for file in intake.read:
        counted = frozenset(texts_of([file]))
        if all(text.document_id < intake.writer.first_document for text in counted):
            summary.already_loaded += [file.name] * (file not in renewed)
        elif (first := firsts.setdefault(counted, file)) is not file:
            summary.skipped.append((file.name, f"the same content as {first.name}"))
            named.update(item.name for item in file.items)
    summary.already_loaded.sort()
    summary.repeated = [pair for pair in summary.repeated if pair[0] not in named]


def _stems(files: Iterable[Source | File]) -> set[str]:
    return {mark for one in files for mark in (basename(one.name).partition(".")[0], one.checksum)}


def _ahead(items: Iterator[T]) -> Iterator[T]:
    """Produce the items in another thread, a few ahead of their use."""
    pool = ThreadPoolExecutor(max_workers=1)
    try:
        waiting = [pool.submit(next, items, None) for _ in range(BATCHES_AHEAD)]
        while (item := waiting.pop(0).result()) is not None:
            waiting.append(pool.submit(next, items, None))
            yield item
    finally:
        pool.shutdown(cancel_futures=True)
