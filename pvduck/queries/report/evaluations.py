"""The report's evaluations."""

from pathlib import Path
from typing import Any

from pvduck.evaluate.phrasal import rated_scores, score_measures
from pvduck.evaluate.prepositional import precision_curves, score_rankings
from pvduck.inputs.ratings import read_ratings
from pvduck.inputs.words import read_pairs
from pvduck.queries.evaluation import measure_scores, method_ranks
from pvduck.storage.connection import Connection

Record = dict[str, Any]


def against_gold(
    connection: Connection, gold: Path, corpus: str, candidates: dict[str, object]
) -> Record:
    pairs, rankings = read_pairs(gold), method_ranks(connection, corpus, candidates)
    return {
        "name": gold.name,
        "scores": score_rankings(rankings, pairs).to_dicts(),
        "curves": precision_curves(rankings, pairs).to_dicts(),
        "methods": dict(connection.run("select method, description from methods")),
    }


def against_ratings(connection: Connection, ratings: Path, corpus: str) -> Record:
    judged, measures = read_ratings(ratings), measure_scores(connection, corpus)
    points = rated_scores(measures, judged).filter(measure="transparency")
    return {
        "name": ratings.name,
        "scores": score_measures(measures, judged).to_dicts(),
        "points": points.select("verb", "particle", "mean_rating", "score").to_dicts(),
        "measures": {row["measure"]: row for row in connection.rows("from measures").records()},
    }
