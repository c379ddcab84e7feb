"""Rank statistics on arrays. They need only scipy.special, which imports quickly."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtr

Floats = NDArray[np.float64]

RESAMPLES = 2000


def mid_ranks(values: ArrayLike) -> Floats:
    """Ranks from 1 for the smallest value. Tied values share their mean rank."""
    _, group, sizes = np.unique(np.asarray(values), return_inverse=True, return_counts=True)
    return np.asarray(np.cumsum(sizes) - (sizes - 1) / 2)[group]


def upper_tail(z: float) -> float:
    """The chance that a standard normal variable exceeds z."""
    return float(ndtr(-z))


def mann_whitney_z(
    values: ArrayLike, in_group: ArrayLike, *, tie_correction: bool = True
) -> float | None:
    """Positive where the group has the larger values. None if it is empty or everything."""
    ranks, in_group = mid_ranks(values), np.asarray(in_group, dtype=bool)
    total, size = len(ranks), int(in_group.sum())
    if size in (0, total):
        return None
    excess = ranks[in_group].sum() - size * (total + 1) / 2
    spread = ranks.var(ddof=1) if tie_correction else total * (total + 1) / 12
    return float(excess / np.sqrt(spread * size * (total - size) / total)) if spread else 0.0


def spearman(x: Floats, y: Floats) -> float | None:
    """Spearman's rho on mid-ranks. None for under three items, or a constant."""
    if len(x) < 3:
        return None
    rho = _weighted_spearman(x, y, np.ones((len(x), 1)))[0]
    return None if np.isnan(rho) else float(rho)


def spearman_interval(x: Floats, y: Floats, seed: int) -> tuple[float, float]:
    """The 95% percentile bootstrap interval of a rho that exists, resampling items."""
    random, n = np.random.default_rng(seed), len(x)
    rhos = []
    for _ in range(RESAMPLES // 100):  # in batches, so that memory stays small
        cells = random.integers(n, size=(n, 100)) * 100 + np.arange(100)
        draws = np.bincount(cells.ravel(), minlength=n * 100).reshape(n, 100)
        rhos.append(_weighted_spearman(x, y, draws.astype(float)))
    low, high = np.nanpercentile(np.concatenate(rhos), [2.5, 97.5])
    return float(low), float(high)


def _weighted_spearman(x: Floats, y: Floats, draws: Floats) -> Floats:
    """Rho for each column of `draws`, which says how often each item was drawn."""
    a, b = _centred_ranks(x, draws), _centred_ranks(y, draws)
    with np.errstate(invalid="ignore"):
        rho = (draws * a * b).sum(0) / np.sqrt((draws * a * a).sum(0) * (draws * b * b).sum(0))
    return np.asarray(rho)


def _centred_ranks(values: Floats, draws: Floats) -> Floats:
    _, group, sizes = np.unique(values, return_inverse=True, return_counts=True)
    drawn = np.add.reduceat(draws[np.argsort(values)], np.cumsum(sizes) - sizes)
    return np.asarray(np.cumsum(drawn, axis=0) - (drawn + len(values)) / 2)[group]
