"""Find the sources under the paths that a user names, and read them in batches."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import chain, filterfalse, groupby, islice
from pathlib import Path
from typing import IO

from pvduck.errors import InputError, PvduckError
from pvduck.ingest.company import Found, bystanders, lists, settle_doubts
from pvduck.ingest.parsing.batches import parsed_batches
from pvduck.ingest.readers import skips, token_tables
from pvduck.ingest.readers.assemble import assemble, combine
from pvduck.ingest.readers.blocks import after_last_line, check_utf8, cut, glue
from pvduck.ingest.readers.encodings import Content, EncodingError, advice, advising
from pvduck.ingest.readers.files import File, Walker, head_of, measure
from pvduck.ingest.readers.formats import FORMATS
from pvduck.ingest.readers.frame import Batch, Source
from pvduck.ingest.readers.layout import Layout
from pvduck.ingest.readers.options import (
    CONVERTED_FORMATS,
    PLAIN_FORMATS,
    ReadOptions,
)
from pvduck.ingest.readers.recognise import recognise, settle
from pvduck.ingest.readers.records import NoTextColumn
from pvduck.ingest.readers.skips import NotCorpusData
from pvduck.ingest.readers.streams import open_content
from pvduck.ingest.readers.text import converted, read_texts, why_unread
from pvduck.scratch import scratch_folder

_DOCUMENTATION = re.compile(
    r"((read_?me|licen[cs]e)([-.][a-z]+)?|copying|copyright|contents|changelog|contributing)"
    r"(\.txt|\.md|\.rst)?",
    re.IGNORECASE,
)
_FORCING = re.compile("--(input-format|columns|tagset)")
_OPENING = 1000  # bytes
_FIRST_ROWS = 50


class Listing:
    """The sources that were found, and the files that were passed over, with the reason."""

    def __init__(self, paths: list[Path], options: ReadOptions, scratch: Path) -> None:
        self.options, self._scratch = options, scratch
        self._roots = tuple(f"{path.resolve()}{os.sep}" for path in paths)
        self._is_empty: dict[str, bool] = {}  # by the location of each file that was seen
        self.sources: list[Source] = []
        self.skipped: list[tuple[str, str]] = []
        self._misread: dict[File, EncodingError] = {}
        self._found: dict[Source, tuple[Path, Layout]] = {}

    def open(self, source: Source) -> AbstractContextManager[IO[bytes]]:
        """The source's bytes, decompressed but not decoded, or the text of a Word or PDF file."""
        if source.format not in CONVERTED_FORMATS:
            return self._open_file(source)
        if not (path := self._scratch / f"{source.checksum}.txt").exists():
            path.write_bytes(converted(source, self._open_file).encode(errors="surrogatepass"))
        return path.open("rb")

    def _open_file(self, source: Source) -> AbstractContextManager[IO[bytes]]:
        return open_content(self._found[source][0], source.name)

    def layout(self, source: Source) -> Layout:
        return self._found[source][1]

    def lines(self, source: Source) -> Iterator[str]:
        """Decoded, and without their ends."""
        for piece in cut(source, self.open(source), self.options, after_last_line):
            check_utf8(piece)
            yield from piece.data.decode().split("\n")[:-1]

    def lacks(self, location: str) -> bool:
        """Whether a file that was loaded from under these paths is gone, or empty."""
        if not (location + os.sep).startswith(self._roots):
            return False
        return (
            self._is_empty[location]
            if location in self._is_empty
            else not os.path.lexists(location)
        )

    def reading(self, sources: Iterable[Source]) -> AbstractContextManager[None]:
        """Within it, an error of encoding gives a remedy that suits all these sources."""
        return advising([(one, partial(self._open_file, one)) for one in sources], self.options)

    def batches(self, sources: Iterable[Source]) -> Iterator[Batch]:
        """The tokens of these sources, in the order given."""
        sources = list(sources)
        with self.reading(sources), _caution(is_needed=len({*map(self.layout, sources)}) > 1):
            for is_plain, group in groupby(sources, key=lambda one: one.format in PLAIN_FORMATS):
                if is_plain:
                    yield from parsed_batches(list(group), self.open, self.options)
                else:
                    yield from combine(self._annotated_batches(group), self.options.batch_size)

    def _annotated_batches(self, sources: Iterable[Source]) -> Iterator[Batch]:
        for layout, group in groupby(sources, key=self.layout):
            reader = FORMATS[layout.format]
            if reader.parse is None:
                tables = (token_tables.read(one, self.open, layout, self.options) for one in group)
                yield from assemble(chain.from_iterable(tables), layout.tagset or "")
                continue
            pieces = (cut(one, self.open(one), self.options, reader.find_cut) for one in group)
            blocks = glue(chain.from_iterable(pieces), layout, self.options.batch_size)
            yield from assemble(reader.parse(blocks), layout.tagset or "")

    def _add(
        self, files: Iterable[tuple[File, bytes]], loaded: Collection[str], *, is_alone: bool
    ) -> None:
        """Take files that came together, except those that only accompany the corpus."""
        found = list(filter(None, (self._recognise(*one, is_alone=is_alone) for one in files)))
        found = self._without(found, settle_doubts(found, self.options))
        if not (is_alone and all(one.file.is_named for one in found)):
            found = self._without(found, lists(found))
        for one in self._without(found, bystanders(found, self.options, self._first_texts)):
            file, options = one.file, self.options.of(one.file)
            if options.expected_format and one.layout.format in PLAIN_FORMATS:
                one.layout = recognise(file.name, head_of(file), options, insist=True)
            self._found[one.source] = file.path, settle(file.name, one.layout, options)
            if one.checksum not in loaded and (
                reason := why_unread(one.source, self.open, options)
            ):
                del self._found[one.source]
                self.skipped.append((file.name, reason))

    def _recognise(self, file: File, head: bytes, *, is_alone: bool) -> Found | None:
        self._is_empty[file.location] = not head.strip(b"\xef\xbb\xbf \t\r\n")
        options, is_asked_for = self.options.of(file), is_alone and file.is_named
        if _DOCUMENTATION.fullmatch(file.name.rpartition("/")[2]) and not is_asked_for:
            self.skipped.append((file.name, skips.DOCUMENTATION))
            return None
        insist = is_asked_for and options.expected_format is not None
        try:
            layout = token_tables.sniff_parquet(file, head)
            layout = layout or recognise(file.name, head, options, insist=insist)
        except NotCorpusData as refusal:
            self.skipped.append((file.name, str(refusal)))
            return None
        except EncodingError as error:
            self._misread[file] = error
            return None
        checksum, size = measure(file, head, limit_lines=layout.format in FORMATS)
        opening = head[:_OPENING].decode(options.encoding, "replace")
        return Found(file, layout, checksum, size, opening)

    def _without(self, found: list[Found], skipped: Iterable[tuple[Found, str]]) -> list[Found]:
        reasons = dict(skipped)
        self.skipped += [(one.file.name, reason) for one, reason in reasons.items()]
        return [one for one in found if one not in reasons]

    def _first_texts(self, table: Found) -> str | None:
        opener = partial(open_content, table.file.path, table.file.name)
        rows = islice(read_texts(table.source, lambda _: opener(), self.options), _FIRST_ROWS)
        try:
            return "\n".join(next(row.paragraphs, "")[:_OPENING] for row in rows).strip()
        except NoTextColumn:
            return None
        except InputError:  # it will be reported if the table is read
            return ""

    def _check_encodings(self) -> None:
        """Files that could not even be recognised in their encoding stop the load."""
        if self._misread:
            files: list[Content] = [(one, partial(self._open_file, one)) for one in self.sources]
            files += [(one, partial(open_content, one.path, one.name)) for one in self._misread]
            raise advice(next(iter(self._misread.values())), files, self.options)


