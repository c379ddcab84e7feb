"""Tokens of white space, which spaCy makes. They are left out, and their heads stand in."""

import re

import numpy as np
import polars as pl

from pvduck.ingest.readers.frame import Batch

BLANK = "\xa0"  # the form that a reader gives to such a token, which no trimming of fields removes
SPACE_TAGS = ("SPACE", "_SP")

_SPACE = rb"(?:\s|\xc2[\x85\xa0]|\xe2\x80[\x80-\x8a\xa8\xa9\xaf]|\xe3\x80\x80)"
_NUMBERED = re.compile(rb"\n(\d++)\t(%b{2,}+)(?<=\t)([^\n]+)" % _SPACE)
_AFTER_TAB = re.compile(rb"(?s)(?:....)*?\t" + _SPACE)  # in pieces of four bytes
_STEP = 1 << 17  # bytes, which fit the cache


def on_one_line(data: bytes, width: int) -> bytes:
    """Mend numbered rows whose word and lemma hold tabs or line breaks. No line is lost."""

    def mended(row: re.Match[bytes]) -> bytes:
        number, space, rest = row.groups()
        missing = width - 3 - rest.count(b"\t")  # the lemma, unless it is written out
        is_space = space.strip(b"\t") or any(tag.encode() in rest for tag in SPACE_TAGS)
        if missing not in (0, 1) or not is_space:
            return row[0]
        fields = (number, BLANK.encode(), *[b"_"] * missing, rest)
        return b"\n" * row[0].count(b"\n") + b"\t".join(fields)

    return _NUMBERED.sub(mended, b"\n" + data)[1:] if _has_blank_field(data) else data


def _has_blank_field(data: bytes) -> bool:
    """Whether white space follows a tab. That is rare, and this look is ten times as quick."""
    codes, starts = np.frombuffer(data, np.uint8), [b""]
    for first in range(0, len(codes), _STEP):
        part = codes[first : first + _STEP + 1]
        is_odd = part[1:].view(np.int8) <= ord(" ")  # so are the bytes beyond ASCII
        places = first + np.flatnonzero((part[:-1] == ord("\t")) & is_odd)
        starts.append(codes.take(places[:, None] + np.arange(4), mode="clip").tobytes())
    return bool(_AFTER_TAB.match(b"".join(starts)))


def without_white_space(batch: Batch) -> Batch:
    tokens = batch.tokens
    is_blank = tokens["form"] == BLANK
    if not is_blank.any():
        return batch
    starts = pl.col("starts_sentence")
    blank_follows = ((pl.col("form") == BLANK) & ~starts).shift(-1, fill_value=False)
    tokens = tokens.with_columns(
        head=_renumbered_heads(tokens, ~is_blank),
        space_after=pl.col("space_after") | blank_follows,
        sentence=starts.cum_sum(),
    ).filter(~is_blank)
    documents = [batch.documents[index] for index in tokens["document"].unique().sort()]
    tokens = tokens.with_columns(
        document=pl.col("document").rle_id().cast(pl.UInt32),
        starts_sentence=pl.col("sentence").is_first_distinct(),
    )
    return Batch(tokens.drop("sentence"), documents, batch.size)


def _renumbered_heads(tokens: pl.DataFrame, kept: pl.Series) -> pl.Series:
    rows, root = np.arange(len(tokens)), len(tokens)
    first = np.maximum.accumulate(rows * tokens["starts_sentence"].to_numpy())
    given = tokens["head"].fill_null(0).to_numpy()
    heads, is_kept = np.where(given > 0, first + given - 1, root), kept.to_numpy()
    stand_in = np.append(np.where(is_kept, rows, heads), root)
    for _ in range(16):  # each round doubles the reach, to more than the longest sentence
        stand_in = stand_in[stand_in]
    heads = stand_in[heads]
    before = np.append(0, np.cumsum(is_kept))
    positions = np.where(np.append(is_kept, False)[heads], before[heads] - before[first] + 1, 0)
    renumbered = pl.Series(positions, dtype=pl.Int32)
    return pl.select(pl.when(tokens["head"].is_not_null()).then(renumbered)).to_series()
