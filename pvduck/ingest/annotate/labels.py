"""The labels that annotation reads and writes."""

from enum import IntEnum, auto

import polars as pl


def names_of(labels: type[IntEnum], codes: pl.Series) -> pl.Series:
    """The names under which labels are stored."""
    return pl.Series([one.name if labels is Chunk else one.name.lower() for one in labels]).gather(
        codes
    )


class Chunk(IntEnum):
    """CoNLL-2000's chunk types. A token outside them all is an O chunk of its own."""

    O = 0  # noqa: E741
    NP = auto()
    VP = auto()
    PP = auto()
    ADVP = auto()
    ADJP = auto()
    SBAR = auto()
    PRT = auto()
    CONJP = auto()
    INTJ = auto()
    LST = auto()
    UCP = auto()


class Role(IntEnum):
    """What a token is to its governor."""

    NONE = 0
    SUBJECT = auto()
    OBJECT = auto()
    PARTICLE = auto()
    ADVERBIAL_PARTICLE = auto()
    PREPOSITION = auto()
    PREPOSITIONAL_OBJECT = auto()
    PARTICLE_MODIFIER = auto()
    STRANDED_PREPOSITION = auto()


class Voice(IntEnum):
    """Only a main verb has a voice: an auxiliary or an attributive participle has none."""

    NONE = 0
    ACTIVE = auto()
    PASSIVE = auto()


class Relation(IntEnum):
    """The dependency labels of UD and of spaCy, as far as annotation tells them apart."""

    UNKNOWN = 0
    OTHER = auto()
    SUBJECT = auto()
    PASSIVE_SUBJECT = auto()
    OBJECT = auto()
    INDIRECT_OBJECT = auto()
    COPULA = auto()
    AUXILIARY = auto()
    PASSIVE_AUXILIARY = auto()
    PARTICLE = auto()
    ADVERB = auto()
    PREPOSITION = auto()  # spaCy: heads its phrase
    PREPOSITIONAL_OBJECT = auto()
    CASE = auto()  # UD: depends on its noun
    OBLIQUE = auto()
    MARKER = auto()
    MODIFIER = auto()  # inside a noun phrase, before its head
    ADVERBIAL_CLAUSE = auto()
    RELATIVE_CLAUSE = auto()
    COMPLEMENT_CLAUSE = auto()
    CONJUNCT = auto()
    FIXED = auto()  # UD: a later word of "of course" or "because of"
    LOOSE = auto()


_LABELS = {
    Relation.SUBJECT: "nsubj",
    Relation.PASSIVE_SUBJECT: "nsubjpass nsubj:pass",
    Relation.OBJECT: "dobj obj",
    Relation.INDIRECT_OBJECT: "iobj dative",
    Relation.COPULA: "cop",
    Relation.AUXILIARY: "aux",
    Relation.PASSIVE_AUXILIARY: "auxpass aux:pass",
    Relation.PARTICLE: "prt compound:prt",
    Relation.ADVERB: "advmod",
    Relation.PREPOSITION: "prep agent",
    Relation.PREPOSITIONAL_OBJECT: "pobj pcomp",
    Relation.CASE: "case",
    Relation.OBLIQUE: "obl",
    Relation.MARKER: "mark",
    Relation.MODIFIER: "amod compound nn nummod det poss nmod:poss nmod:desc predet quantmod",
    Relation.ADVERBIAL_CLAUSE: "advcl",
    Relation.RELATIVE_CLAUSE: "relcl rcmod acl:relcl advcl:relcl",
    Relation.COMPLEMENT_CLAUSE: "ccomp xcomp",
    Relation.CONJUNCT: "conj",
    Relation.FIXED: "fixed mwe",
    Relation.LOOSE: "cc dep discourse intj neg parataxis punct",
    Relation.OTHER: "acl acomp appos attr expl nmod npadvmod oprd",
}
_RELATIONS = {label: relation for relation, labels in _LABELS.items() for label in labels.split()}


def relation_of(label: str) -> Relation:
    """Classify a dependency label. An unlisted UD subtype counts as its main type."""
    return _RELATIONS.get(label) or _RELATIONS.get(label.partition(":")[0], Relation.UNKNOWN)
