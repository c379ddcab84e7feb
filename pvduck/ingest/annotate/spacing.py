"""Ordinary English spacing, for sources that record none."""

import polars as pl

from pvduck.ingest.annotate.closed_classes import word_list
from pvduck.ingest.annotate.sentences import Mask

_CLOSERS = word_list(
    ". , ; : ! ? ... % ) ] } '' ” -RRB- n't n’t 's ’s 're ’re 've ’ve 'll ’ll 'd ’d 'm ’m"
)
_OPENERS = word_list("( [ { `` “ $ £ -LRB-")


def space_after(tokens: pl.DataFrame) -> Mask:
    given = tokens["space_after"]
    if given.null_count():
        form = pl.col("form")
        closer_follows = (form.is_in(_CLOSERS) & ~pl.col("starts_sentence")).shift(
            -1, fill_value=False
        )
        is_hyphen = (form == "-") & pl.col("tag").eq_missing("HYPH")  # a dash has another tag
        is_joined = is_hyphen | (is_hyphen & ~pl.col("starts_sentence")).shift(-1, fill_value=False)
        usual = ~(form.is_in(_OPENERS) | closer_follows | is_joined)
        given = tokens.select(pl.col("space_after").fill_null(usual)).to_series()
    return given.to_numpy()
