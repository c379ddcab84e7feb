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
        self._matcher = Matcher(ruler.vocab)
        self._matcher.add("long", long_patterns)
        self._results: dict[bytes, bytes] = {}

    def apply(self, docs: list[Any]) -> None:
        units = [self._units(doc) for doc in docs]
        if new := [one for one in dict.fromkeys(chain(*units)) if one not in self._results]:
            self._learn(new)
        for doc, own in zip(docs, units, strict=True):
            doc.from_array(_WRITTEN, _rows(map(self._results.__getitem__, own), _WRITTEN))

    def _units(self, doc: Any) -> list[bytes]:
        units: list[bytes] = doc.to_array(_READ).view(f"V{_ROW_BYTES}").ravel().tolist()
        matches = self._matcher(doc, allow_missing=True)
        for place in sorted({p for _, start, end in matches for p in range(start + 1, end)})[::-1]:
            units[place - 1 : place + 1] = [units[place - 1] + units[place]]
        return units

    def _learn(self, units: list[bytes]) -> None:
        """They go into one Doc, where a match that spans two of them is an accident."""
        vocab, rows = self._ruler.vocab, _rows(units, _READ)
        doc = Doc(vocab, [vocab.strings[word] for word in rows[:, 0].tolist()])
        doc.from_array(_READ[1:], rows[:, 1:].copy())
        starts = list(accumulate((len(one) // _ROW_BYTES for one in units), initial=0))
        edges = set(starts)
        matches = self._ruler.match(doc)
        kept = [one for one in matches if edges.isdisjoint(range(one[-2] + 1, one[-1]))]
        self._ruler.set_annotations(doc, kept)
        results = self._lemmatiser(doc).to_array(_WRITTEN)
        for unit, (start, end) in zip(units, pairwise(starts), strict=True):
            self._results[unit] = results[start:end].tobytes()


def _rows(units: Iterable[bytes], columns: list[str]) -> NDArray[np.uint64]:
    return np.frombuffer(bytearray().join(units), np.uint64).reshape(-1, len(columns))
