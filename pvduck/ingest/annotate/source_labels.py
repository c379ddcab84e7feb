"""Read a source's dependency labels and chunk tags into codes."""

from collections.abc import Callable

import numpy as np
import polars as pl

from pvduck.ingest.annotate.labels import Chunk, relation_of
from pvduck.ingest.annotate.sentences import Codes, Mask, before
from pvduck.ingest.readers.distinct_words import per_type


def read_relations(labels: pl.Series) -> Codes:
    return _translate(labels, relation_of)


def read_chunk_tags(tags: pl.Series) -> tuple[Codes, Mask]:
    """Chunk types and marked starts from IOB1, IOB2 or BIOES. A change of type is a start too."""
    opens = _translate(tags, lambda tag: tag[0] in "BSU")
    closes = _translate(tags, lambda tag: tag[0] in "ESL")
    return _translate(tags, _chunk_type), (opens | before(closes)).astype(np.bool_)


def _chunk_type(tag: str) -> Chunk:
    """A type that CoNLL-2000 does not have is a chunk, but none that the methods look at."""
    return Chunk.O if tag == "O" else Chunk.__members__.get(tag[2:].upper(), Chunk.UCP)


def _translate(labels: pl.Series, code_of: Callable[[str], int]) -> Codes:
    """Call `code_of` once for each distinct label. A missing label is 0."""

    def codes(types: pl.DataFrame) -> pl.DataFrame:
        return pl.Series(
            [int(code_of(label)) for label in types["text"]], dtype=pl.UInt8
        ).to_frame()

    return per_type(labels, codes).to_series().fill_null(0).to_numpy()
