"""Read candidates with the encoder."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pvduck.embed.projection import projection_for
from pvduck.embed.readings import CLOSE, DEFAULT_MODEL, QUICK, WORD_SIZE
from pvduck.storage.connection import Connection
from pvduck.storage.vectors import windows_for

# The encoder's time grows with the window, and is most of what marking costs. Whether a verb
# selects a preposition shows in few words and layers. A literal particle takes more of both.
READING_OF = {
    "particle": replace(CLOSE, words_before=3, words_after=4),
    "preposition": replace(QUICK, words_before=0, words_after=1),
}
VECTORS = pl.Schema({"candidate_id": pl.Int64(), "vector": pl.List(pl.Float32)})
_READ_AT_ONCE = 4096


class ContextReader:
    def __init__(self) -> None:
        from pvduck.embed.encoder import Encoder

        self._encoder = Encoder(DEFAULT_MODEL)
        self._projection = projection_for(self._encoder)
        self.space = self._projection.space
        self._verbs: dict[str, NDArray[np.int8]] = {}

    def read(
        self,
        connection: Connection,
        candidates: pl.DataFrame,
        on_read: Callable[[int], None] = lambda uses: None,
    ) -> pl.DataFrame:
        """A vector for each candidate."""
        found = [VECTORS.to_frame()]
        for kind, reading in READING_OF.items():
            for part in candidates.filter(kind=kind).iter_slices(_READ_AT_ONCE):
                states = self._encoder.read(
                    windows_for(connection, part, reading), reading, on_read
                )
                if kind == "particle":
                    partners = states.for_scores[:, 1] + states.for_senses[:, 1]
                    vectors = np.hstack([partners, self._headwords(part["entry"].to_list())])
                else:
                    vectors = self._projection.apply(states, reading)[:, : 2 * WORD_SIZE]
                column = pl.Series(np.ascontiguousarray(vectors, np.float32))
                found.append(part.select("candidate_id", vector=column).cast(VECTORS))
        return pl.concat(found)

    def _headwords(self, entries: list[str]) -> NDArray[np.int8]:
        """The verb as in "to come out". In its sentence, it would show mostly tense and topic."""
        if new := sorted({*entries} - self._verbs.keys()):
            states = self._encoder.read([(f" to {entry}", 4, 4) for entry in new], QUICK)
            vectors = self._projection.apply(states, QUICK)[:, :WORD_SIZE]
            self._verbs |= zip(new, vectors, strict=True)
        return np.array([self._verbs[entry] for entry in entries])
