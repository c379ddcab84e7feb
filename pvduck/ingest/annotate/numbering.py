"""Give each distinct row of a stream of frames a number."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

Ids = NDArray[np.int32]
_SLOTS = 1 << 20


class Numbering:
    """Numbers count from 0.

    Rows are told apart by a 64-bit hash: among five million, two collide once in a million loads.
    """

    def __init__(self) -> None:
        self._sorted_hashes = np.empty(0, np.uint64)
        self._sorted_ids: Ids = np.empty(0, np.int32)
        # Nearly every row has been seen before, and one look in these finds it without a search.
        self._recent_hashes = np.arange(1, _SLOTS + 1, dtype=np.uint64)  # none in its own slot
        self._recent_ids: Ids = np.zeros(_SLOTS, np.int32)
        # A category is hashed by its number, which holds only while some categorical column lives.
        self._keeps_categories = pl.Series([""], dtype=pl.Categorical)

    def __len__(self) -> int:
        return len(self._sorted_ids)

    def number(self, rows: pl.DataFrame) -> tuple[Ids, pl.DataFrame]:
        """The number of each row, and the rows that were not seen before, in order of number."""
        hashes = rows.hash_rows().to_numpy()
        slots = (hashes & (_SLOTS - 1)).view(np.int64)
        ids = self._recent_ids.take(slots)
        missed = np.flatnonzero(self._recent_hashes.take(slots) != hashes)
        distinct, examples, inverse = np.unique(
            hashes[missed], return_index=True, return_inverse=True
        )
        found = self._find(distinct)
        is_new = found < 0
        found[is_new] = np.arange(len(self), len(self) + is_new.sum())
        self._remember(distinct[is_new], found[is_new])
        ids[missed] = found[inverse]
        used, first = np.unique(slots[missed[examples]], return_index=True)
        self._recent_hashes[used], self._recent_ids[used] = distinct[first], found[first]
        return ids, rows[missed[examples[is_new]]]

    def _find(self, hashes: NDArray[np.uint64]) -> Ids:
        """The number of each hash, or -1."""
        if not len(self):
            return np.full(len(hashes), -1, np.int32)
        places = np.searchsorted(self._sorted_hashes, hashes).clip(max=len(self) - 1)
        return np.where(self._sorted_hashes[places] == hashes, self._sorted_ids[places], -1)

    def _remember(self, hashes: NDArray[np.uint64], ids: Ids) -> None:
        places = np.searchsorted(self._sorted_hashes, hashes)
        self._sorted_hashes = np.insert(self._sorted_hashes, places, hashes)
        self._sorted_ids = np.insert(self._sorted_ids, places, ids)
