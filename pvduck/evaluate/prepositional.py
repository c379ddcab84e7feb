"""Baldwin (2005), section 4: how high does a ranking put the gold pairs?

Tied candidates have no order, so each figure is the mean over all the orders they could have.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy.stats import nhypergeom, norm

from pvduck.errors import PvduckError, warn_of
from pvduck.evaluate.ranks import Floats, mann_whitney_z

_PAIR = ["verb", "preposition"]
_NAMES = {"method": pl.String, "corpus": pl.String}
_SCORES = dict.fromkeys(["z", "p", "f", "average_precision"], pl.Float64)
_COUNTS = dict.fromkeys(["candidates", "gold", "attested"], pl.Int64)


class _Ranking(NamedTuple):
    method: str
    corpus: str
    mid_rank: Floats
    is_gold: NDArray[np.bool_]
    attested: int


class _Ties(NamedTuple):
    """One element for each group of tied candidates, best first."""

    size: NDArray[np.int64]
    gold: NDArray[np.int64]
    above: NDArray[np.int64]
    gold_above: NDArray[np.int64]


def score_rankings(rankings: pl.DataFrame, gold: pl.DataFrame) -> pl.DataFrame:
    """Table 1, with a row for each method and corpus, between `random` and `perfect`.

    A corpus whose candidates include no gold pair has null scores.
    """
    real = list(_rankings(rankings, gold))
    outside = gold.select(_PAIR).join(rankings, on=_PAIR, how="anti", maintain_order="left")
    warn_of(list(map(" ".join, outside.rows())), "Gold pairs outside the candidates, not scored")
    corpora = {ranking.corpus: ranking for ranking in real}.values()
    random = [r._replace(method="random", mid_rank=np.ones(len(r.is_gold))) for r in corpora]
    perfect = [r._replace(method="perfect", mid_rank=np.where(r.is_gold, 1.0, 2)) for r in corpora]
    rows = [
        (r.method, r.corpus, *_scores(r), len(r.is_gold), int(r.is_gold.sum()), r.attested)
        for r in random + real + perfect
    ]
    return pl.DataFrame(rows, {**_NAMES, **_SCORES, **_COUNTS}, orient="row")


def precision_curves(rankings: pl.DataFrame, gold: pl.DataFrame) -> pl.DataFrame:
    """Figures 1-4: the precision at the first point where recall reaches 0.1, 0.2, ... 1."""
    rows = []
    for ranking in _rankings(rankings, gold):
        ties, total = _ties(ranking.mid_rank, ranking.is_gold), int(ranking.is_gold.sum())
        for tenths in range(1, 11) if total else ():
            precision = _precision_at(ties, found=-(-tenths * total // 10))
            rows.append((ranking.method, ranking.corpus, tenths / 10, precision))
    schema = {**_NAMES, "recall": pl.Float64, "precision": pl.Float64}
    return pl.DataFrame(rows, schema, orient="row")


def top_n_f(mid_rank: ArrayLike, is_gold: ArrayLike) -> float:
    """The F-score of the top N, for N gold pairs. There, precision and recall are equal."""
    ties = _ties(mid_rank, is_gold)
    n = ties.gold.sum()
    taken = np.clip(n - ties.above, 0, ties.size)
    return float((taken * ties.gold / ties.size).sum() / n)


def average_precision(mid_rank: ArrayLike, is_gold: ArrayLike) -> float:
    """The mean, over the gold pairs, of the precision down to each."""
    ties = _ties(mid_rank, is_gold)
    size, gold, above, gold_above = (np.repeat(column, ties.size) for column in ties)
    place = np.arange(1, len(size) + 1)
    # Given that a place holds a gold pair, the tie's other ones are spread evenly over the rest.
    found = gold_above + 1 + (place - above - 1) * (gold - 1) / np.maximum(size - 1, 1)
    return float((gold / size * found / place).sum() / ties.gold.sum())


def _precision_at(ties: _Ties, found: int) -> float:
    group = np.searchsorted(ties.gold_above + ties.gold, found)
    size, gold, above, gold_above = (int(column[group]) for column in ties)
    nth = found - gold_above
    # The others that come before a tie's nth gold pair have a negative hypergeometric distribution.
    others = np.arange(size - gold + 1)
    chances = nhypergeom.pmf(others, size, size - gold, nth)
    return float(np.average(found / (above + nth + others), weights=chances))


def _ties(mid_rank: ArrayLike, is_gold: ArrayLike) -> _Ties:
    _, group, size = np.unique(np.asarray(mid_rank), return_inverse=True, return_counts=True)
    gold = np.bincount(group[np.asarray(is_gold, dtype=bool)], minlength=len(size))
    return _Ties(size, gold, np.cumsum(size) - size, np.cumsum(gold) - gold)


def _scores(ranking: _Ranking) -> tuple[float | None, ...]:
    mid_rank, is_gold = ranking.mid_rank, ranking.is_gold
    if not is_gold.any():
        return (None,) * len(_SCORES)
    corrected_z = mann_whitney_z(-mid_rank, is_gold)
    return (
        # Without the tie correction, every method's Z has the same maximum.
        mann_whitney_z(-mid_rank, is_gold, tie_correction=False),
        None if corrected_z is None else float(norm.sf(corrected_z)),
        top_n_f(mid_rank, is_gold),
        average_precision(mid_rank, is_gold),
    )


def _rankings(rankings: pl.DataFrame, gold: pl.DataFrame) -> Iterator[_Ranking]:
    pairs = gold.select(*_PAIR, is_gold=pl.lit(True)).unique()
    marked = rankings.join(pairs, on=_PAIR, how="left", maintain_order="left")
    if not marked["is_gold"].any():
        raise PvduckError(
            f"none of the {gold.height:,} gold pairs is among the candidates. Check that the list "
            "has lemmas such as 'refer to', or widen the candidates with --min-frequency, "
            "--verbs and --prepositions."
        )
    for (method, corpus), ranking in marked.group_by("method", "corpus", maintain_order=True):
        is_gold = ranking["is_gold"].fill_null(False)
        mid_rank = ranking["mid_rank"].cast(pl.Float64).fill_null(np.inf).to_numpy()
        attested = int((ranking["frequency"].filter(is_gold) > 0).sum())
        yield _Ranking(str(method), str(corpus), mid_rank, is_gold.to_numpy(), attested)
