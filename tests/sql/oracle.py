"""Baldwin's counts and Lin's thesaurus in plain Python, sharing no code with pvduck's SQL."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field


@dataclass
class Counts:
    chunks: int = 0
    verbs: Counter = field(default_factory=Counter)
    prepositions: Counter = field(default_factory=Counter)
    distances: Counter = field(default_factory=Counter)
    stranded: Counter = field(default_factory=Counter)
    objects: Counter = field(default_factory=Counter)  # by preposition and noun
    pair_objects: Counter = field(default_factory=Counter)


def read_chunks(sentence, lemma_of, complex_prepositions):
    """CoNLL-2000 lines as (type, head lemma, head tag, first tag)."""
    rows = [line.split() for line in sentence.splitlines()]
    words = [row[0].lower() for row in rows]
    labels = [row[2] for row in rows]
    phrases = {}
    for end in (place for place, row in enumerate(rows) if row[2].endswith("PP")):
        for start in (start for start in (end - 1, end - 2) if start >= 0):
            phrase = " ".join(words[start : end + 1])
            if phrase in complex_prepositions and rows[start][2] != "I-VP":
                labels[start : end + 1] = ["B-PP"] + ["I-PP"] * (end - start)
                labels[end + 1 : end + 2] = [
                    one.replace("I-", "B-") for one in labels[end + 1 : end + 2]
                ]
                phrases[end] = phrase
    chunks = []
    for place, label in enumerate(labels):
        if label[0] == "I" and chunks and chunks[-1][0] == label[2:]:
            chunks[-1][1].append(place)
        else:
            chunks.append((label[2:] or "O", [place]))
    for kind, places in chunks:
        wanted = {"VP": ("VB", "MD"), "NP": ("NN", "PRP", "EX", "FW")}.get(kind, ())
        heads = [p for p in places if rows[p][1].startswith(wanted) and rows[p][1] != "PRP$"]
        head = (heads or places)[-1]
        lemma = (
            phrases.get(head, words[head])
            if kind == "PP"
            else lemma_of[rows[head][0], rows[head][1]]
        )
        yield kind, lemma, rows[head][1], rows[places[0]][1]


def count(text, lemma_of, complex_prepositions):
    counts = Counts()
    for sentence in text.strip().split("\n\n"):
        chunks = list(read_chunks(sentence, lemma_of, complex_prepositions))
        counts.chunks += len(chunks)
        verb = None
        for place, (kind, head, tag, _) in enumerate(chunks):
            following = chunks[place + 1 :]
            adjacent = verb and verb[1] == place - 1
            is_preposition = kind == "PP" or (kind == "ADVP" and tag in ("IN", "TO"))
            if is_preposition and adjacent and following and following[0][1] in set(".,;:!?"):
                counts.stranded[verb[0], head] += 1
            if kind == "VP":
                counts.verbs[head] += 1
                verb = head, place
            elif kind == "PP":
                counts.prepositions[head] += 1
                if verb and place - verb[1] <= 5:
                    counts.distances[verb[0], head, place - verb[1] - 1] += 1
                while len(following) > 1 and following[0][0] == "NP" and following[1][3] == "POS":
                    following = following[1:]
                if following and following[0][0] == "NP":
                    counts.objects[head, following[0][1]] += 1
                    if adjacent:
                        counts.pair_objects[verb[0], head, following[0][1]] += 1
    return counts


def skew(counts, verb, preposition, alpha=0.5):
    r = {noun: n for (p, noun), n in counts.objects.items() if p == preposition}
    q = {noun: counts.pair_objects[verb, preposition, noun] for noun in r}
    r_total, q_total = sum(r.values()), sum(q.values())
    return sum(
        r[noun]
        / r_total
        * math.log(
            r[noun] / r_total / (alpha * q[noun] / q_total + (1 - alpha) * r[noun] / r_total)
        )
        for noun in r
    )


class Thesaurus:
    """Lin's thesaurus of `entries`, from (entry, relation, argument) occurrences."""

    def __init__(self, triples, entries):
        by_relation = Counter(relation for _, relation, _ in triples)
        by_verb = Counter((verb, relation) for verb, relation, _ in triples)
        by_argument = Counter((relation, argument) for _, relation, argument in triples)
        self.weights, self._sharing = defaultdict(dict), defaultdict(list)
        for (verb, relation, argument), n in Counter(triples).items():
            expected = by_verb[verb, relation] * by_argument[relation, argument]
            if n * by_relation[relation] > expected and verb in entries:
                weight = math.log(n * by_relation[relation] / expected)
                self.weights[verb][relation, argument] = weight
                self._sharing[relation, argument].append(verb)
        self._totals = {verb: math.fsum(own.values()) for verb, own in self.weights.items()}

    def __getitem__(self, verb):
        """Its nearest neighbours, each with its similarity."""
        shared = defaultdict(list)
        for feature, weight in self.weights.get(verb, {}).items():
            for other in self._sharing[feature]:
                shared[other] += [weight, self.weights[other][feature]]
        scores = [
            (other, math.fsum(terms) / (self._totals[verb] + self._totals[other]))
            for other, terms in shared.items()
            if other != verb
        ]
        return sorted(scores, key=lambda pair: (-round(pair[1], 12), pair[0]))[:500]


def overlaps(lists, phrasal):
    """The thesaurus measures of Table 2 for one phrasal verb."""
    simplex, particle = phrasal.split()
    own, other = ([name for name, _ in lists[verb]] for verb in (phrasal, simplex))
    rank = own.index(simplex) + 1 if simplex in own else 501
    same = [sum(name.split()[1:] == [particle] for name in names) for names in (own, other)]
    return {
        **{f"overlap_{k}": len(set(own[:k]) & set(other[:k])) for k in (30, 50, 100, 500)},
        **{
            f"overlap_s_{k}": len({name.split()[0] for name in own[:k]} & set(other[:k]))
            for k in (30, 50, 500)
        },
        "sameparticle": same[0],
        "sameparticle_simplex": same[0] - same[1],
        "simplex_as_neighbour_50": int(rank <= 50),
        "simplex_as_neighbour_500": int(rank <= 500),
        "simplex_rank": rank,
        "simplex_score": dict(lists[phrasal]).get(simplex, 0),
    }
