"""Find sentences where a file marks none, and check those of every format."""

from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pvduck import limits
from pvduck.errors import InputError
from pvduck.ingest.readers.frame import Document

FINAL_PUNCTUATION = (".", "!", "?", "?!", "!?", "!!", "??", "!!!", "???")
CLOSERS = ("''", "'", '"', "”", "’", "»", ")", "]", "}", "-RRB-")


def split_at_punctuation(tokens: pl.DataFrame) -> pl.DataFrame:
    """Also start a sentence after final punctuation and any closing quotes and brackets."""
    is_final = pl.col("form").is_in(FINAL_PUNCTUATION)
    is_closer = pl.col("form").is_in(CLOSERS) & ~pl.col("starts_sentence")
    if "tag" in tokens.columns:
        is_closer &= pl.col("tag").ne_missing("``")
    has_ended = pl.when(~is_closer).then(is_final).forward_fill().shift(1, fill_value=False)
    starts = pl.col("starts_sentence") | (has_ended & ~is_final & ~is_closer)
    return tokens.lazy().with_columns(starts).collect(engine="in-memory")


def check(tokens: pl.DataFrame, starts: NDArray[Any], end: int, documents: list[Document]) -> None:
    """Refuse overlong sentences, gaps in numbering and, in the rows before `end`, stray heads."""

    def refuse(row: Any, problem: str) -> InputError:
        source = documents[tokens["document"][int(row)]].source
        return InputError(source.name, problem, tokens["line"][int(row)])

    lengths = np.diff(starts, append=len(tokens)).astype(np.int32)
    if (too_long := lengths > limits.MAX_SENTENCE_TOKENS).any():
        raise refuse(
            starts[too_long.argmax()],
            f"this sentence is longer than the limit of {limits.MAX_SENTENCE_TOKENS:,} tokens. "
            "Mark where sentences end.",
        )
    if "id" in tokens.columns:
        due = np.arange(1, len(tokens) + 1, dtype=np.int32)
        due -= np.repeat(starts.astype(np.int32), lengths)
        if (is_wrong := tokens["id"].to_numpy() != due).any():
            row = int(is_wrong.argmax())
            raise refuse(
                row,
                f"found token number {tokens['id'][row]} where {due[row]} was due. "
                "Restore the missing line, or number each sentence's tokens from 1.",
            )
    if "head" in tokens.columns:
        heads, length = tokens["head"][:end].fill_null(0).to_numpy(), np.repeat(lengths, lengths)
        if (is_stray := (heads < 0) | (heads > length[:end])).any():
            row = int(is_stray.argmax())
            raise refuse(
                row,
                f"the head is {heads[row]}, but the sentence has {length[row]} tokens. "
                "Correct the head or, if the file was cut short, copy it again.",
            )
