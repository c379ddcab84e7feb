"""Append annotated batches to the tables of text, and find the occurrences in them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from pvduck.database.connection import Connection
from pvduck.ingest.annotate.annotator import Annotated
from pvduck.ingest.readers.frame import Document, Source

# DuckDB works in parallel, and writes straight to disk, only on many row groups at a time.
SPAN_TOKENS = 16 * 122_880


@dataclass
class _NextIds:
    """The first free id of each kind."""

    token: int
    sentence: int
    chunk: int
    word: int
    syntax: int
    document: int
    source: int


class TokenWriter:
    """Writes one load, inside the caller's transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._next = _NextIds(*connection.call("next_ids")[0])
        self._first_token = self._next.token
        self._documents: dict[Document, int] = {}
        self._tokens: list[pl.DataFrame] = []
        self._words: list[pl.DataFrame] = []
        self._syntax: list[pl.DataFrame] = []

    def add(self, annotated: Annotated) -> None:
        known = self._documents
        ids = [
            known.setdefault(one, self._next.document + len(known)) for one in annotated.documents
        ]
        document_ids = np.array(ids, np.int32).take(annotated.tokens["document"].to_numpy())
        self._tokens.append(annotated.tokens.with_columns(document=pl.Series(document_ids)))
        self._words.append(annotated.words)
        self._syntax.append(annotated.syntax)
        if sum(map(len, self._tokens)) >= SPAN_TOKENS:
            self._write_span()

    def finish(self) -> None:
        """Write the last tokens, and then the documents, whose sizes are known by now."""
        if self._tokens:
            self._write_span()
        documents = self._documents
        sources: dict[Source, tuple[int, Document]] = {}
        for document in documents:
            sources.setdefault(document.source, (self._next.source + len(sources), document))
        source_rows = [
            (
                number,
                one.name,
                one.location,
                one.checksum,
                one.format,
                first.tagset,
                first.annotator,
            )
            for one, (number, first) in sources.items()
        ]
        document_rows = [
            (number, one.name, sources[one.source][0]) for one, number in documents.items()
        ]
        attribute_rows = [
            (number, *pair) for one, number in documents.items() for pair in one.attributes.items()
        ]
        with self._connection.reading(
            new_sources=_frame(
                source_rows, "source_id source location checksum format tagset annotator"
            ),
            new_documents=_frame(document_rows, "document_id document source_id"),
            new_attributes=_frame(attribute_rows, "document_id attribute value"),
        ):
            self._connection.call("add_documents", first_token=self._first_token)

    def has_verbs(self) -> bool:
        query = "select count(*) from verb_occurrences where token_id >= $first"
        return bool(self._connection.value(query, first=self._first_token))

    @property
    def documents(self) -> int:
        return len(self._documents)

    @property
    def tokens(self) -> int:
        return self._next.token - self._first_token

    def _write_span(self) -> None:
        ids = self._next
        tokens = pl.concat(self._tokens, rechunk=True)
        sentences = _number(tokens["starts_sentence"], ids.sentence)
        chunks = _number(tokens["starts_chunk"], ids.chunk)
        tokens = tokens.drop("starts_sentence", "starts_chunk").with_columns(
            token_id=pl.Series(np.arange(ids.token, ids.token + len(tokens))),
            sentence_id=sentences,
            chunk_id=chunks,
        )
        words, syntax = pl.concat(self._words), pl.concat(self._syntax)
        with self._connection.reading(new_words=words, new_syntax=syntax, new_tokens=tokens):
            self._connection.call("add_tokens", first_word=ids.word, first_syntax=ids.syntax)
        find_occurrences(self._connection, ids.token, ids.token + len(tokens) - 1)
        ids.token += len(tokens)
        ids.sentence = sentences[-1] + 1
        ids.chunk = chunks[-1] + 1
        self._tokens, self._words, self._syntax = [], [], []


def find_occurrences(connection: Connection, first_token: int, last_token: int) -> None:
    """Store the occurrences in a span of whole sentences."""
    connection.call("add_occurrences", first_id=first_token, last_id=last_token)


def _number(starts: pl.Series, first: int) -> pl.Series:
    """The id of each token's sentence or chunk. The first token starts one."""
    steps = starts.to_numpy().astype(np.int64)
    steps[0] = first
    return pl.Series(np.cumsum(steps, out=steps))


def _frame(rows: Sequence[tuple[object, ...]], columns: str) -> pl.DataFrame:
    """The columns whose names end in _id are integers, and the others text."""
    schema = {name: pl.Int32 if name.endswith("_id") else pl.String for name in columns.split()}
    return pl.DataFrame(rows, schema, orient="row")
