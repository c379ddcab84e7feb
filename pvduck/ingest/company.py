"""Judge files by those that came with them: what a doubtful one is, and which are no corpus."""

import os
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from pvduck.ingest.readers import skips
from pvduck.ingest.readers.doubt import fits, is_doubtful
from pvduck.ingest.readers.files import File, head_of
from pvduck.ingest.readers.formats import FORMATS
from pvduck.ingest.readers.frame import Source
from pvduck.ingest.readers.layout import Layout, most
from pvduck.ingest.readers.options import DOCUMENT_FORMATS, TABLE_FORMATS, ReadOptions
from pvduck.ingest.readers.recognise import promised_format, recognise, sample_of
from pvduck.ingest.readers.skips import NotCorpusData

MANY = 3  # files
_SHORT = 4096  # bytes, in which every tag may belong to two tagsets
_SHORTEST_LIST = 20  # words
_SENTENCE = re.compile(r"(?:[A-Za-z]+[,.]? ){4}[A-Za-z]")
_RUNNING = re.compile(r"\S+ \S+ \S+ \S|\w \w+[.!?]")
_ANNOTATED, _PROSE, _TABLE = "annotated files", "plain text", "tables"


@dataclass(eq=False)
class Found:
    """A file that pvduck could read."""

    file: File
    layout: Layout
    checksum: str
    size: int
    opening: str  # its first characters

    @property
    def source(self) -> Source:
        file = self.file
        return Source(file.name, file.location, self.checksum, self.size, self.layout.format)

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.file.location)

    @property
    def stem(self) -> str:
        return posixpath.basename(self.file.name).partition(".")[0]

    @property
    def kind(self) -> str:
        if self.layout.format in FORMATS:
            return _ANNOTATED
        return _TABLE if self.layout.format in TABLE_FORMATS else _PROSE


def settle_doubts(found: list[Found], options: ReadOptions) -> Iterator[tuple[Found, str]]:
    """Give doubtful files the layout of the many. Yields those that prove unreadable, and why."""
    folders = defaultdict(list)
    for one in found:
        folders[one.folder].append(one)
    overall = _usual_layout(found)
    for neighbours in folders.values():
        if usual := _usual_layout(neighbours) or overall:
            for one in neighbours:
                try:
                    one.layout = _layout_among(usual, one, options)
                except NotCorpusData as refusal:
                    yield one, str(refusal)


def _usual_layout(found: list[Found]) -> Layout | None:
    layouts = Counter(one.layout for one in found if not is_doubtful(one.layout))
    kinds = Counter((layout.format, layout.tagset) for layout in layouts.elements())
    for kind, count in kinds.most_common(1):
        if count >= MANY and 2 * count > kinds.total():
            return next(one for one, _ in layouts.most_common() if (one.format, one.tagset) == kind)
    return None


def _layout_among(usual: Layout, one: Found, options: ReadOptions) -> Layout:
    file, own = one.file, one.layout
    options = options.of(file)
    if usual.format == "text":
        if not is_doubtful(own) or options.expected_format or promised_format(file.name):
            return own
        if own.format == "tagged" and one.size >= _SHORT:  # too many slashes to be chance
            raise NotCorpusData(
                "paths, or words with unknown tags. If it is prose, load it by itself with "
                "--input-format text"
            )
        return recognise(file.name, head_of(file), options, is_untagged=True)
    is_unlike = own.tagset != usual.tagset or is_doubtful(own)
    may_be_alike = own.format in (usual.format, "text") or is_doubtful(own)
    if not (is_unlike and may_be_alike and one.size < _SHORT):
        return own
    if not fits(usual, sample_of(file.name, head_of(file), options)):
        return own
    is_same_shape = (own.format, own.columns) == (usual.format, usual.columns)
    return replace(own, tagset=usual.tagset) if is_same_shape else usual


def lists(found: list[Found]) -> Iterator[tuple[Found, str]]:
    """Stop words, and the genres of the files, lie beside many a corpus."""
    locations = {one.file.location for one in found}
    for one in (one for one in found if one.layout.format == "text"):
        rows = list(filter(None, map(str.split, one.opening.splitlines())))
        firsts = {row[0] for row in rows}
        if 10 * len(firsts) < 9 * len(rows) or any(row[-1][-1] in ".!?" for row in rows):
            continue
        paths = (f"{one.folder}/{word}" for word in firsts if not word.isdigit())
        if len(rows) > 1 and most(path in locations or os.path.isfile(path) for path in paths):  # noqa: PTH113
            yield one, skips.FILE_LIST
        elif len(rows) >= _SHORTEST_LIST and all(len(row) == 1 for row in rows):
            yield one, skips.WORD_LIST


def bystanders(
    found: list[Found], options: ReadOptions, first_texts: Callable[[Found], str | None]
) -> Iterator[tuple[Found, str]]:
    """Notes and raw copies beside annotated files, and metadata beside texts, each with the reason.

    What outweighs the files of a better kind is no note on them, and stays. `first_texts` gives
    the start of a table's column of text, or None if it has none.
    """
    tables = [one for one in found if one.kind == _TABLE and not one.file.is_named]
    texts = {one: first_texts(one) for one in tables if len(found) > 1}
    textless = {one for one, text in texts.items() if text is None}
    if len(texts) < len(found) and not options.text_column:  # "Body" may hold "Lower house"
        textless |= {one for one, text in texts.items() if text and not _RUNNING.search(text)}
    if len(textless) < len(found):  # otherwise the reader says which column it lacks
        yield from ((one, _about_table(one, options)) for one in textless)
        found = [one for one in found if one not in textless]
    kept: list[Found] = []
    for kind in (_ANNOTATED, *((_TABLE, _PROSE) if options.text_column else (_PROSE, _TABLE))):
        group = [one for one in found if one.kind == kind]
        if kept:
            # A copy shares its stem with its original, but not with talk.1.txt to talk.20.txt.
            stems, own = (Counter(one.stem for one in files) for files in (kept, group))
            others = [one for one in group if own[one.stem] > stems[one.stem]]
            is_unwanted = options.expected_format or (options.text_column and kind == _PROSE)
            staying = set(others) if not is_unwanted and _outweighs(others, kept) else set()
            staying |= {one for one in group if one.file.is_named}
            reason = f"{kind} beside {kept[0].kind}. To load such a file, name the file itself"
            yield from ((one, reason) for one in group if one not in staying)
            group = [one for one in group if one in staying]
        kept += group


def _about_table(table: Found, options: ReadOptions) -> str:
    if table.layout.format in ("csv", "jsonl") and not _SENTENCE.search(table.opening):
        return skips.METADATA
    return (
        f"a table with no text in a column {options.text_column or 'text'!r}. If it holds text, "
        "load the table by itself and name the column with --text-column"
    )


def _weight(one: Found) -> float:
    """Roughly its bytes of text. A PDF, such as a corpus's manual, is mostly something else."""
    return one.size / 20 if one.layout.format in DOCUMENT_FORMATS else one.size


def _outweighs(these: list[Found], those: list[Found]) -> bool:
    is_larger = sum(map(_weight, these)) > sum(map(_weight, those))
    return is_larger or len(these) > MANY * len(those)
