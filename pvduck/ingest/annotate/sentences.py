"""Sentences as arrays, and the few operations that annotation rules are written in.

A gap stands before, between and after the sentences, so no rule needs a boundary check.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import groupby
from operator import ior
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from pvduck.ingest.annotate.closed_classes import WORD_CODES
from pvduck.ingest.annotate.labels import Relation
from pvduck.ingest.tagsets.word_classes import NOMINALS, VERBS, WordClass

Mask = NDArray[np.bool_]
Codes = NDArray[np.uint8]
Positions = NDArray[np.intp]
T = TypeVar("T", bound=np.generic)


def before(values: NDArray[T], steps: int = 1) -> NDArray[T]:
    """For each token, the value of the token before it."""
    return np.roll(values, steps)


def after(values: NDArray[T], steps: int = 1) -> NDArray[T]:
    """For each token, the value of the token after it."""
    return np.roll(values, -steps)


def among(codes: Codes, *wanted: int) -> Mask:
    """Like np.isin, which is many times slower on bytes. Consecutive codes take one comparison."""
    tests: list[Mask] = []
    for _, run in groupby(enumerate(sorted(map(int, wanted))), lambda pair: pair[1] - pair[0]):
        first, *others = (code for _, code in run)
        # Bytes wrap around, so those below `first` come out large.
        tests.append(codes - np.uint8(first) <= len(others) if others else codes == first)
    return reduce(ior, tests)


def follows(source: Mask, across: Mask, reach: int = 4) -> Mask:
    """Tokens that come after a `source` token, with at most a few `across` tokens between."""
    found = before(source)
    for _ in range(reach):
        found |= before(found & across)
    return found


def precedes(target: Mask, across: Mask, reach: int = 4) -> Mask:
    """Tokens that come before a `target` token, with at most a few `across` tokens between."""
    found = after(target)
    for _ in range(reach):
        found |= after(found & across)
    return found


def first_after(marked: Mask, tokens: Positions) -> Positions:
    """For each of `tokens`, the nearest marked token to its right. Gaps must be marked."""
    candidates = np.flatnonzero(marked)
    return candidates[np.searchsorted(candidates, tokens, side="right")]


def last_before(marked: Mask, tokens: Positions) -> Positions:
    """For each of `tokens`, the nearest marked token to its left. Gaps must be marked."""
    candidates = np.flatnonzero(marked)
    return candidates[np.searchsorted(candidates, tokens) - 1]


@dataclass
class Sentences:
    """One entry a token or gap in each array."""

    word_class: Codes
    word: Codes  # see closed_classes.WORD_CODES
    relation: Codes
    head: Positions  # the token's own position for a root, and without a parse
    parsed: Mask
    chunked: Mask  # by the source
    joined: Mask  # no space follows
    stranded: Mask = field(init=False)  # prepositions, once the word classes are settled
    _spellings: dict[tuple[str, ...], Mask] = field(default_factory=dict)

    def are(self, *classes: WordClass) -> Mask:
        return among(self.word_class, *classes)

    def spell(self, words: str | Iterable[str]) -> Mask:
        listed = tuple(words.split() if isinstance(words, str) else words)
        if listed not in self._spellings:
            self._spellings[listed] = among(self.word, *{WORD_CODES[word] for word in listed})
        return self._spellings[listed].copy()

    def depend_as(self, *relations: Relation) -> Mask:
        return among(self.relation, *relations)

    def govern(self, dependents: Mask) -> Mask:
        """The heads of the given tokens."""
        found = np.zeros(len(dependents), np.bool_)
        found[self.head[np.flatnonzero(dependents)]] = True
        return found

    @cached_property
    def heads_follow(self) -> Mask:
        """Tokens that the source hangs on a later one."""
        return self.head > np.arange(len(self.head))

    @cached_property
    def unparsed(self) -> Mask:
        """Tokens that a parse could have told something about, so none that stands alone."""
        return ~(self.parsed | self.gaps | (before(self.gaps) & after(self.gaps)))

    @cached_property
    def only_tagged(self) -> Mask:
        return self.unparsed & ~self.chunked

    @cached_property
    def hyphens(self) -> Mask:
        """Hyphens inside a word, which some tokenisers split off."""
        return self.spell("-") & self.joined & before(self.joined)

    @cached_property
    def gaps(self) -> Mask:
        return self.are(WordClass.GAP)

    def verbs(self) -> Mask:
        """Every form of a verb but the modals."""
        return self.are(*VERBS)

    def nominals(self) -> Mask:
        """Every word that can be part of a noun phrase, from nouns to adjectives."""
        return self.are(*NOMINALS)


class Layout:
    """Moves columns between a batch's rows and arrays that have the gaps."""

    MARGIN = 4  # no rule looks farther past the first or last sentence

    def __init__(self, starts_sentence: Mask) -> None:
        self._starts = np.flatnonzero(starts_sentence)
        self._lengths = np.diff(self._starts, append=len(starts_sentence))
        self.size = len(starts_sentence) + len(self._starts) + 2 * self.MARGIN
        gaps_before = np.repeat(np.arange(len(self._starts)), self._lengths)
        self._places = np.arange(self.MARGIN, self.MARGIN + len(starts_sentence)) + gaps_before

    def spread(self, values: NDArray[T], in_gaps: int = 0) -> NDArray[T]:
        spread = np.full(self.size, in_gaps, values.dtype)
        spread[self._places] = values
        return spread

    def gather(self, values: NDArray[T]) -> NDArray[T]:
        return values.take(self._places)

    def any_in_sentence(self, marked: Mask) -> Mask:
        return np.repeat(np.logical_or.reduceat(marked, self._starts), self._lengths)

    def offsets_to(self, positions: NDArray[np.int32]) -> NDArray[np.int32]:
        """From each token to the given position in its sentence; 0 where that is 0."""
        own = np.arange(1, len(positions) + 1) - np.repeat(self._starts, self._lengths)
        return np.where(positions != 0, positions - own, 0).astype(np.int32)
