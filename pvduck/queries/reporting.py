"""Gather what the HTML report shows."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pvduck
from pvduck.arguments import StrPath
from pvduck.atomic import check_suffix
from pvduck.errors import UsageError
from pvduck.frames import PHRASAL_FRAMES, frames_with
from pvduck.queries.checks import check_corpus
from pvduck.queries.corpora import attributes
from pvduck.queries.evaluation import measure_scores, method_ranks
from pvduck.queries.evidence import evidence_query
from pvduck.queries.rankings import (
    Words,
    candidate_words,
    least_frequency,
    rank_phrasal,
    rank_prepositional,
)
from pvduck.storage.connection import Connection
from pvduck.storage.short_names import short_names
from pvduck.storage.statements import statement
from pvduck.storage.targets import check_target

Record = dict[str, Any]
POOL = 40  # the uses drawn for each verb, of which the best become its examples
FRAMES_OF_KIND = {
    "prepositional": frames_with(particle=False, preposition=True),
    "phrasal": PHRASAL_FRAMES,
}


def report(
    connection: Connection,
    path: StrPath,
    *,
    corpus: str = "all",
    title: str | None = None,
    top: int = 1000,
    examples: int = 3,
    min_frequency: int | None = None,
    gold: StrPath | None = None,
    ratings: StrPath | None = None,
    baldwin_grid: bool = False,
    verbs: Words = None,
    prepositions: Words = None,
) -> None:
    """Write one HTML page that works offline.

    It has the `top` prepositional verbs by score and phrasal verbs by frequency; 0 takes all.
    `gold` and `ratings` add the evaluations, the first over the candidates that the last three
    arguments give, as in `evaluate_prepositional`.
    """
    from pvduck.output.report import write_report

    check_target(path, connection, [gold, ratings, verbs, prepositions])
    check_suffix(Path(path), [".html", ".htm", ".txt"])
    check_corpus(connection, corpus)
    if gold is None and (baldwin_grid or verbs or prepositions):
        raise UsageError("candidates are for the evaluation. Give a list with --gold.")
    candidates = candidate_words(connection, baldwin_grid, verbs, prepositions, min_frequency)
    minimum = least_frequency(connection, min_frequency)
    examples = examples if connection.has_text else 0
    options = {
        "corpus": corpus,
        "top": top,
        "examples": examples,
        "min_frequency": minimum,
        "gold": gold and Path(gold).name,
        "candidates": gold and _describe(baldwin_grid, verbs, prepositions),
        "ratings": ratings and Path(ratings).name,
    }
    name = connection.path.stem if corpus == "all" else corpus
    content: Record = {
        "title": title or f"Multiword verbs in {name}",
        "version": pvduck.__version__,
        "options": options,
        # The users' files come first, so that a bad one is refused quickly.
        "gold": gold and _gold_results(connection, gold, corpus, candidates),
        "ratings": ratings and _rating_results(connection, ratings, corpus),
        "kinds": _kinds(connection, corpus, minimum, top, examples),
        "corpora": connection.rows(statement("report_corpora"), corpus=corpus).records(),
        "conditions": _conditions(connection, corpus),
        "attributes": attributes(connection, corpus=corpus).records()
        if connection.has_text
        else [],
        "sources": _source_records(connection, corpus),
        "settings": dict(connection.run("select setting, value from settings")),
    }
    _hide_paths(content, short_names(connection))
    write_report(content, Path(path))


def _hide_paths(content: Record, short: dict[str, str]) -> None:
    for table, column in (("sources", "source"), ("attributes", "value")):
        for row in content[table]:
            row[column] = short.get(row[column], row[column])
    for kind in content["kinds"].values():
        for verb in kind["verbs"]:
            for example in verb["evidence"].get("example", []):
                example[0] = short.get(example[0], example[0])


def _kinds(
    connection: Connection, corpus: str, minimum: int, top: int, examples: int
) -> dict[str, Record]:
    prepositional = rank_prepositional(connection, corpus=corpus, min_frequency=minimum).records()
    phrasal = rank_phrasal(connection, corpus=corpus, min_frequency=minimum).records()
    # Both ends of the scale are of interest, so the cut is by frequency.
    by_frequency = sorted(phrasal, key=lambda row: -row["frequency"])
    comments = connection.call("column_comments")
    kinds = {}
    for kind, partner, rows in [
        ("prepositional", "preposition", prepositional),
        ("phrasal", "particle", by_frequency),
    ]:
        shown = {f"{row['verb']} {row[partner]}": row for row in rows[: top or None]}
        evidence = _evidence_of(connection, list(shown), corpus, FRAMES_OF_KIND[kind], examples)
        kinds[kind] = {
            "total": len(rows),
            "partner": partner,
            "glossary": {name: text for view, name, text in comments if view == f"{kind}_verbs"},
            "verbs": [
                {key: row[key] for key in ("rank", "score", "frequency")}
                | {"entry": entry, "partner": row[partner], "evidence": evidence[entry]}
                for entry, row in shown.items()
            ],
        }
    return kinds


def _evidence_of(
    connection: Connection, entries: list[str], corpus: str, frames: Sequence[str], examples: int
) -> dict[str, dict[str, list[list[Any]]]]:
    """The rows of `show`, by entry and section."""
    found: dict[str, dict[str, list[list[Any]]]] = defaultdict(lambda: defaultdict(list))
    pool = max(POOL, 2 * examples)
    query, parameters = evidence_query(connection, entries, corpus, frames, examples, pool)
    rows = connection.run(query, **parameters)
    own_names = {}
    if examples and corpus != "all":
        sources = connection.column(statement("corpus_sources"), corpus=corpus)
        own_names = dict(connection.call("own_document_names", sources=sources))
    for entry, section, frame, item, uses, value, text, marks in rows:
        name = own_names.get(item, item) if section == "example" else item
        # What is mostly null comes last, where the page leaves it off.
        found[entry][section].append([name, uses, value, text, frame, marks])
    return found


def _gold_results(
    connection: Connection, gold: StrPath, corpus: str, candidates: dict[str, object]
) -> Record:
    from pvduck.evaluate.prepositional import precision_curves, score_rankings
    from pvduck.inputs.words import read_pairs

    pairs, rankings = read_pairs(Path(gold)), method_ranks(connection, corpus, candidates)
    return {
        "scores": score_rankings(rankings, pairs).to_dicts(),
        "curves": precision_curves(rankings, pairs).to_dicts(),
    }


def _rating_results(connection: Connection, ratings: StrPath, corpus: str) -> Record:
    from pvduck.evaluate.phrasal import rated_scores, score_measures
    from pvduck.inputs.ratings import read_ratings

    judged, measures = read_ratings(Path(ratings)), measure_scores(connection, corpus)
    points = rated_scores(measures, judged).filter(measure="transparency")
    return {
        "scores": score_measures(measures, judged).to_dicts(),
        "points": points.select("verb", "particle", "mean_rating", "score").to_dicts(),
    }


def _source_records(connection: Connection, corpus: str) -> list[Record]:
    """Without text, nothing tells which files one corpus came from."""
    query = statement("corpus_sources")
    own = connection.column(query, corpus=corpus) if connection.has_text else []
    sources = None if corpus == "all" else own
    return connection.rows(statement("report_sources"), sources=sources).records()


def _conditions(connection: Connection, corpus: str) -> str | None:
    """What picked a subcorpus, unless that may name other corpora or their files."""
    query = "select definition from corpora where corpus = $corpus"
    definition: str | None = connection.value(query, corpus=corpus)
    names_others = json.loads(definition or "{}").keys() & {"corpus", "source", "document"}
    return None if names_others else definition


def _describe(baldwin_grid: bool, verbs: Words, prepositions: Words) -> str:
    if baldwin_grid:
        return "Baldwin's grid"
    return "every attested pair" if verbs is None and prepositions is None else "given lists"
