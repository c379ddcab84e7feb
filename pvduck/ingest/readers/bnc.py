"""XML with tagged words: TEI, the BNC (C5 tags, in <s>) and the BNC2014 (C6 tags, in <u>)."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from xml.parsers import expat

import polars as pl

from pvduck import limits
from pvduck.errors import InputError
from pvduck.ingest.readers import markup
from pvduck.ingest.readers.blocks import Block, Element, Mark, Parsed, Piece, check_utf8
from pvduck.ingest.readers.layout import Layout, Sample, examples, guess_tagset

_TAG_ATTRIBUTES = ("c5", "pos", "xpos", "type", "ana")
_UPOS = re.compile(r"UPosTag=(\w+)")
_SENTENCE = re.compile(r"<s[\s>]")

_TOKENS = ("w", "c", "pc")
_TEXTS = ("bncDoc", "TEI", "TEI.2")
_HEADERS = ("teiHeader", "header")
_ENCLOSING = {*_TEXTS, *_HEADERS, "p", "u", "seg"}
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
        "upos": pl.String,
        "head": pl.Int32,
        "relation": pl.String,
    }
)
_WIDTH = len(_SCHEMA)
_LINE, _BREAKS, _SPACE_AFTER, _HEAD = map(
    _SCHEMA.names().index, ("line", "breaks", "space_after", "head")
)
_UNCHOSEN = (["choice", "sic"], ["choice", "orig"], ["choice", "abbr"])

Attributes = dict[str, str]
# Row after row in one list. With a list for each, Python would spend its time collecting garbage.
Cells = list[Any]


def sniff(sample: Sample) -> Layout | None:
    text = sample.text
    if not text.lstrip().startswith("<"):
        return None
    start = text.find("<w ")
    words = text[start : start + 8000] if start >= 0 else ""
    attribute, tags = _tags_in(words)
    universal = _UPOS.findall(words)
    is_bnc1994 = attribute == "c5" or (not tags and "<bncDoc" in text)
    if not (tags or universal or is_bnc1994 or sample.is_forced):
        return None
    tagset = guess_tagset(tags) if tags or not universal else None
    return Layout(
        "bnc",
        "c5" if is_bnc1994 else tagset or ("upos" if universal else None),
        columns=(attribute,),
        splits_at_punctuation=not is_bnc1994 and not _SENTENCE.search(text),
        marks_spacing=is_bnc1994 or " join=" in words,
        is_transcoded=not sample.options.is_utf8,
        tags=examples(tags),
    )


def _tags_in(words: str) -> tuple[str, list[str]]:
    """The attribute of <w> that holds the tags, and its values."""
    for name in _TAG_ATTRIBUTES:
        tags = re.findall(rf"""<w\s[^<>]*?\b{name}=["']#?([^"'<>]*)""", words)
        if tags and (name in ("c5", "pos") or guess_tagset(tags)):
            return name, tags
    return "pos", []


def parse(blocks: Iterable[Block]) -> Iterator[Parsed]:
    for block in blocks:
        cells: Cells = []
        marks: list[Mark] = []
        for piece, first_line in zip(block.pieces, block.first_lines, strict=True):
            if piece.first_line == 1:
                reader = _Reader(piece.source.name, block.layout)
            reader.feed(piece, first_line, cells, marks)
        frame = pl.DataFrame({name: cells[n::_WIDTH] for n, name in enumerate(_SCHEMA)}, _SCHEMA)
        yield Parsed(
            block, frame if block.layout.marks_spacing else frame.drop("space_after"), marks
        )


class _Reader:
    """Follows one file's elements, and adds a row for each word."""

    def __init__(self, name: str, layout: Layout) -> None:
        self._name = name
        self._tag_attribute = layout.columns[0]
        self._marks_sentences = not layout.splits_at_punctuation
        self._open: list[str] = []
        self._divisions: list[int] = []  # the depth of each open element that is a document
        self._speakers: dict[str, Attributes] = {}
        self._sentence: int | None = None  # the first cell of the open <s>
        self._positions: dict[str, int] = {}  # of its words, by their ids
        self._held: Cells = []
        self._links_syntax = self._has_words = False
        self._word_depth = 0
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

    def feed(self, piece: Piece, first_line: int, cells: Cells, marks: list[Mark]) -> None:
        self._cells, self._marks = cells, marks
        self._line, self._shift = first_line, first_line - piece.first_line
        if self._sentence is not None:
            self._sentence = len(cells)
        self._held[_LINE::_WIDTH] = [first_line] * (len(self._held) // _WIDTH)
        cells += self._held
        try:
            self._parser.Parse(piece.data, piece.is_last)
        except (expat.ExpatError, LookupError, ValueError) as error:
            check_utf8(piece)
            cause = str(error).partition(": line")[0]
            raise self._error(
                f"the XML is not well-formed ({cause}). Correct it or, if the file was cut short, "
                "copy it again."
            ) from None
        # The parse comes at the end of a sentence, so its words wait for that.
        start = len(cells) if self._sentence is None else self._sentence
        self._held, cells[start:] = cells[start:], []
        if len(self._held) > limits.MAX_SENTENCE_TOKENS * _WIDTH:
            cells += self._held
            self._held, self._sentence = [], None
        self._fed += len(piece.data)
        if not piece.is_last and self._fed - self._parser.CurrentByteIndex > limits.MAX_LINE_BYTES:
            raise self._error(
                f"this tag is longer than the limit of {limits.MAX_LINE_BYTES >> 20} MiB. Close it."
            )

    @property
    def _row(self) -> int:
        """The number of the next one."""
        return len(self._cells) // _WIDTH

    def _start(self, element: str, attributes: Attributes) -> None:
        self._open.append(element)
        if (depth := len(self._open)) > limits.MAX_DEPTH:
            raise self._error(
                f"elements are nested deeper than the limit of {limits.MAX_DEPTH:,}. Close them."
            )
        if element == "w" or (element in _TOKENS and self._word is None):
            self._word, self._word_depth = attributes, depth
            self._text.clear()
        elif self._word is None:
            self._text.clear()
            self._start_structure(element, attributes)

    def _start_structure(self, element: str, attributes: Attributes) -> None:
        if element == "s":
            self._sentence, self._positions = len(self._cells), {}
        elif self._sentence is None:
            self._start_division(element, attributes)
        if element in _BREAKING:
            self._breaks = True
            self._line = max(self._line, self._parser.CurrentLineNumber + self._shift)
        elif element == "mw":
            # The words of "of course" take its tag. Those of "in front of" keep theirs, as in
            # other tagsets, and are joined later. Only the "out" of "out of" must be no particle.
            self._unit_tag = attributes.get("c5")
        elif element == "unclear":
            self._is_heard = False
        elif element == "linkGrp":
            roles = attributes.get("targFunc", "")
            self._links_syntax = roles.startswith("head") or "SYN" in attributes.get("type", "")
        elif element == "link" and self._links_syntax:
            self._link(attributes)
        elif element == "person" and "xml:id" in attributes:
            name = attributes.pop("xml:id")
            self._speakers[name] = {f"speaker_{key}": one for key, one in attributes.items()}
        elif element in _MODES:
            self._describe("mode", _MODES[element])
            self._describe("type", attributes.get("type", ""))
        elif element == "creation":
            self._describe("date", attributes.get("date", "").removeprefix("0000"))

    def _start_division(self, element: str, attributes: Attributes) -> None:
        around = _ENCLOSING.intersection(self._open[:-1])
        if element in _TEXTS or (element == "text" and around.isdisjoint(_TEXTS)):
            self._described.clear()
            self._has_words, is_document = False, True
        elif "bncDoc" in around:  # its <div> is any stretch under a heading
            is_document = element == "u" and bool(attributes)
        else:
            is_block = self._marks_sentences and around.issubset(_TEXTS)
            is_document = around.isdisjoint(_HEADERS) and markup.is_division(
                element.lower(), attributes, holds_sentences=is_block
            )
        if is_document or element == "corpus":
            own = self._speakers.get(attributes.get("who", "").lstrip("#"), {}) | attributes
            self._marks.append(markup.opening(self._row, element.lower(), own, is_document))
            self._divisions.append(len(self._open))

    def _link(self, attributes: Attributes) -> None:
        """As in <link ana="ud-syn:compound_prt" target="#head #word"/>. A root hangs on its <s>."""
        ends = [
            self._positions.get(end.lstrip("#"), 0) for end in attributes.get("target", "").split()
        ]
        label = re.split("[:#]", attributes.get("ana", ""), maxsplit=1)[-1].replace("_", ":")
        if self._sentence is not None and len(ends) == 2 and ends[1] and label:
            end = self._sentence + ends[1] * _WIDTH
            self._cells[end - _WIDTH + _HEAD : end] = ends[0], label

    def _end(self, element: str) -> None:
        depth = len(self._open)
        self._open.pop()
        if self._word is None:
            self._end_structure(element)
            if self._divisions[-1:] == [depth]:
                self._divisions.pop()
                self._marks.append(Element(self._row, False, element=element.lower(), closes=True))
        elif depth == self._word_depth:
            word, self._word = self._word, None
            if "choice" not in self._open or self._open[-2:] not in _UNCHOSEN:
                self._add(element, word, "".join(self._text))

    def _add(self, element: str, word: Attributes, text: str) -> None:
        """The parts of a contraction are empty elements, with their form as `norm`."""
        if not (form := text.strip() or word.get("norm")):
            return
        tag = word.get("c5") or word.get("pos") or word.get(self._tag_attribute, "").lstrip("#")
        if self._unit_tag and (self._unit_tag != "PRP" or form.lower() in ("out", "off")):
            tag = self._unit_tag
        upos = None if tag or element == "w" else "PUNCT"
        if "msd" in word and (universal := _UPOS.search(word["msd"])):
            upos = universal[1]
        cells, join = self._cells, word.get("join")
        space_after = text[-1:] == " " if "c5" in word else join not in ("right", "both")
        if join in ("left", "both") and len(cells) > (self._sentence or 0):
            cells[_SPACE_AFTER - _WIDTH] = False
        lemma = word.get("hw") or word.get("lemma")
        cells += self._line, form, tag or None, lemma, self._breaks, space_after, upos, None, None
        self._breaks, self._is_heard, self._has_words = form == "--UNCLEARWORD", True, True
        if "xml:id" in word and self._sentence is not None:
            self._positions[word["xml:id"]] = (len(cells) - self._sentence) // _WIDTH

    def _end_sentence(self) -> None:
        """The heads of a parse count across a gap."""
        first, cells = self._sentence or 0, self._cells
        if self._positions and any(head is not None for head in cells[first + _HEAD :: _WIDTH]):
            for cell in range(first + _WIDTH + _BREAKS, len(cells), _WIDTH):
                cells[cell] = False
        self._sentence, self._positions = None, {}

    def _end_structure(self, element: str) -> None:
        if element == "s":
            self._end_sentence()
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
        if value and key not in self._described and not self._has_words:
            self._described.add(key)
            self._marks.append(Mark(self._row, False, attributes={key: value}))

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
