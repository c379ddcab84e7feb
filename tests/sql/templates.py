"""A model-written corpus of one-clause sentences, whose analysis is known by construction."""

import random
from dataclasses import dataclass

PEOPLE = ["farmer", "clerk", "pilot", "nurse", "judge", "sailor", "baker", "child", "poet", "guard"]
ANIMALS = ["goat", "cat", "bear", "monkey", "fox", "child", "sailor"]
THINGS = ["map", "rope", "box", "lamp", "coat", "letter", "basket", "ladder", "clock", "bucket"]
IDEAS = ["plan", "rule", "claim", "habit", "theory", "offer", "letter", "map"]
PLACES = ["roof", "hill", "wall", "bridge", "ladder", "barn", "field", "tower"]

# The objects of prepositions that are not common nouns.
PRONOUNS = ["it", "them", "him"]
GERUNDS = {"leaving": "leave", "paying": "pay"}
NAMES = ["Kim", "Monday"]
NUMBERS = ["five", "nine"]
TIMES = ["Monday", "morning", "evening"]

PARTICIPLES = {
    "rely": "relied",
    "accuse": "accused",
    "carry": "carried",
    "give": "given",
    "run": "run",
}


@dataclass(frozen=True)
class Clause:
    """SUBJECT will VERB (PARTICLE) (OBJECT) (ADVERB) (PREPOSITION COMPLEMENT).

    Without a subject it is passive: OBJECT will be VERBED. Without a complement, its preposition is
    stranded.
    """

    verb: str
    subject: str | None
    object: str | None = None
    particle: str | None = None
    is_adverbial: bool = False
    adverb: str | None = None
    preposition: str | None = None
    complement: str | None = None

    @property
    def is_passive(self):
        return self.subject is None


def template(times, verb, subject=PEOPLE, **slots):
    """A clause that a corpus has so many times. A list is a slot to fill with any of its words."""
    return [{"verb": verb, "subject": subject, **slots}] * times


TEMPLATES = [
    *template(30, "rely", preposition="on", complement=IDEAS + PRONOUNS + NAMES[:1]),
    *template(4, "rely", adverb="heavily", preposition="on", complement=IDEAS + PRONOUNS),
    *template(3, "rely", None, object=IDEAS, preposition="on"),
    *template(9, "insist", preposition="on", complement=[*GERUNDS, "it", "rule"]),
    *template(5, "insist"),
    *template(12, "arrive", preposition="on", complement=["Monday", "bridge"]),
    *template(8, "arrive", preposition="at", complement=[*NUMBERS, "barn"]),
    *template(6, "arrive", preposition="in", complement=["morning", "evening"]),
    *template(3, "arrive", adverb="safely", preposition="at", complement=NUMBERS),
    *template(10, "accuse", object=PEOPLE, preposition="of", complement=[*IDEAS, *GERUNDS]),
    *template(4, "accuse", None, object=PEOPLE, preposition="of", complement=IDEAS),
    *template(3, "accuse", None, object=PEOPLE),
    *template(20, "climb", ANIMALS),
    *template(10, "climb", ANIMALS, object=PLACES),
    *template(15, "climb", ANIMALS, preposition="onto", complement=PLACES),
    *template(6, "climb", ANIMALS, preposition="on", complement=PLACES),
    *template(14, "climb", ANIMALS, particle="down", is_adverbial=[True, True, False]),
    *template(12, "climb", ANIMALS, particle="down", preposition="from", complement=PLACES),
    *template(7, "climb", ANIMALS, particle="up", is_adverbial=True),
    *template(25, "walk", PEOPLE + ANIMALS),
    *template(14, "walk", preposition="into", complement=PLACES),
    *template(5, "walk", adverb="slowly", preposition="into", complement=PLACES),
    *template(7, "walk", preposition="in", complement=["field", "barn", "morning"]),
    *template(11, "walk", particle="down", is_adverbial=True),
    *template(9, "walk", particle="down", preposition="from", complement=PLACES),
    *template(3, "walk", particle="away", is_adverbial=True),
    *template(30, "carry", object=THINGS),
    *template(6, "carry", None, object=THINGS),
    *template(8, "carry", object=THINGS, preposition="into", complement=PLACES),
    *template(4, "carry", preposition="across", complement=PLACES, subject=["voice", "sound"]),
    *template(22, "carry", particle="out", object=IDEAS),
    *template(9, "carry", None, particle="out", object=IDEAS),
    *template(16, "carry", particle="down", is_adverbial=[True, False], object=THINGS),
    *template(35, "give", object=THINGS + IDEAS, preposition="to", complement=PEOPLE + PRONOUNS),
    *template(20, "give", particle="up"),
    *template(12, "give", particle="up", object=IDEAS),
    *template(2, "give", None, particle="up", object=IDEAS),
    *template(25, "put", object=THINGS, preposition="on", complement=PLACES),
    *template(13, "put", particle="up", preposition="with", complement=IDEAS + PRONOUNS),
    *template(15, "put", particle="up", object=THINGS),
    *template(6, "work", preposition="with", complement=PEOPLE),
    # A phrasal that is like neither its simplex nor the other verbs with its particle.
    *template(25, "run", ["river", "engine", "train"]),
    *template(40, "run", ANIMALS, particle="up", object=PLACES),
    *template(40, "run", None, particle="up", object=PLACES),
    # A phrasal without a simplex, and one that is too rare for a score.
    *template(5, "eke", particle="out", object=["living", "supply"]),
    *template(1, "work", particle="out"),
]


