"""What every reader yields: batches of whole sentences in one token frame."""

from dataclasses import dataclass, field

import polars as pl

# One row a token, in reading order. A column is null where the source does not give it.
# Text columns may also be pl.Categorical.
TOKEN_SCHEMA = pl.Schema(
    {
        "document": pl.UInt32,  # index into Batch.documents; never null, never decreasing
        "starts_sentence": pl.Boolean,  # never null; true on a document's and a batch's first row
        "form": pl.String,  # never null
        "tag": pl.String,  # the source's own tag, unchanged (XPOS in CoNLL-U)
        "upos": pl.String,
        "lemma": pl.String,
        "chunk": pl.String,  # O, or B-, I-, E- or S- and a type, as the source has it
        "head": pl.Int32,  # position in the sentence from 1, 0 for a root; always in range
        "relation": pl.String,
        "space_after": pl.Boolean,
    }
)

# The CoNLL-U comment in which a shard names the model that parsed a document.
ANNOTATOR_COMMENT = "pvduck::annotator"


@dataclass(frozen=True)
class Source:
    """One input file, or one member of an archive."""

    name: str  # as shown and shared: relative to the folder that the user named, never absolute
    location: str  # absolute, with the member's name after an archive's; never shared
    checksum: str  # of the content after decompression
    size: int  # bytes after decompression
    format: str


@dataclass(eq=False)
class Document:
    """A text. One that spans batches is the same object in each of them."""

    source: Source
    name: str
    tagset: str  # a key of pvduck.ingest.tagsets.TAGSETS
    attributes: dict[str, str] = field(default_factory=dict)
    annotator: str | None = None  # the model, where pvduck parsed the text itself


@dataclass(frozen=True)
class Batch:
    """Whole sentences of one or more documents, each of which has a token here."""

    tokens: pl.DataFrame
    documents: list[Document]
    size: int  # the share of the sources' bytes that this batch stands for
