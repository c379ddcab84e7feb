"""Append annotated batches to the tables of text, and find the occurrences in them."""

from dataclasses import asdict, dataclass

import numpy as np
import polars as pl

from pvduck.ingest.annotate.annotator import Annotated
from pvduck.ingest.readers.frame import Document
from pvduck.storage.caches import store_spans
from pvduck.storage.connection import Connection
from pvduck.storage.sources import frame_of
from pvduck.storage.texts import Fingerprinter, Text

# DuckDB works in parallel, and writes straight to disk, only on many row groups at a time.
SPAN_TOKENS = 16 * 122_880


@dataclass
class _NextIds:
    """The first free id of each kind."""

    token: int
    sentence: int
    chunk: int
    letter: int
    document: int
    source: int
    word: int
    syntax: int


class TokenWriter:
    """Writes one load, inside the caller's transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._next = _NextIds(*connection.call("next_ids")[0])
        self._first_token, self.first_document = self._next.token, self._next.document
        self._fingerprinter = Fingerprinter(self._next.letter)
        self._documents: dict[Document, int] = {}
        self._tokens: list[pl.DataFrame] = []
        self._words: list[pl.DataFrame] = []
        self._syntax: list[pl.DataFrame] = []

    def add(self, annotated: Annotated) -> None:
        known, tokens = self._documents, annotated.tokens
        ids = [known.setdefault(d, self.first_document + len(known)) for d in annotated.documents]
        document_ids = pl.Series(ids, dtype=pl.Int32).gather(tokens["document"])
        self._fingerprinter.learn(annotated.words)
        letter_ids = self._fingerprinter.read(document_ids, tokens["word_id"])
        self._tokens.append(tokens.with_columns(document=document_ids, letter_id=letter_ids))
        self._words.append(annotated.words)
        self._syntax.append(annotated.syntax)
        if sum(map(len, self._tokens)) >= SPAN_TOKENS:
            self._write_span()

    def texts(self) -> dict[Document, Text]:
        """Those of the documents that were added."""
        return dict(zip(self._documents, self._fingerprinter.texts, strict=True))

    def new_source_id(self) -> int:
        self._next.source += 1
        return self._next.source - 1

    def finish(self, documents: list[tuple[int, str, int]]) -> None:
        """Write the last tokens, and then the documents: each one's id, name and source_id."""
        if self._tokens:
            self._write_span()
        self._next.letter = self._fingerprinter.next_letter
        self._next.document += len(self._documents)
        rows = frame_of("document_id document source_id", documents)
        with self._connection.reading(new_documents=rows):
            self._connection.call("add_documents", **asdict(self._next))

    def has_verbs(self) -> bool:
        query = "select count(*) from pv_cache.verb_occurrences where token_id >= $first"
        return bool(self._connection.value(query, first=self._first_token))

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
        store_spans(self._connection, ids.token, ids.token + len(tokens) - 1)
        ids.token += len(tokens)
        ids.sentence = sentences[-1] + 1
        ids.chunk = chunks[-1] + 1
        self._tokens, self._words, self._syntax = [], [], []


def _number(starts: pl.Series, first: int) -> pl.Series:
    """The id of each token's sentence or chunk. The first token starts one."""
    steps = starts.to_numpy().astype(np.int64)
    steps[0] = first
    return pl.Series(np.cumsum(steps, out=steps))