def documents(count, repeats, seed):
    """Every template `repeats` times over, dealt out to `count` lists of clauses."""
    chance = random.Random(seed)

    def fill(slot):
        return chance.choice(slot) if isinstance(slot, list) else slot

    clauses = [
        Clause(**{name: fill(slot) for name, slot in slots.items()})
        for slots in TEMPLATES * repeats
    ]
    chance.shuffle(clauses)
    return [clauses[start::count] for start in range(count)]


def tokens(clause):
    """Its parse in spaCy's style, as (form, lemma, tag, head, relation). Heads count from 1."""
    rows = []
    verb = 5 if clause.is_passive else 4

    def add(form, tag, head, relation, lemma=None):
        rows.append((form, lemma or form, tag, head, relation))

    def add_phrase(word, head, relation):
        if word in GERUNDS:
            add(word, "VBG", head, "pcomp", GERUNDS[word])
        elif word in PRONOUNS + NAMES + NUMBERS:
            add(
                word,
                "PRP" if word in PRONOUNS else "NNP" if word in NAMES else "CD",
                head,
                relation,
            )
        else:
            add("the", "DT", len(rows) + 2, "det")
            add(word, "NN", head, relation)

    if clause.is_passive:
        add_phrase(clause.object, verb, "nsubjpass")
        add("will", "MD", verb, "aux")
        add("be", "VB", verb, "auxpass")
        add(PARTICIPLES[clause.verb], "VBN", 0, "ROOT", clause.verb)
    else:
        add_phrase(clause.subject, verb, "nsubj")
        add("will", "MD", verb, "aux")
        add(clause.verb, "VB", 0, "ROOT")
    if clause.particle and clause.is_adverbial:
        add(clause.particle, "RB", verb, "advmod")
    elif clause.particle:
        add(clause.particle, "RP", verb, "prt")
    if clause.object and not clause.is_passive:
        add_phrase(clause.object, verb, "dobj")
    if clause.adverb:
        add(clause.adverb, "RB", verb, "advmod")
    if clause.preposition:
        add(clause.preposition, "IN", verb, "prep")
    if clause.complement:
        add_phrase(clause.complement, len(rows), "pobj")
    add(".", ".", verb, "punct")
    return rows


def as_conllu(documents):
    lines = []
    for number, clauses in enumerate(documents):
        lines.append(f"# newdoc id = {number}")
        for clause in clauses:
            for place, (form, lemma, tag, head, relation) in enumerate(tokens(clause), 1):
                lines.append(f"{place}\t{form}\t{lemma}\t_\t{tag}\t_\t{head}\t{relation}\t_\t_")
            lines.append("")
    return "\n".join(lines) + "\n"
