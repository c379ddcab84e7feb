"""The one function that parses, wherever it runs. Text comes in, and CoNLL-U goes out."""

from collections.abc import Iterator
from typing import NamedTuple

from pvduck.ingest.parsing.capitals import in_ordinary_case
from pvduck.ingest.parsing.model import Model, pipeline
from pvduck.ingest.readers.spacy_tokens import Token, sentences_of


class Paragraph(NamedTuple):
    comments: str  # the lines that open a document, if the paragraph is its first
    text: str


def parse(model: Model, parts: list[list[Paragraph]]) -> list[bytes]:
    """Each part is parsed apart, so that not even rounding depends on what came with it."""
    return [_parse_part(model, part) for part in parts]


def _parse_part(model: Model, part: list[Paragraph]) -> bytes:
    docs = pipeline(model).parse([in_ordinary_case(one.text) for one in part])
    lines = []
    for paragraph, doc in zip(part, docs, strict=True):
        lines.append(paragraph.comments)
        for sentence in sentences_of(doc, paragraph.text):
            lines += _lines(sentence)
    return "".join(lines).encode()


def _lines(sentence: list[Token]) -> Iterator[str]:
    for number, (form, lemma, upos, tag, head, relation, space_after) in enumerate(sentence, 1):
        yield (
            f"{number}\t{form}\t{lemma or '_'}\t{upos or '_'}\t{tag or '_'}\t_\t"
            f"{'_' if head is None else head}\t{relation or '_'}\t_\t"
            f"{'_' if space_after else 'SpaceAfter=No'}\n"
        )
    yield "\n"
