"""Check the report's options, gather its parts, and write it."""

from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import pvduck
from pvduck.arguments import StrPath
from pvduck.atomic import check_suffix
from pvduck.errors import UsageError
from pvduck.queries.checks import check_corpus
from pvduck.queries.corpora import attributes
from pvduck.queries.rankings import Words, candidate_words, least_frequency
from pvduck.queries.report import provenance
from pvduck.storage.connection import Connection
from pvduck.storage.short_names import short_names
from pvduck.storage.statements import statement
from pvduck.storage.targets import check_target

Record = dict[str, Any]
THIN_USES = 20  # below which a score leans more on the average verb than on its own uses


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
    """Write a dictionary of the corpus's verbs, as one HTML page that works offline.

    It lists every verb of the rankings. The `top` phrasal verbs by frequency and prepositional
    verbs by score have full entries, as do some of each other kind; 0 takes all. `gold`
    and `ratings` add the evaluations, the first over the candidates that the last three arguments
    give, as in `evaluate_prepositional`.
    """
    from pvduck.output.report import write_report

    check_target(path, connection, [gold, ratings, verbs, prepositions])
    check_suffix(Path(path), [".html", ".htm", ".txt"])
    check_corpus(connection, corpus)
    if gold is None and (baldwin_grid or verbs or prepositions):
        raise UsageError("candidates are for the evaluation. Give a list with --gold.")
    candidates = candidate_words(connection, baldwin_grid, verbs, prepositions, min_frequency)
    examples = examples if connection.has_text else 0
    short = short_names(connection)
    corpora = connection.rows(statement("report_corpora"), corpus=corpus).records()
    name = connection.path.stem if corpus == "all" else corpus
    content: Record = {
        "title": title or f"Multiword verbs in {name}",
        "version": pvduck.__version__,
        # The users' files come first, so that a bad one is refused quickly.
        **_evaluations(connection, corpus, gold, candidates, ratings),
        "corpora": corpora,
        "size": next(one for one in corpora if one["corpus"] == corpus),
        "attributes": _attributes(connection, corpus, short),
        "sources": provenance.source_records(connection, corpus, short),
        "thin_uses": THIN_USES,
    }
    content["data"] = _dictionary(connection, content, short, min_frequency, top, examples)
    least = content["data"]["leastUses"]
    content["settings"] = {
        "corpus": corpus,
        "its documents": provenance.conditions(connection, corpus, short),
        "least uses": f"{least['phrasal']} with a particle, {least['prepositional']} otherwise",
        "full entries": f"--top {top}" if top else "all",
        "examples a verb": examples,
        "candidates": gold and _describe(baldwin_grid, verbs, prepositions),
        "language model": provenance.encoder(connection),
        "counted by": f"pvduck {connection.settings['pvduck_version']}",
    }
    write_report(content, Path(path))


def _evaluations(
    connection: Connection,
    corpus: str,
    gold: StrPath | None,
    candidates: dict[str, object],
    ratings: StrPath | None,
) -> Record:
    if not (gold or ratings):
        return {"gold": None, "ratings": None}
    from pvduck.queries.report.evaluations import against_gold, against_ratings

    return {
        "gold": gold and against_gold(connection, Path(gold), corpus, candidates),
        "ratings": ratings and against_ratings(connection, Path(ratings), corpus),
    }


def _attributes(connection: Connection, corpus: str, short: dict[str, str]) -> Record:
    """Each with its values, the one with most tokens first."""
    rows = attributes(connection, corpus=corpus).records() if connection.has_text else []
    found = {
        name: sorted(values, key=lambda row: -row["tokens"])
        for name, values in groupby(rows, key=itemgetter("attribute"))
    }
    for row in rows:
        row["shown"] = short.get(row["value"], row["value"])
    return found


def _dictionary(
    connection: Connection,
    content: Record,
    short: dict[str, str],
    min_frequency: int | None,
    top: int,
    examples: int,
) -> Record:
    """What the page's scripts read."""
    from pvduck.queries.report import entries, spread

    size, corpus = content["size"], content["size"]["corpus"]
    ranked = entries.rankings(connection, corpus, min_frequency)
    chief, described = entries.chief_entries(ranked, top), entries.ingredients(connection)
    details = entries.details(connection, corpus, chief, examples, described)
    usual = connection.value("select pv_helper.phrasal_min_frequency($size)", size=size["tokens"])
    return {
        "tokens": size["tokens"],
        "parts": size["parts"],
        "partUnit": size["part_unit"],
        "thinUses": THIN_USES,
        "leastUses": {
            "phrasal": usual if min_frequency is None else min_frequency,
            "prepositional": least_frequency(connection, min_frequency),
        },
        "rankings": ranked,
        "forms": entries.verb_forms(connection, corpus, ranked),
        "ingredients": {score: list(own.items()) for score, own in described.items()},
        "documents": provenance.number_documents(connection, corpus, details, short),
        "charts": spread.add_spread(
            connection, corpus, details, content["attributes"], content["corpora"]
        ),
        "details": details,
        "curves": content["gold"] and content["gold"]["curves"],
        "rated": content["ratings"] and content["ratings"]["points"],
    }


def _describe(baldwin_grid: bool, verbs: Words, prepositions: Words) -> str:
    if baldwin_grid:
        return "Baldwin's grid"
    return "every attested pair" if verbs is None and prepositions is None else "given lists"
