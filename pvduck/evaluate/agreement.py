"""McCarthy, Keller and Carroll (2003), section 4: the judges' ranks, and how far they agree."""

import numpy as np
import polars as pl
from scipy.special import chdtrc

from pvduck.errors import PvduckError, warn_of

ITEM = ["verb", "particle"]
UNFINISHED = "Verbs that not every judge rated, left out"


def judged_items(ratings: pl.DataFrame) -> pl.DataFrame:
    """The items that every judge rated, with the mean of their ranks and of their ratings."""
    complete = _complete(ratings)
    return complete.select(
        *ITEM,
        # Half ranks add up exactly, so equal means stay tied.
        mean_rank=pl.sum_horizontal(pl.exclude(ITEM).rank()) / (complete.width - len(ITEM)),
        mean_rating=pl.mean_horizontal(pl.exclude(ITEM)),
    ).sort(ITEM)


def agreement(ratings: pl.DataFrame) -> pl.DataFrame:
    """Kendall's W with the tie correction (equation 1), and its chi-squared test."""
    ranks = _complete(ratings).select(pl.exclude(ITEM).rank()).to_numpy()
    items, judges = ranks.shape
    warn_of_left_out(ratings, _complete(ratings), UNFINISHED)
    if judges < 2:
        raise PvduckError("agreement needs two judges or more, but the ratings have one column.")
    # The variance of mid-ranks is that of untied ranks less the tie term.
    spread = np.var(ranks, axis=0).mean()
    if not spread:
        raise PvduckError("agreement is undefined: each judge gave all the items the same rating.")
    w = float(np.var(ranks.mean(axis=1)) / spread)
    chi2 = judges * (items - 1) * w
    p = float(chdtrc(items - 1, chi2))
    return pl.DataFrame([{"items": items, "judges": judges, "w": w, "chi2": chi2, "p": p}])


def warn_of_left_out(items: pl.DataFrame, kept: pl.DataFrame, what: str) -> None:
    left_out = items.select(ITEM).join(kept, on=ITEM, how="anti", maintain_order="left")
    warn_of(list(map(" ".join, left_out.rows())), what)


def _complete(ratings: pl.DataFrame) -> pl.DataFrame:
    complete = ratings.drop_nulls()
    if complete.height < 2:
        raise PvduckError(
            f"only {complete.height} of the {ratings.height} items has a rating from every judge, "
            "but at least 2 are needed. Fill in the gaps, or delete an unfinished judge's column."
        )
    return complete
