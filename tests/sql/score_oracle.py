"""The ingredients of selection and transparency in plain Python, from the templates' clauses."""

import math
from collections import Counter, defaultdict
from statistics import fmean

from tests.sql.templates import GERUNDS, NAMES, NUMBERS, PRONOUNS, TIMES, tokens

# Those of the templates' prepositions that name a path, and that commonly mark complements.
PATHS = {"across", "from", "into", "onto"}
MARKERS = {"at", "from", "into", "of", "on", "to", "with"}


def grouped(clauses, key):
    groups = defaultdict(list)
    for clause in clauses:
        groups[key(clause)].append(clause)
    return groups


def entry(clause):
    return clause.verb, clause.particle


def share(flags, prior, weight):
    """The share of true flags, after `weight` imagined uses at the prior."""
    return (sum(flags) + prior * weight) / (len(flags) + weight)


def paths(clauses):
    return [clause.preposition in PATHS for clause in clauses]


def wilson(hits, trials, z=1.96):
    p = hits / trials
    margin = z * math.sqrt(p * (1 - p) / trials + z**2 / (4 * trials**2))
    return (p + z**2 / (2 * trials) - margin) / (1 + z**2 / trials)


def pair_and_frame(clause):
    """None without a preposition, and for a path after a particle: "climb down from the roof"."""
    if not clause.preposition or (clause.particle and clause.preposition in PATHS):
        return None
    has_object = clause.object and clause.complement
    frame = "V Prt P NP" if clause.particle else "V NP P NP" if has_object else "V P NP"
    return clause.verb, clause.particle, clause.preposition, frame


def parts(documents):
    """The clauses of each document or, given fewer than 20, of each segment of 2,000 tokens."""
    if len(documents) >= 20:
        return documents
    segments = []
    for clauses in documents:
        labels = [(clause, row[-1]) for clause in clauses for row in tokens(clause)]
        for start in range(0, len(labels), 2000):
            segments.append([one for one, label in labels[start : start + 2000] if label == "ROOT"])
    return segments


def direct_nouns(clauses):
    others = {None, *PRONOUNS, *GERUNDS, *NAMES, *NUMBERS}
    return [one.complement for one in clauses if not one.adverb and one.complement not in others]


def surprise(clauses, of_preposition):
    """How far the surprisal of the pair's nouns lies above the entropy of the preposition's."""
    usual = direct_nouns(of_preposition)
    surprisal = {noun: -math.log(n / len(usual)) for noun, n in Counter(usual).items()}
    entropy = fmean(surprisal[noun] for noun in usual)
    own = direct_nouns(clauses)
    return sum(surprisal[noun] - entropy for noun in own) / (len(own) + 10)


def selection(documents):
    clauses = [clause for document in documents for clause in document]
    framed = [clause for clause in clauses if pair_and_frame(clause)]
    by_entry = grouped(clauses, entry)
    by_preposition = grouped(framed, lambda clause: clause.preposition)
    in_parts = [set(map(pair_and_frame, part)) for part in parts(documents)]
    rows = {}
    for key, own in grouped(framed, pair_and_frame).items():
        verb, particle, preposition, frame = key
        of_verb = by_entry[verb, particle]
        # An ordinary passive has an object, so it had no chance to be V P NP.
        chances = [one for one in of_verb if frame != "V P NP" or not one.is_passive or one in own]
        direct = [one.complement for one in own if not one.adverb]
        rows[key] = {
            "uses": len(own),
            "rate": wilson(sum(word not in TIMES + NUMBERS for word in direct), len(chances)),
            "spread": fmean(key in part for part in in_parts),
            "surprise": surprise(own, by_preposition[preposition]),
            "adjacency": share([not one.adverb for one in own], 0.7, 10),
            "pronouns": share([word in PRONOUNS or word in GERUNDS for word in direct], 0.05, 10),
            "motion": share(paths(of_verb), 0.01, 10),
            "marker": preposition in MARKERS,
        }
    return rows


