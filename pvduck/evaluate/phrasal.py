"""McCarthy, Keller and Carroll (2003), Tables 2 and 3: do the measures follow the judges?"""

from collections.abc import Iterator

import numpy as np
import polars as pl
from numpy.typing import ArrayLike
from scipy.stats import norm

from pvduck.errors import PvduckError
from pvduck.evaluate.agreement import ITEM, UNFINISHED, judged_items, warn_of_left_out
from pvduck.evaluate.ranks import mann_whitney_z, spearman, spearman_interval

# The paper's Table 3 has the first two.
TESTED_AGAINST_LEXICONS = ("pmi", "sameparticle_simplex", "transparency")

_SCHEMA = {
    "measure": pl.String,
    "n": pl.Int64,
    **dict.fromkeys(["rho", "rho_low", "rho_high", "z", "p"], pl.Float64),
    "test": pl.String,
}
_Result = dict[str, str | float | None]


def score_measures(
    measures: pl.DataFrame,
    ratings: pl.DataFrame,
    lexicons: dict[str, set[str]] | None = None,
    seed: int = 0,
) -> pl.DataFrame:
    """A row for each measure, then `in LEXICON` (Table 2) and `MEASURE in LEXICON` (Table 3).

    Z keeps the sign of the relation, and p is one-tailed in the predicted direction. In the
    lexicon rows, as in the paper, Z is positive where unlisted verbs have the larger values.
    Coverage is n as a share of the items that every judge rated.
    """
    items, rated = judged_items(ratings), rated_scores(measures, ratings)
    if rated.is_empty():
        raise PvduckError(
            f"none of the {items.height} rated verbs has a score in this corpus. "
            "Load more text, or rate verbs that it has: pvduck sample draws some."
        )
    warn_of_left_out(ratings, items, UNFINISHED)
    warn_of_left_out(items, rated, "Rated verbs without a score in this corpus, left out")
    kinds = measures.select("measure", "direction", "is_binary").unique(maintain_order=True)
    results = []
    for measure, direction, is_binary in kinds.rows():
        scored = rated.filter(measure=measure)
        if is_binary:
            results.append(_split(measure, scored["mean_rank"], scored["score"] > 0, direction))
        else:
            results.append(_correlation(measure, scored, direction, seed))
    for name, entries in (lexicons or {}).items():
        results.extend(_against_lexicon(name, entries, items, rated))
    return pl.DataFrame(results, _SCHEMA).with_columns(coverage=pl.col("n") / items.height)


def rated_scores(measures: pl.DataFrame, ratings: pl.DataFrame) -> pl.DataFrame:
    """The scores of the fully rated items, with the judges' `mean_rank` and `mean_rating`."""
    scored = measures.cast({"score": pl.Float64}).filter(pl.col("score").is_not_nan())
    return judged_items(ratings).join(scored, on=ITEM, maintain_order="left")


def _against_lexicon(
    name: str, entries: set[str], items: pl.DataFrame, rated: pl.DataFrame
) -> Iterator[_Result]:
    def unlisted(frame: pl.DataFrame) -> list[bool]:
        return [" ".join(item) not in entries for item in frame.select(ITEM).rows()]

    yield _split(f"in {name}", items["mean_rank"], unlisted(items), direction=1)
    for measure in TESTED_AGAINST_LEXICONS:
        scored = rated.filter(measure=measure)
        if scored.height:
            direction = scored["direction"][0]
            yield _split(f"{measure} in {name}", scored["score"], unlisted(scored), direction)


def _correlation(measure: str, scored: pl.DataFrame, direction: int, seed: int) -> _Result:
    scores, gold = scored["score"].to_numpy(), scored["mean_rank"].to_numpy()
    result: _Result = {"measure": measure, "n": scored.height, "test": "spearman"}
    if (rho := spearman(scores, gold)) is None:
        return result
    low, high = spearman_interval(scores, gold, seed)
    z = rho * float(np.sqrt(scored.height - 1))
    return result | {"rho": rho, "rho_low": low, "rho_high": high, "z": z, "p": _p(z, direction)}


def _split(measure: str, values: pl.Series, in_group: ArrayLike, direction: int) -> _Result:
    z = mann_whitney_z(values, in_group)
    p = None if z is None else _p(z, direction)
    return {"measure": measure, "n": len(values), "z": z, "p": p, "test": "mann-whitney"}


def _p(z: float, direction: int) -> float:
    return float(norm.sf(direction * z) if direction else 2 * norm.sf(abs(z)))
