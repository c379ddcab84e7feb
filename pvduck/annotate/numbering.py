"""Give each distinct row of a stream of frames a number."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

Ids = NDArray[np.int32]


class Numbering:
    """Numbers count from 0, in order of first appearance.

    Rows are told apart by a 64-bit hash: among five million, two collide once in a million loads.
    """

    def __init__(self) -> None:
        self._sorted_hashes = np.empty(0, np.uint64)
        self._sorted_ids: Ids = np.empty(0, np.int32)
        # A category is hashed by its number, which holds only while some categorical column lives.
        self._keeps_categories = pl.Series([""], dtype=pl.Categorical)

    def __len__(self) -> int:
        return len(self._sorted_ids)

    def number(self, rows: pl.DataFrame) -> tuple[Ids, pl.DataFrame]:
        """The number of each row, and the rows that were not seen before, in order of number."""
        hashes = rows.hash_rows()
        examples = hashes.arg_unique()
        distinct = hashes.gather(examples)
        ids = self._find(distinct.to_numpy())
        is_new = ids < 0
        ids[is_new] = np.arange(len(self), len(self) + is_new.sum())
        self._remember(distinct.to_numpy()[is_new], ids[is_new])
        numbers: Ids = hashes.replace_strict(distinct, pl.Series(ids)).to_numpy()
        return numbers, rows[examples.filter(is_new)]

    def _find(self, hashes: NDArray[np.uint64]) -> Ids:
        if not len(self):
            return np.full(len(hashes), -1, np.int32)
        order = np.argsort(hashes)  # sorted look-ups stay in the processor's cache
        places = np.empty_like(order)
        places[order] = np.searchsorted(self._sorted_hashes, hashes[order]).clip(max=len(self) - 1)
        return np.where(self._sorted_hashes[places] == hashes, self._sorted_ids[places], -1)

    def _remember(self, hashes: NDArray[np.uint64], ids: Ids) -> None:
        order = np.argsort(hashes)
        places = np.searchsorted(self._sorted_hashes, hashes[order])
        self._sorted_hashes = np.insert(self._sorted_hashes, places, hashes[order])
        self._sorted_ids = np.insert(self._sorted_ids, places, ids[order])
