"""The word classes that every tagset is mapped to."""

from enum import IntEnum, auto


class WordClass(IntEnum):
    """What the chunker needs to know of a tag. Stored by lower-case name."""

    OTHER = 0
    GAP = auto()  # no word: what stands between sentences while they are annotated
    PUNCTUATION = auto()
    INTERJECTION = auto()
    CONJUNCTION = auto()

    NOUN = auto()
    NAME = auto()
    PRONOUN = auto()  # existential "there" too
    WH_PRONOUN = auto()  # who, which, what, relative "that"
    NUMBER = auto()
    CURRENCY = auto()
    DETERMINER = auto()
    PREDETERMINER = auto()
    POSSESSIVE = auto()  # my, whose, and "Kim's" where that is one token
    GENITIVE = auto()  # 's
    ADJECTIVE = auto()

    ADVERB = auto()  # "not" too
    WH_ADVERB = auto()
    PARTICLE = auto()
    PREPOSITION = auto()
    SUBORDINATOR = auto()
    INFINITIVE_TO = auto()

    MODAL = auto()
    VERB_BASE = auto()
    VERB_PRESENT = auto()
    VERB_PAST = auto()
    VERB_PARTICIPLE = auto()
    VERB_GERUND = auto()

    # Tags that leave a choice open. Context settles each token as one of the classes above.
    VERB = auto()  # UPOS VERB and AUX
    PREPOSITION_OR_SUBORDINATOR = auto()  # Penn IN
    TO = auto()  # Penn TO
    FUNCTION_WORD = auto()  # UPOS PART: to, not, 's


NOMINALS = tuple(WordClass(code) for code in range(WordClass.NOUN, WordClass.ADJECTIVE + 1))
VERBS = tuple(WordClass(code) for code in range(WordClass.VERB_BASE, WordClass.VERB + 1))
