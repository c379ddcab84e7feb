"""A rule-based chunker in the style of CoNLL-2000, vectorised over a whole batch."""

import numpy as np

from pvduck.ingest.annotate import closed_classes as words
from pvduck.ingest.annotate.labels import Chunk, Relation
from pvduck.ingest.annotate.sentences import (
    Codes,
    Mask,
    Sentences,
    after,
    among,
    before,
    follows,
    precedes,
)
from pvduck.ingest.tagsets.word_classes import WordClass as C

_ONE_WORD_CHUNKS = {
    C.ADVERB: Chunk.ADVP,
    C.WH_ADVERB: Chunk.ADVP,
    C.PARTICLE: Chunk.PRT,
    C.PREPOSITION: Chunk.PP,
    C.SUBORDINATOR: Chunk.SBAR,
    C.INTERJECTION: Chunk.INTJ,
    C.ADJECTIVE: Chunk.ADJP,
}
_CHUNK_OF_CLASS = np.array(
    [_ONE_WORD_CHUNKS.get(word_class, Chunk.O) for word_class in C], np.uint8
)


def find_chunks(text: Sentences) -> tuple[Codes, Mask]:
    """Each token's chunk type, and whether it starts its chunk."""
    chunk = _CHUNK_OF_CLASS.take(text.word_class)
    negation = text.spell(words.NEGATIONS)
    adverb = text.are(C.ADVERB) & ~negation
    chunk[negation] = Chunk.O
    chunk[adverb & after(text.are(C.ADJECTIVE)) & ~text.spell(words.PARTICLES)] = Chunk.ADJP
    in_verb_group = _verb_groups(text)
    chunk[in_verb_group] = Chunk.VP
    in_noun_phrase = _noun_phrases(text)
    chunk[in_noun_phrase] = Chunk.NP

    starts = (chunk != before(chunk)) | among(chunk, Chunk.O, Chunk.PP, Chunk.PRT, Chunk.SBAR)
    starts |= in_noun_phrase & _noun_phrase_breaks(text)
    starts |= in_verb_group & _verb_group_breaks(text)
    starts |= among(chunk, Chunk.ADVP) & ~before(text.spell(words.DEGREE_ADVERBS))
    return chunk, starts


def _verb_groups(text: Sentences) -> Mask:
    """Verbs with their auxiliaries, and the adverbs inside: "is widely expected to take"."""
    verbal = text.verbs() | text.are(C.MODAL, C.INFINITIVE_TO)
    adverb = text.are(C.ADVERB) & ~text.spell(words.PARTICLES)
    continues = text.are(C.VERB_BASE, C.VERB_PARTICIPLE, C.VERB_GERUND)
    opens = text.are(C.MODAL, C.INFINITIVE_TO) | (verbal & text.spell(words.AUXILIARIES))
    inside = adverb & follows(opens, adverb) & precedes(continues, adverb)
    inside |= adverb & after(text.verbs()) & before(text.are(C.CONJUNCTION))
    same_form: Mask = before(text.word_class) == after(text.word_class)
    coordinator = text.are(C.CONJUNCTION) & before(text.verbs()) & same_form
    return verbal | inside | coordinator


def _verb_group_breaks(text: Sentences) -> Mask:
    after_verb = before(text.verbs())
    finite = text.are(C.VERB_PAST, C.MODAL)
    finite |= text.are(C.VERB_PRESENT) & ~before(text.spell("do"))
    after_copula = text.are(C.INFINITIVE_TO) & before(text.spell("be"))
    own_clause = text.depend_as(Relation.ADVERBIAL_CLAUSE)
    purpose = text.are(C.INFINITIVE_TO) & after(own_clause)
    participial = own_clause & ~before(text.spell(words.AUXILIARIES))
    return after_verb & (finite | after_copula | purpose | participial)


def _noun_phrases(text: Sentences) -> Mask:
    adjective = text.are(C.ADJECTIVE)
    noun = text.are(C.NOUN, C.NAME, C.NUMBER, C.CURRENCY)
    amount = text.are(C.NUMBER, C.CURRENCY)
    opener = text.are(C.DETERMINER, C.POSSESSIVE, C.GENITIVE)
    hyphen = text.hyphens
    compound = hyphen | before(hyphen) | after(hyphen)
    adverb = text.are(C.ADVERB) & ~text.spell(words.NEGATIONS + words.PARTICLES)

    link = (text.are(C.CONJUNCTION) | text.spell(",")) & before(adjective) & after(adjective)
    modifier = adjective | link | (compound & ~text.verbs() & ~text.gaps)
    graded = adverb & after(adjective)
    graded &= before(opener | text.are(C.PREPOSITION)) | text.spell(words.DEGREE_ADVERBS)
    quote = text.are(C.PUNCTUATION) & before(opener) & after(noun | adjective) & ~text.spell(",")
    particle = text.are(C.PARTICLE) & before(adjective) & before(opener, 2)
    particle &= ~text.depend_as(Relation.PARTICLE)
    modifier |= graded | quote | particle
    premodifier = modifier & (precedes(noun, modifier, reach=6) | follows(opener, modifier))

    same_class: Mask = before(text.word_class) == after(text.word_class)
    coordinator = text.are(C.CONJUNCTION) & before(noun) & same_class
    coordinator &= ~before(text.are(C.NAME)) | after(noun, 2)
    approximator = text.spell(words.APPROXIMATORS) & after(amount)
    modifies = text.depend_as(Relation.ADVERB, Relation.MODIFIER) & text.heads_follow
    approximator &= ~text.parsed | modifies
    than = text.spell("than") & before(text.spell("more less")) & after(amount)
    at_least = text.spell("least") & after(amount)
    up = text.spell("up") & after(text.spell("to")) & after(amount, 2)
    up &= before(text.are(C.PREPOSITION)) | modifies
    estimate = approximator | than | after(than) | at_least | after(at_least) | up | before(up)
    return (text.nominals() & ~adjective) | premodifier | coordinator | estimate


def _noun_phrase_breaks(text: Sentences) -> Mask:
    noun = text.are(C.NOUN, C.NAME)
    pronoun = text.are(C.PRONOUN, C.WH_PRONOUN)
    determiner = text.are(C.DETERMINER, C.POSSESSIVE, C.PREDETERMINER)
    predetermined = before(text.are(C.PREDETERMINER) | text.spell(words.PREDETERMINERS))
    always = pronoun | text.are(C.GENITIVE) | (determiner & ~predetermined)
    always |= before(pronoun) & ~(
        before(text.spell("which what")) & before(text.depend_as(Relation.MODIFIER))
    )

    time = text.spell(words.TIME_NOUNS + words.TIME_DETERMINERS)
    by_tags = before(noun) & (time | text.are(C.CURRENCY) | text.spell(words.APPROXIMATORS))
    by_tags |= before(text.are(C.NOUN)) & text.are(C.NUMBER) & after(noun)
    by_tags |= before(text.spell(words.TIME_NOUNS)) & ~text.are(C.NOUN)
    complete = text.depend_as(
        Relation.SUBJECT, Relation.OBJECT, Relation.PREPOSITIONAL_OBJECT, Relation.OBLIQUE
    )
    by_parse = before(noun & complete) & ~text.are(C.NUMBER, C.CONJUNCTION, C.NAME)
    return always | by_tags | by_parse
