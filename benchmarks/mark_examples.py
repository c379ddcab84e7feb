"""Candidates for marking, with their vectors and labels."""

from functools import cache
from pathlib import Path

import polars as pl

import pvduck
from benchmarks.reference import DATA, GOLD, LABELS
from pvduck.ingest.listing import find_sources
from pvduck.inputs.marks import read_marks
from pvduck.marking.context import READING_OF, ContextReader
from pvduck.marking.workspace import holding, workspace
from pvduck.storage.connection import Connection
from pvduck.storage.statements import composed

GOLDS = {
    "STREUSLE": GOLD / "streusle",
    "PARSEME": DATA / "formats" / "cupt" / "parseme-en-train.cupt.gz",
}
USES_PER_ENTRY = {"particle": 32, "preposition": 3}  # more take longer to read, and add little
reader = cache(ContextReader)


def gold_candidates(name: str, folder: Path) -> pl.DataFrame:
    """`category` is the gold's for just those words, and `token_ids` count through its files."""
    categories = {tuple(one.places): one.category for one in read_marks(GOLDS[name]).expressions}
    parts, first = [], 0
    with workspace() as connection, find_sources([GOLDS[name]]) as listing:
        for batch in listing.batches(listing.sources):
            with holding(connection, batch):
                found = connection.frame("from candidates")
                found = _with_vectors(connection, found, folder / f"{name}-{first}")
            parts.append(found.with_columns(pl.col("token_ids") + first))
            first += len(batch.tokens)
    found = pl.concat(parts)
    labels = [categories.get(tuple(ids), "") for ids in found["token_ids"].to_list()]
    return found.with_columns(category=pl.Series(labels), gold=pl.lit(name))


def labelled_candidates(parsed: Path, folder: Path) -> pl.DataFrame:
    """The model-labelled uses. `label` is a transparency or a grade."""
    phrasal, prepositional = (
        pl.read_csv(LABELS / f"{name}-uses.tsv", separator="\t", quote_char=None)
        for name in ("phrasal", "prepositional")
    )
    labels = pl.concat(
        rows.drop_nulls(label)
        .sort("use_id")
        .group_by(entry, maintain_order=True)
        .head(USES_PER_ENTRY[kind])
        .select("use_id", kind=pl.lit(kind), label=pl.col(label).cast(pl.Float64))
        for kind, rows, entry, label in (
            ("particle", phrasal, ["entry"], "transparency"),
            ("preposition", prepositional, ["entry", "frame"], "grade"),
        )
    )
    uses = "from uses semi join labels using (use_id) where corpus = 'all'"
    with pvduck.open(parsed, memory_limit="4GB") as db, db._connection.reading(labels=labels):
        found = db._connection.frame(composed("mark_candidates", found_uses=uses))
        found = found.join(labels, on=["use_id", "kind"], maintain_order="left")
        return _with_vectors(db._connection, found, folder / "labelled")


def _with_vectors(connection: Connection, candidates: pl.DataFrame, stem: Path) -> pl.DataFrame:
    """Reading takes minutes, so the vectors are kept until the candidates or the reading change."""
    parts = []
    for kind, reading in READING_OF.items():
        own = candidates.filter(kind=kind)
        key = own.select("candidate_id", "use_id").hash_rows().sum()
        window = f"{reading.name}-{reading.words_before}-{reading.words_after}"
        path = Path(f"{stem}-{kind}-{window}-{key:x}.parquet")
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            reader().read(connection, own).write_parquet(path)
        parts.append(own.join(pl.read_parquet(path), on="candidate_id", maintain_order="left"))
    return pl.concat(parts)
