"""Plain text, and a text column of CSV or JSON Lines, as documents and paragraphs."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from typing import IO

from pvduck import limits
from pvduck.errors import InputError, warn
from pvduck.ingest.readers.blocks import check_utf8, cut
from pvduck.ingest.readers.frame import Source
from pvduck.ingest.readers.options import ReadOptions
from pvduck.ingest.readers.paragraphs import clean, paragraphs
from pvduck.ingest.readers.records import csv_records, json_records
from pvduck.ingest.readers.streams import COMPRESSION_SUFFIX
from pvduck.text import counted, first_few

Opener = Callable[[Source], AbstractContextManager[IO[bytes]]]

LONGEST_ATTRIBUTE = 1_000  # characters
_NAME_COLUMNS = ("document", "doc_id", "id")


@dataclass(frozen=True)
class Text:
    """A document before it is parsed. Its paragraphs are read on demand, and only once."""

    name: str
    attributes: dict[str, str]
    paragraphs: Iterator[str]


def read_texts(source: Source, opener: Opener, options: ReadOptions) -> Iterator[Text]:
    """A file of prose is one document, and so is each row of a table."""
    file_name = clean(COMPRESSION_SUFFIX.sub("", source.name))
    read_chunks = partial(_chunks, source, opener, options)
    if source.format == "text":
        yield Text(file_name, {}, paragraphs(read_chunks()))
        return

    def read_lines() -> Iterator[str]:
        return _lines(source.name, read_chunks())

    if source.format == "csv":
        records = csv_records(source.name, read_lines, options.text_column)
    else:
        records = json_records(source.name, read_lines(), options.text_column)
    for number, (text, columns) in enumerate(records, 1):
        values = ((key, clean(value)[:LONGEST_ATTRIBUTE]) for key, value in columns.items())
        attributes = {key: value for key, value in values if key and value}
        name = next(filter(None, map(attributes.get, _NAME_COLUMNS)), f"{file_name}#{number}")
        yield Text(name, attributes, paragraphs([text.replace("\r\n", "\n").replace("\r", "\n")]))


def check_texts(sources: Iterable[Source], opener: Opener, options: ReadOptions) -> None:
    """Find a bad byte or row now, rather than after hours of parsing, and count the empty rows."""
    empty: Counter[str] = Counter()
    for source in sources:
        if source.format == "text":
            deque(_chunks(source, opener, options), maxlen=0)
        else:
            texts = read_texts(source, opener, options)
            empty.update(source.name for text in texts if not any(text.paragraphs))
    if empty:
        files = first_few([name for name, _ in empty.most_common()], 3)
        warn(f"Skipped {counted(empty.total(), 'row')} with no text, in {files}.")


def _chunks(source: Source, opener: Opener, options: ReadOptions) -> Iterator[str]:
    options = replace(options, batch_size=limits.MEBIBYTE // 4)
    for piece in cut(source, opener(source), options, _before_last_character):
        check_utf8(piece)
        yield piece.data.decode()


def _before_last_character(data: bytes) -> int:
    """A whole book may be on one line, so cut anywhere but inside a character or a CRLF."""
    starts = (i for i in range(len(data))[:-5:-1] if data[i] & 0xC0 != 0x80)
    return next(starts, len(data))


def _lines(name: str, chunks: Iterable[str]) -> Iterator[str]:
    rest, number = "", 1
    for chunk in chunks:
        *lines, rest = (rest + chunk).split("\n")
        yield from (line + "\n" for line in lines)
        number += len(lines)
        if len(rest) > limits.MAX_LINE_BYTES:
            raise InputError(
                name,
                f"this row is longer than the limit of {limits.MAX_LINE_BYTES // limits.MEBIBYTE} "
                "MiB. Divide it, or save its text as a .txt file.",
                number,
            )
