"""Link verbs to their subjects, objects, particles and prepositions.

UD's dependencies, spaCy's, and chunk patterns where there is no parse all give the same links.
"""

import numpy as np

from pvduck.ingest.annotate import closed_classes as words
from pvduck.ingest.annotate.heads import Chunks
from pvduck.ingest.annotate.labels import Chunk, Role
from pvduck.ingest.annotate.sentences import (
    Mask,
    Positions,
    Sentences,
    after,
    among,
    before,
)
from pvduck.ingest.annotate.voice import voices
from pvduck.ingest.tagsets.word_classes import WordClass as C


class Links:
    """Each token's voice, and its role and governor."""

    def __init__(self, text: Sentences, chunks: Chunks) -> None:
        self.voice = voices(text, chunks)
        self._is_light = text.spell("be have")
        self.role = np.zeros(len(self.voice), np.uint8)
        self.offset = np.zeros(len(self.voice), np.int32)  # from the token to its governor

    def add(self, role: Role, tokens: Positions, governors: Positions) -> None:
        self.role[tokens] = role
        self.offset[tokens] = governors - tokens

    def add_to_verbs(self, role: Role, tokens: Positions, governors: Positions) -> None:
        """Add those links whose governor is a main verb."""
        is_verb = (self.voice[governors] != 0) & (governors != tokens)
        if role == Role.ADVERBIAL_PARTICLE:  # "be away" and "have together" are no phrasal verbs
            is_verb &= ~self._is_light[governors]
        self.add(role, tokens[is_verb], governors[is_verb])

    def remove(self, tokens: Mask | Positions) -> None:
        self.role[tokens] = self.offset[tokens] = 0

    def governors(self, tokens: Positions) -> Positions:
        return tokens + self.offset[tokens]


def particle_words(text: Sentences, chunks: Chunks) -> Mask:
    """Particles, and adverbs such as "up" and "away", unless they are part of another phrase."""
    hyphen = text.hyphens
    free = among(chunks.types, Chunk.PRT, Chunk.ADVP) & ~before(hyphen) & ~after(hyphen)
    free &= ~text.stranded | among(chunks.types, Chunk.PRT)
    return free & (text.spell(words.PARTICLES) | text.are(C.PARTICLE))
