"""Mend the tagging errors that context gives away, where tags are all that there is."""

from pvduck.ingest.annotate import closed_classes as words
from pvduck.ingest.annotate.sentences import Mask, Sentences, after, before, follows
from pvduck.ingest.tagsets.word_classes import WordClass as C


def repair_tags(text: Sentences) -> None:
    if not text.only_tagged.any():
        return
    for word_class, mistagged in (
        (C.NOUN, _nouns_tagged_as_verbs),
        (C.ADJECTIVE, _graded_participles),
        (C.VERB_BASE, _infinitives_tagged_otherwise),
        (C.ADVERB, _adverbs_tagged_as_prepositions),
    ):
        text.word_class[mistagged(text) & text.only_tagged] = word_class


def _preposition_follows(text: Sentences) -> Mask:
    """Any but "of", which follows nouns."""
    preposition = text.are(C.PREPOSITION, C.PREPOSITION_OR_SUBORDINATOR, C.TO)
    return after(preposition & ~text.spell(("of", "than", *words.SUBORDINATORS)))


def _nouns_tagged_as_verbs(text: Sentences) -> Mask:
    """As in "some runs in", "the reopening of" and "seeking help from"."""
    lexical = text.verbs() & ~text.spell(words.AUXILIARIES)
    opener = text.are(C.POSSESSIVE) | text.spell("the a an no")
    # Before a bare form these may be the subject: "some believe in", "the poor depend on".
    opener |= (text.are(C.ADJECTIVE) | text.spell("some any")) & after(text.spell("-s -ing"))
    preposition = text.are(C.PREPOSITION, C.PREPOSITION_OR_SUBORDINATOR)
    preposition &= ~text.spell(words.SUBORDINATORS + words.PARTICLES)
    ends_phrase = after(text.are(C.PREPOSITION, C.PREPOSITION_OR_SUBORDINATOR, C.TO))
    takes_object = lexical & text.are(C.VERB_GERUND)
    plain = text.are(C.VERB_PRESENT, C.VERB_BASE) & before(opener | preposition | takes_object)
    plain |= (
        text.are(C.VERB_PRESENT) & after(text.spell("of")) & before(text.gaps | text.spell(","))
    )
    noun_before = before(text.are(C.NOUN, C.CONJUNCTION)) & after(text.spell("of"))
    gerund = text.are(C.VERB_GERUND) & (
        before(opener) | (noun_before & before(text.are(C.NOUN), 2))
    )
    return lexical & ends_phrase & (plain | gerund)


def _graded_participles(text: Sentences) -> Mask:
    """As in "very surprised" and "little changed"."""
    return text.are(C.VERB_PARTICIPLE) & before(text.spell("very too little more less quite"))


def _infinitives_tagged_otherwise(text: Sentences) -> Mask:
    """As in "will likely hinge on" and "do n't last for"."""
    cue = text.are(C.MODAL) | (text.spell(words.NEGATIONS) & before(text.spell("do")))
    mistagged = text.are(C.NOUN, C.ADJECTIVE) & ~text.spell("-s -ing")
    return mistagged & follows(cue, text.are(C.ADVERB)) & _preposition_follows(text)


def _adverbs_tagged_as_prepositions(text: Sentences) -> Mask:
    """As in "at all", "as well", "went by." and "walk in and"."""
    fixed = text.spell("at") & after(text.spell("least"))
    fixed |= text.spell("at") & after(text.spell("all")) & ~after(text.nominals(), 2)
    fixed |= text.spell("as") & after(text.spell("well much"))
    fixed |= (
        text.spell("about over")
        & before(text.spell("be"))
        & ~after(text.are(C.NOUN, C.NAME, C.PRONOUN, C.POSSESSIVE))
    )
    ends_clause = after(text.are(C.PUNCTUATION, C.CONJUNCTION, C.GAP)) & ~after(text.nominals(), 2)
    ends_clause |= after(text.spell(", ."))
    path = text.spell("across along around by over past round through") & ends_clause
    infinitive_follows = after(text.spell("to")) & after(text.are(C.VERB_BASE), 2)
    inward = text.spell("in on") & (infinitive_follows | after(text.are(C.CONJUNCTION)))
    return text.are(C.PREPOSITION_OR_SUBORDINATOR) & (fixed | path | inward)
