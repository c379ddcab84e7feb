"""SciPy's rank statistics, with None where one is undefined."""

import warnings

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

Floats = NDArray[np.float64]

RESAMPLES = 2000


def mann_whitney_z(
    values: ArrayLike, in_group: ArrayLike, *, tie_correction: bool = True
) -> float | None:
    """Positive where the group has the larger values. None if it is empty or everything."""
    values, in_group = np.asarray(values, dtype=float), np.asarray(in_group, dtype=bool)
    if in_group.all() or not in_group.any():
        return None
    z = stats.ranksums(values[in_group], values[~in_group]).statistic
    return float(z / np.sqrt(stats.tiecorrect(values)) if z and tie_correction else z)


def spearman(x: Floats, y: Floats) -> float | None:
    """Spearman's rho on mid-ranks. None for under three items, or a constant."""
    if len(x) < 3 or x.min() == x.max() or y.min() == y.max():
        return None
    return float(stats.spearmanr(x, y).statistic)


def spearman_interval(x: Floats, y: Floats, seed: int) -> tuple[float, float]:
    """The 95% percentile bootstrap interval of a rho that exists, resampling items."""
    places = [stats.rankdata(values, "dense") - 1 for values in (x, y)]
    # A resample of few items may be constant. It has no rho, and is left out.
    with warnings.catch_warnings(action="ignore"):
        rhos = stats.bootstrap(
            places,
            _rho,
            n_resamples=RESAMPLES,
            batch=20,  # few enough to stay in the processor's cache
            paired=True,
            method="percentile",
            rng=seed,
        ).bootstrap_distribution
    low, high = np.nanpercentile(rhos, [2.5, 97.5])
    return float(low), float(high)


def _rho(x: NDArray[np.intp], y: NDArray[np.intp], axis: int) -> Floats:
    """For each resample. SciPy's rankdata and pearsonr would take six times as long."""
    a, b = _centred_ranks(x), _centred_ranks(y)
    return np.asarray(np.vecdot(a, b) / np.sqrt(np.vecdot(a, a) * np.vecdot(b, b)))


def _centred_ranks(places: NDArray[np.intp]) -> Floats:
    """Mid-ranks within each row, less their mean. Counting the values spares sorting them."""
    cells = places + np.arange(0, places.size, places.shape[-1]).reshape(*places.shape[:-1], 1)
    counts = np.bincount(cells.ravel(), minlength=places.size).reshape(places.shape)
    return np.asarray((counts.cumsum(axis=-1) - (counts + places.shape[-1]) / 2).take(cells))
