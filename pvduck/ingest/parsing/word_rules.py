"""Run the rules that end a spaCy pipeline, for lemmas and UPOS, once for each word type."""

from collections.abc import Iterable
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.matcher import Matcher
from spacy.tokens import Doc

_RULES = ["attribute_ruler", "lemmatizer"]
_READ = ["ORTH", "TAG", "DEP"]
_ROW_BYTES = 8 * len(_READ)
_WRITTEN = ["LEMMA", "POS", "TAG", "DEP"]
# What a pattern may test, if it is to follow from _READ.
_OF_THE_TYPE = {*_READ, "TEXT", "LOWER", "IS_SPACE"}


def take_word_rules(nlp: Any) -> "WordRules | None":
    """Remove the rules from a pipeline, if they read no more than words, tags and labels."""
    factories = [nlp.get_pipe_meta(name).factory for name in nlp.pipe_names]
    if factories[-2:] != _RULES or {*factories[:-2]} - {"tok2vec", "tagger", "parser"}:
        return None
    (_, ruler), (_, lemmatiser) = nlp.pipeline[-2:]
    patterns = [pattern for rule in ruler.patterns for pattern in rule["patterns"]]
    if lemmatiser.mode != "rule" or {*chain(*chain(*patterns))} - _OF_THE_TYPE:
        return None
    for name in nlp.pipe_names[-2:]:
        nlp.remove_pipe(name)
    return WordRules(ruler, lemmatiser, [one for one in patterns if len(one) > 1])


class WordRules:
    """A unit is a word or, where a pattern spans several ("gon na"), those. It is kept as bytes."""

    def __init__(self, ruler: Any, lemmatiser: Any, long_patterns: list[Any]) -> None:
        self._ruler, self._lemmatiser = ruler, lemmatiser
        self._long, self._opening = Matcher(ruler.vocab), Matcher(ruler.vocab)
        self._long.add("long", long_patterns)
        self._opening.add("opening", [pattern[:1] for pattern in long_patterns])
        self._openers: set[bytes] = set()  # the words with which a long pattern may start
        self._results: dict[bytes, bytes] = {}
        # The lemmatiser would search a list of 57,000 nouns for each new word.
        index = lemmatiser.lookups.get_table("lemma_index", {})
        index.update({pos: set(lemmas) for pos, lemmas in index.items()})

    def apply(self, docs: list[Any]) -> None:
        words = [doc.to_array(_READ).view(f"V{_ROW_BYTES}").ravel().tolist() for doc in docs]
        self._learn(words)
        units = list(map(self._units, docs, words))
        self._learn(units)
        for doc, own in zip(docs, units, strict=True):
            doc.from_array(_WRITTEN, _rows(map(self._results.__getitem__, own), _WRITTEN))

    def _units(self, doc: Any, words: list[bytes]) -> list[bytes]:
        matches = [] if self._openers.isdisjoint(words) else self._long(doc, allow_missing=True)
        for place in sorted({p for _, start, end in matches for p in range(start + 1, end)})[::-1]:
            words[place - 1 : place + 1] = [words[place - 1] + words[place]]
        return words

    def _learn(self, texts: list[list[bytes]]) -> None:
        """The new units go into one Doc, where a match that spans two of them is an accident."""
        if not (units := [one for one in dict.fromkeys(chain(*texts)) if one not in self._results]):
            return
        vocab, rows = self._ruler.vocab, _rows(units, _READ)
        doc = Doc(vocab, [vocab.strings[word] for word in rows[:, 0].tolist()])
        doc.from_array(_READ[1:], rows[:, 1:].copy())
        starts = list(accumulate((len(one) // _ROW_BYTES for one in units), initial=0))
        edges = set(starts)
        self._openers.update(
            rows[at].tobytes() for _, at, _ in self._opening(doc, allow_missing=True)
        )
        matches = self._ruler.match(doc)
        kept = [one for one in matches if edges.isdisjoint(range(one[-2] + 1, one[-1]))]
        self._ruler.set_annotations(doc, kept)
        results = self._lemmatiser(doc).to_array(_WRITTEN)
        for unit, (start, end) in zip(units, pairwise(starts), strict=True):
            self._results[unit] = results[start:end].tobytes()


def _rows(units: Iterable[bytes], columns: list[str]) -> NDArray[np.uint64]:
    return np.frombuffer(bytearray().join(units), np.uint64).reshape(-1, len(columns))
