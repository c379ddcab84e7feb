"""Do string work once for each distinct word, rather than for each token."""

from collections.abc import Callable

import numpy as np
import polars as pl

_PENN_ESCAPES = {
    "\\/": "/",
    "\\*": "*",
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
}


def per_type(words: pl.Series, describe: Callable[[pl.DataFrame], pl.DataFrame]) -> pl.DataFrame:
    """One row a word: what `describe` makes of the distinct words, given as the column `text`."""
    words = words.cast(pl.Categorical)
    types = words.unique().drop_nulls()
    codes = types.to_physical().to_numpy()
    places = np.zeros(int(codes.max(initial=0)) + 1, np.uint32)
    places[codes] = np.arange(len(types))
    described = describe(types.cast(pl.String).to_frame("text"))
    return described.select(pl.all().gather(pl.Series(places).gather(words.to_physical())))


def without_penn_escapes(form: pl.Expr) -> pl.Expr:
    """The Penn Treebank writes 1\\/2 for 1/2, and -LRB- for a bracket."""
    return form.str.replace_many(_PENN_ESCAPES)
