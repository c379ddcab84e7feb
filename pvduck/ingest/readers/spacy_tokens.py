"""The sentences of a spaCy Doc, as plain values."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

_NUMBERS = ["IDX", "LENGTH", "SPACY", "HEAD", "SENT_START"]
_NAMES = ["LEMMA", "POS", "TAG", "DEP"]


class Token(NamedTuple):
    form: str
    lemma: str | None
    upos: str | None
    tag: str | None
    head: int | None  # position in the sentence from 1, 0 for a root
    relation: str | None
    space_after: bool


def sentences_of(doc: Any, written: str | None = None) -> Iterator[list[Token]]:
    """spaCy makes tokens of extra white space. They are left out, and their heads stand in.

    The words are spelt as in `written`, if the parser was given that text in another case.
    """
    strings, count = doc.vocab.strings, len(doc)
    is_parsed = doc.has_annotation("DEP")
    # One array is much quicker to read than an object for each token.
    places, lengths, spaces, offsets, opens = doc.to_array(_NUMBERS).view("int64").T.tolist()
    text = written or doc.text
    forms = [" ".join(text[at : at + n].split()) for at, n in zip(places, lengths, strict=True)]
    lemmas, upos, tags, labels = (
        map({key: " ".join(strings[key].split()) or None for key in set(column)}.get, column)
        for column in doc.to_array(_NAMES).T.tolist()
    )
    rows = list(zip(forms, lemmas, upos, tags, labels, strict=True))
    starts = [word for word in range(count) if word == 0 or opens[word] == 1]
    for start, end in pairwise([*starts, count]):
        numbers = {
            word: n for n, word in enumerate(filter(forms.__getitem__, range(start, end)), 1)
        }
        sentence = []
        for word in numbers:
            form, lemma, universal, tag, label = rows[word]
            head = _head(word, offsets, numbers) if is_parsed else None
            has_space = bool(spaces[word]) or word + 1 == count or not forms[word + 1]
            sentence.append(Token(form, lemma, universal, tag, head, label, has_space))
        if sentence:
            yield sentence


def _head(word: int, offsets: list[int], numbers: dict[int, int]) -> int:
    """The number of its nearest ancestor that has one. A Doc that was edited may have a cycle."""
    for _ in offsets:
        if not offsets[word]:
            break
        word += offsets[word]
        if word in numbers:
            return numbers[word]
    return 0