@contextmanager
def _caution(*, is_needed: bool) -> Iterator[None]:
    """An option that mends one file would have its neighbours misread."""
    try:
        yield
    except InputError as error:
        if is_needed and _FORCING.search(error.problem):
            error.add_note(
                "An option holds for all the files. If they differ, load this one alone."
            )
        raise


@contextmanager
def find_sources(
    paths: Iterable[str | os.PathLike[str]],
    options: ReadOptions | None = None,
    loaded: Iterable[tuple[str | None, str]] = (),
    metadata: Path | None = None,
) -> Iterator[Listing]:
    """List the sources in files, folders and archives. They can be read until the block ends.

    `loaded` has the location and checksum of each file that a database holds. To find no source is
    an error, unless one of those has gone from there. The table of `metadata` may lie among the
    texts, and is neither one of them nor skipped.
    """
    given = sorted(map(Path, paths))
    loaded = list(loaded)
    table = metadata and str(metadata.resolve())
    with scratch_folder() as scratch:
        listing = Listing(given, options or ReadOptions(), scratch)
        walker = Walker(scratch, listing.skipped)
        folders = [[path] for path in filter(os.path.isdir, given)]
        # Files come first, so that one that is named is read even if its folder would skip it.
        for together in [list(filterfalse(os.path.isdir, given)), *folders]:
            found: Iterable[tuple[File, bytes]] = chain.from_iterable(map(walker.walk, together))
            found = (one for one in found if one[0].location != table or one[0].is_named)
            with _caution(is_needed=len(given) > 1 or bool(folders)):
                listing._add(
                    found, {checksum for _, checksum in loaded}, is_alone=len(together) == 1
                )
        listing.sources = sorted(listing._found, key=lambda source: (source.name, source.checksum))
        listing.skipped.sort()
        listing._check_encodings()
        if not listing.sources and not any(place and listing.lacks(place) for place, _ in loaded):
            raise _nothing_found(given, listing.skipped)
        yield listing


def _nothing_found(paths: list[Path], skipped: list[tuple[str, str]]) -> PvduckError:
    shown = sorted(skipped, key=lambda one: not skips.loses_text(one[1]))[:5]
    reasons = "; ".join(f"{name}: {reason}" for name, reason in shown) or "it has no visible files"
    more = f"; and {len(skipped) - len(shown):,} more" if len(skipped) > len(shown) else ""
    advised = any(skips.loses_text(reason) for _, reason in shown)
    return InputError(
        ", ".join(map(str, paths[:3])),
        f"found no corpus data ({reasons}{more}).{'' if advised else ' Check the path.'}",
    )
