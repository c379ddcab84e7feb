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
        self._ids: dict[int, int] = {}  # by hash
        # Nearly every row has been seen before, and one look in these is quicker than in a dict.
        self._recent_hashes = np.arange(1, _SLOTS + 1, dtype=np.uint64)  # none in its own slot
        self._recent_ids: Ids = np.zeros(_SLOTS, np.int32)
        # A category is hashed by its number, which holds only while some categorical column lives.
        self._keeps_categories = pl.Series([""], dtype=pl.Categorical)

    def __len__(self) -> int:
        return len(self._ids)

    def number(self, rows: pl.DataFrame) -> tuple[Ids, pl.DataFrame]:
        """The number of each row, and the rows that were not seen before, in order of number."""
        hashes = rows.hash_rows().to_numpy()
        slots = (hashes & (_SLOTS - 1)).view(np.int64)
        ids = self._recent_ids.take(slots)
        missed = np.flatnonzero(self._recent_hashes.take(slots) != hashes)
        distinct, examples, inverse = np.unique(
            hashes[missed], return_index=True, return_inverse=True
        )
        known = len(self)
        found = np.array(
            [self._ids.setdefault(h, len(self._ids)) for h in distinct.tolist()], np.int32
        )
        ids[missed] = found[inverse]
        used, first = np.unique(slots[missed[examples]], return_index=True)
        self._recent_hashes[used], self._recent_ids[used] = distinct[first], found[first]
        return ids, rows[missed[examples[found >= known]]]
