"""Find the sources under the paths that a user names, and read them in batches."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import chain, groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from pvduck.errors import InputError, PvduckError, UsageError
from pvduck.readers.assemble import assemble
from pvduck.readers.blocks import cut, glue
from pvduck.readers.files import HEAD_BYTES, File, Walker, measure
from pvduck.readers.formats import FORMATS
from pvduck.readers.frame import Batch, Source
from pvduck.readers.layout import Layout
from pvduck.readers.options import PLAIN_FORMATS, ReadOptions
from pvduck.readers.recognise import NotCorpusData, recognise, settle
from pvduck.readers.streams import open_content

_DOCUMENTATION = re.compile(
    r"(read_?me|licen[cs]e|copying|copyright|contents|changelog|citation|contributing|notice)"
    r"([-_.]\w+)?(\.txt|\.md|\.rst)?",
    re.IGNORECASE,
)
_PLAIN_KINDS = {"text": "plain text", "csv": "a table", "jsonl": "JSON Lines"}


class Listing:
    """The sources that were found, and the files that were passed over, with the reason."""

    def __init__(self, options: ReadOptions) -> None:
        self.options = options
        self.sources: list[Source] = []
        self.skipped: list[tuple[str, str]] = []
        self._found: dict[Source, tuple[Path, Layout]] = {}

    def open(self, source: Source) -> AbstractContextManager[IO[bytes]]:
        """The source's bytes, decompressed but not decoded."""
        return open_content(self._found[source][0], source.name)

    def batches(self, sources: Iterable[Source]) -> Iterator[Batch]:
        """The tokens of these sources, in the order given."""
        for layout, group in groupby(sources, key=lambda source: self._found[source][1]):
            if layout.format in PLAIN_FORMATS:
                yield from self._plain_batches(list(group))
                continue
            reader = FORMATS[layout.format]
            pieces = (cut(one, self.open(one), self.options, reader.find_cut) for one in group)
            blocks = glue(chain.from_iterable(pieces), layout, self.options.batch_size)
            yield from assemble(reader.parse(blocks), layout.tagset or "")

    def _plain_batches(self, sources: list[Source]) -> Iterator[Batch]:
        """Sources of one of the formats "text", "csv" and "jsonl", which need a parser."""
        raise InputError(sources[0].name, "has no annotation that pvduck recognises.")

    def _add(self, files: Iterable[tuple[File, bytes]]) -> None:
        """Take the files under one path, leaving out those that only accompany the corpus."""
        found: list[tuple[File, Layout, tuple[str, int]]] = []
        for file, head in files:
            try:
                layout = recognise(file.name, head, self.options, insist=self._insists(file))
            except NotCorpusData as reason:
                self.skipped.append((file.name, str(reason)))
                continue
            found.append((file, layout, measure(file, head, limit_lines=layout.format in FORMATS)))
        best = min((self._rank(file, layout) for file, layout, _ in found), default=0)
        for file, layout, (checksum, size) in found:
            if self._rank(file, layout) > best or _is_documentation(file, layout):
                kind = _PLAIN_KINDS[layout.format]
                reason = "documentation" if _is_documentation(file, layout) else kind
                self.skipped.append((file.name, f"{reason}, not corpus data like the other files"))
                continue
            if self.options.format in FORMATS and layout.format in PLAIN_FORMATS:
                with open_content(file.path, file.name) as stream:
                    layout = recognise(
                        file.name, stream.read(HEAD_BYTES), self.options, insist=True
                    )
            source = Source(file.name, file.location, checksum, size, layout.format)
            self._found[source] = file.path, settle(file.name, layout, self.options)

    def _insists(self, file: File) -> bool:
        return file.is_named and self.options.format in FORMATS

    def _rank(self, file: File, layout: Layout) -> int:
        """Annotated files come first. Tables beside plain text are metadata, unless asked for."""
        if layout.format in FORMATS:
            return 0
        if _is_documentation(file, layout):
            return 3
        return 1 if (layout.format == "text") != bool(self.options.text_column) else 2


def _is_documentation(file: File, layout: Layout) -> bool:
    is_so_named = _DOCUMENTATION.fullmatch(file.name.rpartition("/")[2]) is not None
    return is_so_named and layout.format in PLAIN_FORMATS and not file.is_named


@contextmanager
def find_sources(
    paths: Iterable[str | os.PathLike[str]], options: ReadOptions | None = None
) -> Iterator[Listing]:
    """List the sources in files, folders and archives. They can be read until the block ends."""
    listing = Listing(options or ReadOptions())
    given = sorted(map(Path, paths))
    if not given:
        raise UsageError("name at least one file or folder.")
    with TemporaryDirectory(prefix="pvduck-") as scratch:
        walker = Walker(Path(scratch), listing.skipped)
        for path in given:
            listing._add(walker.walk(path))
        listing.sources = sorted(listing._found, key=lambda source: (source.name, source.checksum))
        listing.skipped.sort()
        if not listing.sources:
            raise _nothing_found(given, listing.skipped)
        yield listing


def _nothing_found(paths: list[Path], skipped: list[tuple[str, str]]) -> PvduckError:
    reasons = "; ".join(f"{name}: {reason}" for name, reason in skipped[:5]) or "it has no files"
    return InputError(
        ", ".join(map(str, paths[:3])),
        f"found no corpus data ({reasons}). Check the path, or name a format with --input-format.",
    )
