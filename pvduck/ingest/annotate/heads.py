"""The heads of chunks, with each complex preposition joined into one."""

import numpy as np

from pvduck.ingest.annotate.closed_classes import COMPLEX_PREPOSITIONS, WORD_CODES
from pvduck.ingest.annotate.labels import Chunk, Relation
from pvduck.ingest.annotate.sentences import Codes, Mask, Positions, Sentences, after, among, before
from pvduck.ingest.tagsets.word_classes import WordClass as C


class Chunks:
    """The chunks that are counted. "Out of" is one of them, even where the source has two."""

    def __init__(self, text: Sentences, types: Codes, starts: Mask) -> None:
        self.types, self.starts = types.copy(), starts.copy()
        self.complex_prepositions: dict[str, Positions] = {}  # their last words
        self.first_word = np.arange(len(types))  # differs at the end of a complex preposition
        self._join_complex_prepositions(text)
        self.is_head = self._heads(text)

    def heads(self, *types: Chunk) -> Mask:
        return self.is_head & among(self.types, *types)

    def _join_complex_prepositions(self, text: Sentences) -> None:
        last_words = np.flatnonzero(among(self.types, Chunk.PP))
        nearby = [text.word[last_words - step] for step in range(3)]
        # In "ran out of time", the annotation may say that "out" is the verb's particle.
        particle = among(self.types, Chunk.PRT) & ~text.chunked
        particle &= text.depend_as(Relation.PARTICLE) | before(text.verbs() & ~text.spell("be"))
        for phrase in COMPLEX_PREPOSITIONS:
            spelling = phrase.split()[::-1]
            matches = [
                codes == WORD_CODES[word] for codes, word in zip(nearby, spelling, strict=False)
            ]
            ends = last_words[np.logical_and.reduce(matches)]
            first = ends - len(spelling) + 1
            # "Was compared with" has a verb in it.
            is_verb = among(self.types[first], Chunk.VP) & ~self.starts[first]
            parted = is_verb | particle[first]
            first, ends = first[~parted], ends[~parted]
            for step in range(len(spelling)):
                self.types[first + step] = Chunk.PP
                self.starts[first + step] = step == 0
            self.starts[ends + 1] = True
            self.first_word[ends] = first
            self.complex_prepositions[phrase] = ends

    def _heads(self, text: Sentences) -> Mask:
        """The last verb of a verb chunk, the last noun of a noun phrase, else the last word."""
        preferred = among(self.types, Chunk.VP) & (text.verbs() | text.are(C.MODAL))
        preferred |= among(self.types, Chunk.NP) & text.are(C.NOUN, C.NAME, C.PRONOUN)
        ends = after(self.starts)
        # Walk left from the end of each chunk whose last word is not of the preferred kind.
        is_head = ends.copy()
        last = np.flatnonzero(ends & ~preferred & ~self.starts & before(~text.gaps))
        walker = last.copy()
        while len(walker):
            walker -= 1
            found = preferred[walker]
            is_head[walker[found]], is_head[last[found]] = True, False
            goes_on = ~found & ~self.starts[walker]
            walker, last = walker[goes_on], last[goes_on]
        return is_head
