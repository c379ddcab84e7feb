"""The word, lemma and PoS files of COCA, COHA and their kin."""

import polars as pl

from pvduck.ingest.readers.blocks import Block, Mark, Parsed
from pvduck.ingest.readers.fields import first_line, malformed, read_fields, to_token_columns

_NEW_TEXT = r"(?:^|\t)(?:##|@@)(\d+)\s*(?:\t|$)"
# Nothing may pair across a paragraph mark, or the ten words in every 200 that are withheld as @.
_BREAKS = ["@", "#", "<p>", "</p>", "<h>", "<P>"]


def parse(block: Block) -> Parsed:
    rows = read_fields(block)
    form = pl.col("form")
    tag = pl.col("tag" if "tag" in rows.columns else "upos")
    may_start_text = form.str.starts_with("##") | form.str.starts_with("@@")
    lines = rows.select(pl.col("line").filter(form.is_null() | tag.is_null() | may_start_text))
    text = pl.col("text")
    odd = lines.with_columns(text=block.lines.gather(lines["line"])).with_columns(
        name=text.str.extract(_NEW_TEXT)
    )
    # A field may be empty, but not missing.
    is_whole = text.str.count_matches("\t") >= len(block.layout.columns) - 1
    is_known = is_whole | pl.col("name").is_not_null() | text.str.contains(r"^\s*$|^# ")
    if (line := first_line(odd, ~is_known)) is not None:
        raise malformed(block, line)
    starts = odd.drop_nulls("name")
    not_tokens = odd.filter(pl.col("name").is_not_null() | ~is_whole)["line"].to_list()
    breaks = form.is_in(_BREAKS).fill_null(True) | pl.col("line").is_in(not_tokens)
    rows = rows.with_columns(breaks=breaks).with_columns(pl.when(~pl.col("breaks")).then("form"))
    marks = [Mark(row, True, name) for row, name in starts.select("line", "name").iter_rows()]
    return Parsed(block, to_token_columns(block, rows), marks)