def contexts(documents):
    """(entry, slot, word) for each use of a verb that has a particle somewhere in the corpus."""
    with_particle = {one.verb for clauses in documents for one in clauses if one.particle}
    for clauses in documents:
        verbs = [(None, None)]
        for clause in clauses:
            verbs.append((clause.verb, clause))
            if clause.complement in GERUNDS:
                verbs.append((GERUNDS[clause.complement], None))
        verbs.append((None, None))
        for place, (verb, clause) in enumerate(verbs):
            if verb in with_particle:
                around = [
                    ("subject", clause.subject),
                    ("object", clause.object),
                    ("preposition", clause.preposition),
                    ("complement", clause.complement),
                    ("verb", verbs[place - 1][0]),
                    ("verb", verbs[place + 1][0]),
                ]
                yield from ((entry(clause), slot, word) for slot, word in around if word)


def context_vectors(documents):
    """Each entry's contexts, weighted by positive PMI within their slot."""
    triples = list(contexts(documents))
    by_slot = Counter(slot for _, slot, _ in triples)
    by_entry = Counter((name, slot) for name, slot, _ in triples)
    by_word = Counter((slot, word) for _, slot, word in triples)
    vectors = defaultdict(dict)
    for (name, slot, word), n in Counter(triples).items():
        ratio = n * by_slot[slot] / (by_entry[name, slot] * by_word[slot, word])
        if ratio > 1:
            vectors[name][slot, word] = math.log(ratio)
    return dict(vectors)


def cosine(first, second):
    product = sum(weight * second.get(context, 0) for context, weight in first.items())
    return product / (math.hypot(*first.values()) * math.hypot(*second.values()))


def likenesses(vectors, phrasals):
    """Each phrasal's log likeness to its simplex and to its particle's verbs, where it has any."""

    def group(particle):
        return [name for name in vectors if name[1] == particle and len(vectors[name]) >= 20]

    def mean_cosine(name, others):
        return fmean(cosine(vectors[name], vectors[other]) for other in others)

    to_simplex, to_particle = {}, {}
    for name in phrasals:
        baseline = mean_cosine(name, group(None))
        if (simplex := (name[0], None)) in vectors:
            usual = math.sqrt(baseline * mean_cosine(simplex, group(None)))
            to_simplex[name] = math.log((mean_cosine(name, [simplex]) + 0.01) / (usual + 0.01))
        if others := [other for other in group(name[1]) if other != name]:
            to_particle[name] = math.log((mean_cosine(name, others) + 0.002) / (baseline + 0.002))
    return to_simplex, to_particle


def centred(values, evidence):
    mean = fmean(values.values(), [evidence[name] for name in values])
    return {name: evidence[name] * (value - mean) for name, value in values.items()}


def transitivity(clauses):
    return share([clause.object is not None for clause in clauses], 0.5, 2)


def transparency(documents):
    clauses = [clause for document in documents for clause in document]
    by_entry = grouped(clauses, entry)
    phrasals = {name: own for name, own in by_entry.items() if name[1] and len(own) >= 3}
    evidence = {name: len(own) / (len(own) + 20) for name, own in phrasals.items()}
    like_simplex, like_particle = (
        centred(values, evidence) for values in likenesses(context_vectors(documents), phrasals)
    )
    rows = {}
    for name, own in phrasals.items():
        simplex = by_entry[name[0], None]
        rows[name] = {
            "uses": len(own),
            "evidence": evidence[name],
            "like_simplex": like_simplex.get(name, 0),
            "like_particle": like_particle.get(name, 0),
            "adverbial": share([one.is_adverbial for one in own], 0.2, 5),
            "directional": share(paths(own), 0.1, 5),
            "motion": share(paths(simplex), 0.05, 5),
            "valency_change": abs(transitivity(own) - transitivity(simplex)),
            "passives": share([one.is_passive for one in own], 0.1, 5),
            "bound": fmean(one.particle is not None for one in clauses if one.verb == name[0]),
        }
    return rows
