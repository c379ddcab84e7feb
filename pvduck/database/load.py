"""Add sources to a database, in one transaction."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pvduck.database.caches import ALL, RANK_SUM, recounting
from pvduck.database.connection import Connection
from pvduck.database.metadata import Metadata
from pvduck.database.replacement import replacing_sources
from pvduck.database.token_writer import TokenWriter
from pvduck.errors import InputError, UsageError
from pvduck.ingest.annotate.annotator import Annotator
from pvduck.ingest.readers.frame import Batch, Source

T = TypeVar("T")
Reader = Callable[[list[Source]], Iterable[Batch]]
# Told the step that is under way, and the share of the input that has been read.
Progress = Callable[[str, float], None]
RESERVED_NAMES = (ALL, RANK_SUM)
BATCHES_AHEAD = 3


@dataclass
class LoadSummary:
    """What a load did."""

    corpus: str  # empty if files only took the place of their old versions
    documents: int = 0
    tokens: int = 0
    already_loaded: list[str] = field(default_factory=list)
    skipped: list[tuple[str, str]] = field(default_factory=list)  # with the reason
    joined: int = 0  # documents that were loaded before, and are now in this corpus too
    replaced: int = 0  # files
    without_metadata: int = 0


@dataclass(frozen=True)
class Load:
    """One load. Sources that are already there join the corpus only if the user named it."""

    corpus: str
    home: Path | None  # the path that gave the corpus its name, unless the user named it
    metadata: Metadata | None
    replace: bool
    progress: Progress

    @property
    def is_named(self) -> bool:
        return self.home is None

    def run(self, connection: Connection, sources: list[Source], read: Reader) -> LoadSummary:
        summary = LoadSummary(self.corpus)
        with connection.transaction(), recounting(connection, lambda step: self.progress(step, 1)):
            self._check_corpus(connection)
            new = _new_sources(connection, sources, summary)
            successors = self._changed(connection, sources)
            strangers = [one for one in new if one.checksum not in successors.values()]
            if strangers and self.home:
                self._check_namesake(connection, strangers, self.home)
            with replacing_sources(connection, successors):
                _follow_moves(connection, sources)
                if new:
                    summary.documents, summary.tokens = self._write(connection, new, read)
                    connection.call("join_corpus", corpus=ALL, checksums=_checksums(new))
            summary.replaced = len(successors)
            if members := sources if self.is_named else strangers:
                [(added,)] = connection.call(
                    "join_corpus", corpus=self.corpus, checksums=_checksums(members)
                )
                summary.joined = max(0, added - summary.documents)
            elif successors:
                summary.corpus = ""
            if self.metadata:
                summary.without_metadata = self.metadata.attach(connection, _checksums(sources))
        return summary

    def _check_corpus(self, connection: Connection) -> None:
        if self.corpus != ALL:
            check_name(self.corpus)
        kinds = dict(connection.run("select corpus, kind from corpora"))
        if kinds.get(self.corpus) == "subcorpus":
            raise UsageError(f"{self.corpus!r} is a subcorpus. Give --corpus another name.")

    def _check_namesake(self, connection: Connection, sources: list[Source], home: Path) -> None:
        """A name that only comes from a path must not merge 2019/data with 2020/data."""
        places = [place for (place,) in connection.call("corpus_locations", corpus=self.corpus)]
        if places and not any(Path(place).is_relative_to(home) for place in places if place):
            raise UsageError(
                f"there is a corpus {self.corpus!r} already, from other files than "
                f"{sources[0].name}. Name a new one with --corpus, or add to that one with "
                f"--corpus {self.corpus}."
            )

    def _changed(self, connection: Connection, sources: list[Source]) -> dict[int, str]:
        """The new checksum of each loaded file that has changed. It must not be counted twice."""
        loaded = connection.run("select source_id, location, checksum from sources")
        # The old content may have moved to another file of this load.
        current = set(_checksums(sources))
        by_location = {one.location: one for one in sources if one.location}
        by_part = {f"part of {one.checksum}": one for one in sources}
        changed = {
            source_id: (one, checksum in by_part)
            for source_id, location, checksum in loaded
            if checksum not in current and (one := by_part.get(checksum, by_location.get(location)))
        }
        if changed and not self.replace:
            source, is_partly_here = next(iter(changed.values()))
            raise InputError(
                source.name,
                "is here in part, from a snapshot. Use --replace to load it in place of that part."
                if is_partly_here
                else "has changed since it was loaded. Use --replace to load it in place of the "
                "old version, or rename it if it is another text.",
            )
        return {source_id: one.checksum for source_id, (one, _) in changed.items()}

    def _write(
        self, connection: Connection, sources: list[Source], read: Reader
    ) -> tuple[int, int]:
        writer, annotator = TokenWriter(connection), Annotator()
        done, total = 0, max(1, sum(source.size for source in sources))
        for annotated in _ahead(map(annotator.annotate, _ahead(iter(read(sources))))):
            writer.add(annotated)
            done += annotated.size
            self.progress("Reading", done / total)
        writer.finish()
        if not writer.has_verbs():
            raise InputError(
                sources[0].name if len(sources) == 1 else f"{sources[0].name} and the other files",
                "no verb was found. If the text has verbs, its tags were not understood: "
                "name them with --tagset, or the columns with --columns.",
            )
        return writer.documents, writer.tokens


def check_name(corpus: str) -> None:
    if corpus in RESERVED_NAMES:
        raise UsageError(f"the corpus name {corpus!r} is reserved. Choose another.")
    if not corpus.strip() or re.search(r"[\x00-\x1f]", corpus):
        raise UsageError(f"{corpus!r} cannot name a corpus. Use visible characters.")


def _new_sources(
    connection: Connection, sources: list[Source], summary: LoadSummary
) -> list[Source]:
    loaded = {checksum for (checksum,) in connection.run("select checksum from sources")}
    new: dict[str, Source] = {}
    for source in sources:
        if source.checksum in loaded:
            summary.already_loaded.append(source.name)
        elif (twin := new.setdefault(source.checksum, source)) is not source:
            summary.skipped.append((source.name, f"the same content as {twin.name}"))
    return list(new.values())


def _follow_moves(connection: Connection, sources: list[Source]) -> None:
    """A known file is watched for changes where it was seen last, unless it is still in place."""
    places = dict(connection.run("select checksum, location from sources"))
    moved = [
        one
        for one in sources
        if one.location
        and (place := places.get(one.checksum, one.location)) != one.location
        and not (place and os.path.lexists(place))
    ]
    if moved:
        locations = [one.location for one in moved]
        connection.call("move_sources", checksums=_checksums(moved), locations=locations)


def _checksums(sources: list[Source]) -> list[str]:
    return [source.checksum for source in sources]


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
