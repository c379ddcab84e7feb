"""Keep names and addresses out of a snapshot without text. Each becomes a numbered label."""

import polars as pl

from pvduck.ingest.annotate.lemmas import dictionary_lemmas
from pvduck.storage.connection import Connection
from pvduck.storage.sources import frame_of

# The columns of the counts that hold words, and whether rankings list those words.
WORD_COLUMNS = {
    "argument": False,
    "noun": False,
    "verb": True,
    "particle": True,
    "preposition": True,
}
_IN_LOWER_CASE = (
    "select lemmas.lemma from pv_data.words join pv_data.lemmas using (lemma_id) "
    "where form = lower(form)"
)


def labels(connection: Connection, cache_key: int) -> pl.DataFrame:
    """Each word to hide, with its label. The numbers are random, so that they tell nothing.

    A rare word that rankings list is hidden only if it looks like a name.
    """
    plain = {word for (word,) in connection.run(_IN_LOWER_CASE)} if connection.has_text else None
    hidden = (
        (word, is_ranked)
        for word, is_ranked, is_address in connection.call("private_words", cache_key=cache_key)
        if is_address
        or not (is_ranked and (plain is None or word in plain or dictionary_lemmas(word)))
    )
    rows = ((*one, f"<hidden{number}>") for number, one in enumerate(hidden, 1))
    return frame_of("word is_ranked label", rows)


def with_labels(rows: str, columns: list[str]) -> str:
    """A query of counts, changed to read the labels from the table `labels`."""
    for name, is_ranked in WORD_COLUMNS.items():
        if name in columns:
            label = f"select label from labels where word = {name} and is_ranked = {is_ranked}"
            rows = f"select * replace (coalesce(({label}), {name}) as {name}) from ({rows})"
    if "feature_id" in columns:  # which is in alphabetical order
        renumbered = "dense_rank() over (order by relation, argument) as feature_id"
        rows = f"select * replace ({renumbered}) from ({rows})"
    return rows
