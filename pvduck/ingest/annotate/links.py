"""Link verbs to their subjects, objects, particles and prepositions.

UD's dependencies, spaCy's, and chunk patterns where there is no parse all give the same links.
"""

import numpy as np

from pvduck.ingest.annotate import closed_classes as words
from pvduck.ingest.annotate.heads import Chunks
from pvduck.ingest.annotate.labels import Chunk, Relation, Role, Voice
from pvduck.ingest.annotate.sentences import (
    Codes,
    Mask,
    Positions,
    Sentences,
    after,
    among,
    before,
    follows,
    precedes,
)
from pvduck.ingest.tagsets.word_classes import WordClass as C

_LONGEST_CHAIN = 4  # of conjuncts, each of which spaCy hangs on the one before


class Links:
    """Each token's voice, and its role and governor."""

    def __init__(self, text: Sentences, chunks: Chunks) -> None:
        self.voice = _voices(text, chunks)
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


def particle_words(text: Sentences, chunks: Chunks) -> Mask:
    """Particles, and adverbs such as "up" and "away", unless they are part of another phrase."""
    hyphen = text.hyphens
    free = among(chunks.types, Chunk.PRT, Chunk.ADVP) & ~before(hyphen) & ~after(hyphen)
    return free & (text.spell(words.PARTICLES) | text.are(C.PARTICLE))


def _voices(text: Sentences, chunks: Chunks) -> Codes:
    in_group = among(chunks.types, Chunk.VP)
    verb = in_group & (text.verbs() | (chunks.is_head & ~text.are(C.MODAL, C.INFINITIVE_TO)))
    adverb = text.are(C.ADVERB)
    # A question puts its subject between the auxiliary and the verb: "has she come?"
    between = adverb | text.are(C.PRONOUN)
    participle = text.are(C.VERB_PARTICIPLE)
    auxiliary_by_tags = text.spell("be have get") & precedes(participle, between)
    auxiliary_by_tags |= text.spell("be") & precedes(text.are(C.VERB_GERUND), between)
    auxiliary_by_tags |= text.spell("do") & precedes(text.are(C.VERB_BASE), between)
    auxiliary = text.depend_as(Relation.AUXILIARY, Relation.PASSIVE_AUXILIARY)
    auxiliary |= ~text.parsed & auxiliary_by_tags

    perfect = follows(text.spell("have"), between)
    perfect |= text.govern(text.depend_as(Relation.AUXILIARY, Relation.SUBJECT, Relation.OBJECT))
    # "Had come and gone" is active like its first verb; "was old and covered with moss" is not.
    lexical = text.verbs() & ~text.spell("be")
    conjunct = np.flatnonzero(participle & text.depend_as(Relation.CONJUNCT))
    conjunct = conjunct[lexical[text.head[conjunct]]]
    marked_passive = text.govern(
        text.depend_as(Relation.PASSIVE_AUXILIARY, Relation.PASSIVE_SUBJECT)
    )
    passive = participle & (marked_passive | ~perfect) & ~text.spell("be")
    for _ in range(_LONGEST_CHAIN):
        passive[conjunct] &= passive[text.head[conjunct]] | marked_passive[conjunct]

    main = verb & ~auxiliary
    voice = main * np.uint8(Voice.ACTIVE)
    voice[main & passive] = Voice.PASSIVE
    return voice
