"""The XML of the BNC (C5 tags, in <s>) and of the BNC2014 (C6 tags, in <u>)."""

import re
from collections.abc import Iterable, Iterator
from xml.parsers import expat

import polars as pl

from pvduck import limits
from pvduck.errors import InputError
from pvduck.ingest.readers.blocks import Block, Mark, Parsed, Piece, check_utf8
from pvduck.ingest.readers.layout import Layout, Sample, examples, guess_tagset

_C5_TAG = re.compile(r"""<w\s[^<>]*?\bc5=["']([^"'<>]*)""")
_POS_TAG = re.compile(r"""<w\s[^<>]*?\bpos=["']([^"'<>]*)""")
_SENTENCE = re.compile(r"<s[\s>]")

_BREAKING = {"s", "u", "p", "head", "item", "gap"}
_HEADER_FIELDS = {"classCode": "genre", "title": "title", "author": "author"}
_MODES = {"wtext": "written", "stext": "spoken"}
_SCHEMA = pl.Schema(
    {
        "line": pl.Int64,
        "form": pl.String,
        "tag": pl.String,
        "lemma": pl.String,
        "breaks": pl.Boolean,
        "space_after": pl.Boolean,
    }
)

Attributes = dict[str, str]


def sniff(sample: Sample) -> Layout | None:
    text = sample.text
    if not text.lstrip().startswith("<"):
        return None
    start = text.find("<w ")
    words = text[start : start + 8000] if start >= 0 else ""
    c5_tags = _C5_TAG.findall(words)
    tags = c5_tags or _POS_TAG.findall(words)
    is_bnc1994 = bool(c5_tags) or (not tags and "<bncDoc" in text)
    if not (tags or is_bnc1994 or sample.is_forced):
        return None
    return Layout(
        "bnc",
        "c5" if is_bnc1994 else guess_tagset(tags),
        splits_at_punctuation=not is_bnc1994 and not _SENTENCE.search(text),
        marks_spacing=is_bnc1994,
        is_transcoded=not sample.options.is_utf8,
        tags=examples(tags),
    )


def parse(blocks: Iterable[Block]) -> Iterator[Parsed]:
    for block in blocks:
        rows: list[tuple[object, ...]] = []
        marks: list[Mark] = []
        for piece, first_line in zip(block.pieces, block.first_lines, strict=True):
            if piece.first_line == 1:
                reader = _Reader(piece.source.name, block.layout)
            reader.feed(piece, first_line, rows, marks)
        frame = pl.DataFrame(rows, _SCHEMA, orient="row")
        yield Parsed(
            block, frame if block.layout.marks_spacing else frame.drop("space_after"), marks
        )


class _Reader:
    """Follows one file's elements, and adds a row for each word."""

    def __init__(self, name: str, layout: Layout) -> None:
        self._name = name
        self._open: list[str] = []
        self._text: list[str] = []
        self._word: Attributes | None = None
        self._unit_tag: str | None = None
        self._described: set[str] = set()
        self._breaks, self._is_heard = True, False
        self._fed = 0
        self._parser = parser = expat.ParserCreate("utf-8" if layout.is_transcoded else None)
        parser.buffer_text = True
        parser.CharacterDataHandler = self._text.append
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.StartDoctypeDeclHandler = self._check_doctype
        parser.SkippedEntityHandler = self._refuse_entity

    def feed(
        self, piece: Piece, first_line: int, rows: list[tuple[object, ...]], marks: list[Mark]
    ) -> None:
        self._rows, self._marks = rows, marks
        self._line, self._shift = first_line, first_line - piece.first_line
        try:
            self._parser.Parse(piece.data, piece.is_last)
        except (expat.ExpatError, LookupError, ValueError) as error:
            check_utf8(piece)
            cause = str(error).partition(": line")[0]
            raise self._error(
                f"the XML is not well-formed ({cause}). Correct it or, if the file was cut short, "
                "copy it again."
            ) from None
        self._fed += len(piece.data)
        if not piece.is_last and self._fed - self._parser.CurrentByteIndex > limits.MAX_LINE_BYTES:
            raise self._error(
                f"this tag is longer than the limit of {limits.MAX_LINE_BYTES >> 20} MiB. Close it."
            )

    def _start(self, element: str, attributes: Attributes) -> None:
        self._open.append(element)
        if len(self._open) > limits.MAX_DEPTH:
            raise self._error(
                f"elements are nested deeper than the limit of {limits.MAX_DEPTH:,}. Close them."
            )
        if element == "w" or element == "c":
            self._word = attributes
            self._text.clear()
        elif self._word is None:
            self._text.clear()
            self._start_structure(element, attributes)

    def _start_structure(self, element: str, attributes: Attributes) -> None:
        if element in _BREAKING:
            self._breaks = True
            self._line = max(self._line, self._parser.CurrentLineNumber + self._shift)
        elif element == "mw":
            # The words of "of course" take its tag. Those of "in front of" keep theirs, as in
            # other tagsets, and are joined later. Only the "out" of "out of" must be no particle.
            self._unit_tag = attributes.get("c5")
        elif element == "unclear":
            self._is_heard = False
        elif element == "bncDoc" or (element == "text" and "bncDoc" not in self._open):
            name = attributes.pop("xml:id", None) or attributes.pop("id", None)
            own = {key: value for key, value in attributes.items() if not key.startswith("xml")}
            self._marks.append(Mark(len(self._rows), True, name, own))
            self._described.clear()
        elif element in _MODES:
            self._describe("mode", _MODES[element])
            self._describe("type", attributes.get("type", ""))
        elif element == "creation":
            self._describe("date", attributes.get("date", "").removeprefix("0000"))

    def _end(self, element: str) -> None:
        self._open.pop()
        word = self._word
        if word is None:
            self._end_structure(element)
        elif element == "w" or element == "c":
            self._word = None
            text = "".join(self._text)
            form = text.strip()
            if form:
                keeps_tag = self._unit_tag == "PRP" and form.lower() not in ("out", "off")
                tag = (not keeps_tag and self._unit_tag) or word.get("c5") or word.get("pos")
                lemma = word.get("hw") or word.get("lemma")
                self._rows.append((self._line, form, tag, lemma, self._breaks, text[-1] == " "))
                self._breaks, self._is_heard = form == "--UNCLEARWORD", True

    def _end_structure(self, element: str) -> None:
        # An <unclear> with words in it is a transcriber's guess. An empty one is a gap.
        if element in _BREAKING or (element == "unclear" and not self._is_heard):
            self._breaks = True
        elif element == "mw":
            self._unit_tag = None
        elif element in _HEADER_FIELDS:
            self._describe(_HEADER_FIELDS[element], "".join(self._text))
        elif self._open[-1:] == ["header"]:
            self._describe(element, "".join(self._text))
        self._text.clear()

    def _describe(self, key: str, text: str) -> None:
        value = " ".join(text.split())
        if value and key not in self._described:
            self._described.add(key)
            self._marks.append(Mark(len(self._rows), False, attributes={key: value}))

    def _check_doctype(self, *declaration: object) -> None:
        has_internal_subset = declaration[-1]
        if has_internal_subset:
            raise self._error(
                "the DOCTYPE has declarations of its own, which could expand without limit. "
                "Remove them, and write any entities out."
            )

    def _refuse_entity(self, entity: str, is_parameter: int) -> None:
        raise self._error(
            f"the entity &{entity[:40]}; is not defined. Write its character instead."
        )

    def _error(self, problem: str) -> InputError:
        return InputError(self._name, problem, self._parser.CurrentLineNumber)
