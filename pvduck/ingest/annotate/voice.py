"""Which words are main verbs, and which of those are passive."""

import numpy as np

from pvduck.ingest.annotate.heads import Chunks
from pvduck.ingest.annotate.labels import Chunk, Relation, Voice
from pvduck.ingest.annotate.sentences import Codes, Mask, Sentences, among, follows, precedes
from pvduck.ingest.tagsets.word_classes import WordClass as C

_LONGEST_CHAIN = 4  # of conjuncts, each of which spaCy hangs on the one before


def voices(text: Sentences, chunks: Chunks) -> Codes:
    in_group = among(chunks.types, Chunk.VP)
    verb = in_group & (text.verbs() | (chunks.is_head & ~text.are(C.MODAL, C.INFINITIVE_TO)))
    between = _after_auxiliary(text)
    auxiliary_by_tags = text.spell("be have get") & precedes(text.are(C.VERB_PARTICIPLE), between)
    auxiliary_by_tags |= text.spell("be") & precedes(text.are(C.VERB_GERUND), between)
    auxiliary_by_tags |= text.spell("do") & precedes(text.are(C.VERB_BASE), between)
    auxiliary = text.depend_as(Relation.AUXILIARY, Relation.PASSIVE_AUXILIARY)
    auxiliary |= ~text.parsed & auxiliary_by_tags

    main = verb & ~auxiliary
    voice = main * np.uint8(Voice.ACTIVE)
    voice[main & passives(text)] = Voice.PASSIVE
    return voice


def passives(text: Sentences) -> Mask:
    participle = text.are(C.VERB_PARTICIPLE)
    perfect = follows(text.spell("have"), _after_auxiliary(text))
    perfect |= text.govern(text.depend_as(Relation.AUXILIARY, Relation.OBJECT))
    # With a subject it is a mistagged past tense, except in "had the test done".
    perfect |= text.govern(text.depend_as(Relation.SUBJECT)) & ~text.depend_as(
        Relation.COMPLEMENT_CLAUSE
    )
    # "Had come and gone" is active like its first verb; "was old and covered with moss" is not.
    lexical = text.verbs() & ~text.spell("be")
    conjunct = np.flatnonzero(participle & text.depend_as(Relation.CONJUNCT))
    conjunct = conjunct[lexical[text.head[conjunct]]]
    marked = text.govern(text.depend_as(Relation.PASSIVE_AUXILIARY, Relation.PASSIVE_SUBJECT))
    passive = participle & (marked | ~perfect) & ~text.spell("be")
    for _ in range(_LONGEST_CHAIN):
        passive[conjunct] &= passive[text.head[conjunct]] | marked[conjunct]
    return passive


def _after_auxiliary(text: Sentences) -> Mask:
    """What may part an auxiliary from its verb: "has she really come?"."""
    return text.are(C.ADVERB, C.PRONOUN)
