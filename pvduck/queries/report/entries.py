"""The report's dictionary: every row of the rankings, and the details of the chief entries."""

from collections import defaultdict
from typing import Any

from pvduck.frames import RANKED_FRAMES
from pvduck.ingest.annotate.lemmas import inflections
from pvduck.output.entry import Figure
from pvduck.queries.evidence import evidence_query
from pvduck.queries.rankings import rank_phrasal, rank_prepositional
from pvduck.storage.connection import Connection

Record = dict[str, Any]
Ranked = tuple[str, float | None, int, int | None]  # entry, score, uses, and 1 if any was read

POOL = 30  # the uses drawn for each verb, of which the best become its examples
FURTHER_SENSES = 3  # that get an example beyond the number asked for
SCORES = ("selection", "transparency")
_FRAME_FIGURES = ("uses", "range", "passive", "split", "stranded", "fronted", "mobility", "reading")
_COUNTED_WORDS = ("subject", "object", "adjacent object", "combination", "variant")


def rankings(
    connection: Connection, corpus: str, min_frequency: int | None
) -> dict[str, list[Ranked]]:
    """As `rank` lists them: the phrasal verbs, and each frame with a preposition."""
    found = {"phrasal": rank_phrasal(connection, corpus=corpus, min_frequency=min_frequency)} | {
        frame: rank_prepositional(
            connection, corpus=corpus, frame=frame, min_frequency=min_frequency
        )
        for frame in RANKED_FRAMES
    }
    return {kind: list(map(_ranked, rows.records())) for kind, rows in found.items()}


def _ranked(row: Record) -> Ranked:
    words = filter(None, map(row.get, ("verb", "particle", "preposition")))
    return " ".join(words), row["score"], row["frequency"], min(row["read"], 1) or None


def chief_entries(ranked: dict[str, list[Ranked]], top: int) -> list[str]:
    """Both ends of transparency are of interest, so phrasal verbs are cut by frequency.

    People also look up what is common and scores lower, such as "put into".
    """

    def commonest(rows: list[Ranked]) -> list[Ranked]:
        return sorted(rows, key=lambda row: -row[2])

    if not top:
        return sorted({row[0] for rows in ranked.values() for row in rows})
    fewer, chosen = -(-top // 4), commonest(ranked["phrasal"])[:top]
    for frame in RANKED_FRAMES:
        best = top if frame == "V P NP" else fewer
        chosen += ranked[frame][:best] + commonest(ranked[frame][best:])[:fewer]
    return sorted({row[0] for row in chosen})


def verb_forms(
    connection: Connection, corpus: str, ranked: dict[str, list[Ranked]]
) -> dict[str, str]:
    """Each verb's other forms, by the dictionary and the text, for the search."""
    verbs = sorted({row[0].partition(" ")[0] for rows in ranked.values() for row in rows})
    forms = {verb: set(inflections(verb)) for verb in verbs}
    if connection.has_text and corpus == "all":  # the stored words are those of every corpus
        for verb, form in connection.call("verb_forms", verbs=verbs):
            forms[verb].add(form)
    return {verb: " ".join(sorted(own - {verb})) for verb, own in forms.items()}


def ingredients(connection: Connection) -> dict[str, dict[str, str]]:
    """What each score is made of, with a line on each."""
    keys = ("corpus", "verb", "particle", "preposition", "frame", "uses", *SCORES)
    comments = connection.call("column_comments")
    return {
        score: {name: text for view, name, text in comments if view == score and name not in keys}
        for score in SCORES
    }


def details(
    connection: Connection,
    corpus: str,
    entries: list[str],
    examples: int,
    described: dict[str, dict[str, str]],
) -> dict[str, Record]:
    """What `show` has, in the short form that report_page/dictionary.js reads."""
    if not entries:
        return {}
    most = examples and examples + FURTHER_SENSES
    query, given = evidence_query(connection, entries, corpus, None, most, max(POOL, 2 * examples))
    sections: dict[str, dict[str, list[Figure]]] = defaultdict(lambda: defaultdict(list))
    for figure in map(Figure._make, connection.run(query, **given)):
        sections[figure.entry][figure.section].append(figure)
    found = {entry: _detail(own, examples, described) for entry, own in sections.items()}
    for entry, *sense in connection.call("report_senses", corpus=corpus, entries=entries):
        found[entry].setdefault("senses", []).append(sense)
    return found


def _detail(
    sections: dict[str, list[Figure]], examples: int, described: dict[str, dict[str, str]]
) -> Record:
    summary = {one.item: _value(one) for one in sections["summary"]}
    frames = _by_frame(sections["frame"])
    found = {
        "summary": list(map(summary.get, ("frequency", "range", "dp", "in longer verbs"))),
        "examples": _examples(sections["example"], examples),
        "frames": [[frame, *map(own.get, _FRAME_FIGURES)] for frame, own in frames.items()],
        **{name: [[one.item, one.uses] for one in sections[name]] for name in _COUNTED_WORDS},
        "neighbour": [one.item for one in sections["neighbour"]],
        "distance": [one.uses for one in sections["distance"]],
        "ingredients": {
            frame or "phrasal": list(map(own.get, described[score]))
            for score in SCORES
            for frame, own in _by_frame(sections[score]).items()
            if frame is None or frames[frame]["reading"] == "main"
        },
    }
    return {name: value for name, value in found.items() if value}


def _examples(figures: list[Figure], wanted: int) -> list[list[Any]]:
    """The best, and the first of each further sense."""
    firsts = {one.value: one for one in reversed(figures) if one.value}
    return [
        [one.item, one.text, one.marks, one.value]
        for place, one in enumerate(figures)
        if place < wanted or firsts.get(one.value) is one
    ]


def _by_frame(figures: list[Figure]) -> dict[str | None, Record]:
    found: dict[str | None, Record] = defaultdict(dict)
    for one in figures:
        found[one.frame][one.item] = _value(one)
    return found


def _value(figure: Figure) -> Any:
    return next((one for one in (figure.uses, figure.value, figure.text) if one is not None), None)
