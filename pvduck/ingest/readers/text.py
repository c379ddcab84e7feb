"""Files of prose, and the text column of a table, as documents and paragraphs."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import IO

from pvduck import limits
from pvduck.errors import InputError, warn, warn_of
from pvduck.ingest.readers import skips
from pvduck.ingest.readers.blocks import check_utf8, cut
from pvduck.ingest.readers.documents import page_encoding
from pvduck.ingest.readers.encodings import EncodingError
from pvduck.ingest.readers.english import is_foreign, why_not_prose
from pvduck.ingest.readers.frame import Source
from pvduck.ingest.readers.office import excel_records, too_large, word_text
from pvduck.ingest.readers.options import (
    CONVERTED_FORMATS,
    DOCUMENT_FORMATS,
    TABLE_FORMATS,
    ReadOptions,
)
from pvduck.ingest.readers.paragraphs import clean, paragraphs
from pvduck.ingest.readers.pdf import pdf_pages
from pvduck.ingest.readers.records import csv_records, json_records
from pvduck.ingest.readers.streams import COMPRESSION_SUFFIX
from pvduck.ingest.readers.subtitles import subtitle_text
from pvduck.ingest.readers.webpages import html_text
from pvduck.text import counted, first_few

Opener = Callable[[Source], AbstractContextManager[IO[bytes]]]

LONGEST_ATTRIBUTE = 1_000  # characters
_NAME_COLUMNS = ("document", "doc_id", "id")
_OCR = "To add their text, run OCR, as with ocrmypdf"


@dataclass(frozen=True)
class Text:
    """A document before it is parsed. Its paragraphs are read on demand, and only once."""

    name: str
    attributes: dict[str, str]
    paragraphs: Iterator[str]


def read_texts(source: Source, opener: Opener, options: ReadOptions) -> Iterator[Text]:
    """A file of prose is one document, and so is each row of a table that is in English."""
    if source.format in TABLE_FORMATS:
        yield from (text for text, is_english in _rows(source, opener, options) if is_english)
    else:
        chunks = _prose(source, opener, options)
        yield Text(_file_name(source), {}, paragraphs(chunks, is_wrapped=source.format == "pdf"))


def check_texts(sources: Iterable[Source], opener: Opener, options: ReadOptions) -> None:
    """Find a bad byte or row now, rather than after hours of parsing, and name skipped rows."""
    empty: Counter[str] = Counter()
    foreign: dict[str, list[str]] = defaultdict(list)
    for source in sources:
        if source.format in ("text", "html", "srt", "vtt"):
            deque(_prose(source, opener, options), maxlen=0)
        elif source.format in TABLE_FORMATS:
            for text, is_english in _rows(source, opener, options):
                if not is_english:
                    foreign[source.format].append(text.name)
                elif not any(text.paragraphs):
                    empty[source.name] += 1
    if empty:
        files = first_few([name for name, _ in empty.most_common()], 3)
        warn(f"Skipped {counted(empty.total(), 'row')} with no text, in {files}.")
    for kind, names in foreign.items():
        warn_of(names, f"Skipped rows that are not in English; --input-format {kind} keeps them")


def why_unread(source: Source, opener: Opener, options: ReadOptions) -> str | None:
    """The reason to skip a file whose text only a library can show. A damaged one is an error."""
    if source.format not in DOCUMENT_FORMATS:
        return None
    try:
        text = "".join(_prose(source, opener, options))
    except EncodingError:  # check_texts reports it, with a remedy that suits all the files
        return None
    except skips.NotCorpusData as refusal:
        return str(refusal)
    if not text.strip():
        return skips.NO_TEXT
    return None if options.format else why_not_prose(text)


def converted(source: Source, opener: Opener) -> str:
    """The text of a Word or PDF file. For these, the opener of `read_texts` gives it in UTF-8."""
    data = _whole(source, opener)
    if source.format == "docx":
        return word_text(source.name, data)
    pages = pdf_pages(source.name, data)
    pictures = [str(number) for number, page in enumerate(pages, 1) if page is None]
    if pictures and not any(pages):
        raise skips.NotCorpusData(f"scanned pages, with no text. {_OCR}")
    warn_of(pictures, f"{source.name} has pages that are only pictures. {_OCR}")
    return "\n".join(filter(None, pages))


def _prose(source: Source, opener: Opener, options: ReadOptions) -> Iterable[str]:
    if source.format == "text":
        return _chunks(source, opener, options)
    if source.format in CONVERTED_FORMATS:
        with opener(source) as stream:
            return [stream.read().decode(errors="surrogatepass")]
    name, data = source.name, _whole(source, opener)
    if source.format == "html":
        options = replace(options, encoding=page_encoding(data, options.of(source).encoding))
        return [html_text(name, _chunks(source, opener, options))]
    return [subtitle_text(name, "".join(_chunks(source, opener, options)), source.format)]


def _rows(source: Source, opener: Opener, options: ReadOptions) -> Iterator[tuple[Text, bool]]:
    """Each row, and whether it passes for English."""

    def read_lines() -> Iterator[str]:
        return _lines(source.name, _chunks(source, opener, options))

    if source.format == "csv":
        records = csv_records(source.name, read_lines, options.text_column)
    elif source.format == "xlsx":
        records = excel_records(source.name, _whole(source, opener), options.text_column)
    else:
        records = json_records(source.name, read_lines(), options.text_column)
    file_name = _file_name(source)
    for number, (text, columns) in enumerate(records, 1):
        values = ((key, clean(value)[:LONGEST_ATTRIBUTE]) for key, value in columns.items())
        attributes = {key: value for key, value in values if key and value}
        name = next(filter(None, map(attributes.get, _NAME_COLUMNS)), f"{file_name}#{number}")
        body = paragraphs([text.replace("\r\n", "\n").replace("\r", "\n")])
        yield Text(name, attributes, body), bool(options.format) or not is_foreign(text)


def _file_name(source: Source) -> str:
    return clean(COMPRESSION_SUFFIX.sub("", source.name))


def _whole(source: Source, opener: Opener) -> bytes:
    if source.size > limits.MAX_DOCUMENT_BYTES:
        raise too_large(source.name, limits.MAX_DOCUMENT_BYTES)
    with opener(source) as stream:
        return stream.read(source.size)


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
