"""The uses in a gold UD tree, read in plain Python. Only word lists are pvduck's."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pvduck.ingest.annotate.closed_classes import COMPLEX_PREPOSITIONS, PARTICLES

ALWAYS_TIME = {"after", "before", "during", "since", "till", "until"}
OFTEN_TIME = {"about", "around", "at", "by", "for", "in", "on", "over", "throughout", "within"}


class Use(NamedTuple):
    """Its words are given by their places in the corpus."""

    verb: int
    particle: int | None
    preposition: int | None
    frame: str
    is_stranded: bool = False


@dataclass
class Word:
    place: int
    form: str
    lemma: str
    upos: str
    tag: str
    features: str
    relation: str
    head: str = ""  # its form
    children: list["Word"] = field(default_factory=list)

    def dependents(self, *relations: str) -> list["Word"]:
        return [child for child in self.children if child.relation in relations]


def is_detached(use: Use, forms: list[str]) -> bool:
    """Whether over six words, or punctuation other than an aside's, part verb and preposition."""
    if use.preposition is None or use.is_stranded:
        return False
    between = forms[use.verb + 1 : use.preposition]
    if between and f"{between[-1]} {forms[use.preposition]}" in COMPLEX_PREPOSITIONS:
        between.pop()
    is_aside = len(between) > 1 and between[0] == between[-1] == ","
    return len(between) > 6 or (not is_aside and not {",", ";", ":", "("}.isdisjoint(between))


def gold_uses(sentences: list[list[list[str]]], time_nouns: set[str]) -> Iterator[Use]:
    start = 0
    for rows in sentences:
        words = [
            Word(place, row[1].lower(), row[2].lower(), row[3], row[4], row[5], row[7])
            for place, row in enumerate(rows, start)
        ]
        for word, row in zip(words, rows, strict=True):
            if row[6] != "0":
                words[int(row[6]) - 1].children.append(word)
                word.head = words[int(row[6]) - 1].form
        for word in words:
            if word.upos == "VERB" and word.relation not in ("amod", "compound", "case"):
                yield from _uses_of(word, time_nouns)
        start += len(rows)


def _uses_of(verb: Word, time_nouns: set[str]) -> Iterator[Use]:
    adverbs = [w for w in verb.dependents("advmod") if w.form in PARTICLES and verb.lemma != "have"]
    particles = [w for w in verb.dependents("compound:prt") + adverbs if w.place > verb.place]
    particle = particles[0].place if particles else None
    is_passive = "Voice=Pass" in verb.features
    phrases = list(_phrases(verb.children + [w for p in particles for w in p.children]))
    has_object = bool(verb.dependents("obj", "iobj"))
    # In "what you do to me", the object is the word that the verb hangs on.
    if verb.relation == "acl:relcl" and verb.head in ("what", "whatever"):
        has_gap = verb.dependents("nsubj") and not verb.dependents("xcomp", "ccomp")
        has_object |= bool(has_gap) and all(noun for _, _, noun in phrases)
    is_three_words = False
    for first, last, noun in phrases:
        is_stranded = noun is None or noun.place < last.place
        is_transitive = has_object or (is_passive and not is_stranded)
        if is_passive and not is_stranded and last.form == "by":
            continue
        if last.place < verb.place and not (noun and noun.tag in ("WDT", "WP")):
            continue
        if particle is None:
            frame = "V NP P NP" if is_transitive else "V P NP"
            yield Use(verb.place, None, last.place, frame, is_stranded)
        elif first.place == particle + 1 and not is_transitive:
            is_time = noun and not is_stranded and (noun.lemma in time_nouns or noun.tag == "CD")
            if not (last.form in ALWAYS_TIME or (last.form in OFTEN_TIME and is_time)):
                is_three_words = True
                yield Use(verb.place, particle, last.place, "V Prt P NP", is_stranded)
    if particle is not None and not is_three_words:
        yield Use(verb.place, particle, None, "V Prt NP" if has_object or is_passive else "V Prt")


def _phrases(dependents: list[Word]) -> Iterator[tuple[Word, Word, Word | None]]:
    """The first and last word of each prepositions, and the head of its object."""
    for head in dependents:
        markers = []
        if head.relation.startswith("obl"):
            markers = [word for word in head.dependents("case") if word.tag != "POS"]
            if not markers and head.upos == "ADP":
                yield head, head, None
        elif head.relation in ("advcl", "ccomp"):
            markers = [word for word in head.dependents("mark") if _is_preposition(word, head)]
        if markers:
            words = [markers[0], *markers[0].dependents("fixed")]
            if " ".join(word.form for word in markers[:2]) in COMPLEX_PREPOSITIONS:
                words = markers[:2]
            yield words[0], words[-1], head


def _is_preposition(marker: Word, clause: Word) -> bool:
    """UD has a marker in "insist on going" and "ask about whether it works"."""
    first_verb = [*clause.dependents("aux", "aux:pass", "cop"), clause][0]
    if first_verb.tag == "VBG":
        return marker.tag == "IN" and marker.form not in ("if", "while", "whilst", "though")
    return marker.form in ("about", "at", "from", "into", "of", "on", "over", "upon")
