"""Sort the sources of a load, by their places and bytes, into those to be read and the rest."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from posixpath import basename

from pvduck.errors import InputError
from pvduck.ingest.readers.frame import Source
from pvduck.ingest.readers.streams import COMPRESSION_SUFFIX
from pvduck.storage.loading.intake import Intake
from pvduck.storage.loading.versions import Succession
from pvduck.storage.sources import PART, File

_TABLES = ("csv", "jsonl")  # each of whose columns is another text


class Placing:
    """Fills the intake's `unchanged` and `copied`, and leaves the others in `unread`."""

    def __init__(
        self,
        intake: Intake,
        sources: list[Source],
        text_column: str | None,
        options: str | None,
        *,
        replace: bool,
    ) -> None:
        self._intake, self._replace = intake, replace
        self._text_column, self._options = text_column, options
        self._listed = {source.location: source.checksum for source in sources}
        self._by_content: dict[object, list[File]] = defaultdict(list)
        for file in intake.stored:
            name = basename(file.name) if file.is_short else None
            self._by_content[file.checksum, file.text_column, name].append(file)
        by_place = {(f.location, f.text_column): f for f in intake.stored if f.location}
        self._old = {one: by_place.get((one.location, self._column(one))) for one in sources}
        self._moves: dict[File, Source] = {}
        self.unread: list[Source] = []

        originals = {}
        for source, old in self._old.items():
            if old and old.checksum == source.checksum and self._can_stand_in(old):
                intake.unchanged.append(old)
            elif original := self._original(source):
                originals[source] = original
            else:
                self.unread.append(source)
        intake.texts.fill(originals.values())
        copies = {source: self._copy(source, original) for source, original in originals.items()}
        intake.copied = list(copies.values())
        intake.successions += [
            Succession(f, copies[to], f.corpora) for f, to in self._moves.items()
        ]
        intake.successions += self.successions(copies, copies)
        self.successions({}, self.unread)  # which refuses a changed file before any is read
        placed = {*self._moves.values(), *(source for source, old in self._old.items() if old)}
        self.has_strangers = len(placed) < len(self._old)

    def new_file(self, source: Source, tagset: str, annotator: str | None) -> File:
        return File(
            self._intake.writer.new_source_id(),
            source.name,
            source.location,
            source.checksum,
            source.format,
            tagset,
            annotator,
            self._column(source),
            self._options,
        )

    def successions(self, files: dict[Source, File], sources: Iterable[Source]) -> list[Succession]:
        """Each file takes the place of the one that lay where it does."""
        found = []
        for source in sources:
            if (old := self._old[source]) and old not in self._moves:
                if old.checksum.removeprefix(PART) != source.checksum and not self._replace:
                    raise InputError(
                        source.name,
                        "has changed since it was loaded. Use --replace to load it in place of "
                        "the old version, or rename it if it is another text.",
                    )
                found.append(Succession(old, files.get(source), old.corpora))
        return found

    def _column(self, source: Source) -> str | None:
        return self._text_column if source.format in _TABLES else None

    def _can_stand_in(self, file: File) -> bool:
        """To replace is also to read again what was read in another way."""
        return not self._replace or (file.is_annotation_kept and file.options == self._options)

    def _original(self, source: Source) -> File | None:
        """A stored file with its bytes. A short text may have them by chance, unless it moved."""
        content = source.checksum, self._column(source)
        long, short = (
            list(filter(self._can_stand_in, self._by_content[*content, name]))
            for name in (None, basename(source.name))
        )
        for file in long + short:
            if self._has_moved(file, source):
                self._moves[file] = source
                return file
        return long[0] if long else None

    def _has_moved(self, file: File, source: Source) -> bool:
        """A file that has only left its folder for another is that folder's to prune."""
        if file in self._moves or not file.location:
            return False
        is_displaced = self._listed.get(file.location, file.checksum) != file.checksum
        is_home = source.location.removesuffix(source.name) == file.container
        return is_displaced or (file.is_gone and (is_home or not Path(file.container).exists()))

    def _copy(self, source: Source, original: File) -> File:
        file = self.new_file(source, original.tagset, original.annotator)
        file.options = original.options
        old, new = (COMPRESSION_SUFFIX.sub("", one.name) for one in (original, file))
        for item in original.items:
            is_named_after_file = item.name == old or item.name.startswith(f"{old}#")
            name = new + item.name.removeprefix(old) if is_named_after_file else item.name
            file.items.append(dataclasses.replace(item, name=name))
        return file
