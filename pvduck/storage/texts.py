"""Know a text by its letters and digits, which no format or tokenisation changes."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import polars as pl
import xxhash
from numpy.typing import NDArray

from pvduck.storage.connection import Connection

# About nine words. Two people may well write the same shorter text, but hardly a longer one.
SHORT_LETTERS = 40
FIRST_OPENING = 16  # letters

_SCHEMA = {
    "document_id": pl.Int32(),
    "text_id": pl.String(),
    "first_letter": pl.Int64(),
    "letters_before": pl.Int64(),
    "letters": pl.Int64(),
    "fingerprint": pl.String(),
    "contexts": pl.List(pl.String),
    "openings": pl.List(pl.UInt32),
}


@dataclass(eq=False)
class Text:
    """A row of the table `document_texts`, which explains the fields."""

    document_id: int
    text_id: str
    first_letter: int
    letters_before: int = 0
    letters: int = 0
    fingerprint: str = ""
    contexts: list[str] = field(default_factory=list)
    openings: list[int] = field(default_factory=list)

    @property
    def is_short(self) -> bool:
        return self.letters < SHORT_LETTERS


def digest(*parts: object) -> str:
    return xxhash.xxh3_128_hexdigest(repr(parts).encode())


def letters_of(words: pl.Series) -> pl.Series:
    """In lower case, without accents. Fingerprints are stored, so this must never change."""
    folded = words.str.normalize("NFKD").str.to_lowercase()
    return folded.str.replace_all(r"-[lr][rsc]b-|[^\pL\pN]", "")  # Penn writes ( as -LRB-


def column_of(values: Iterable[object], dtype: pl.DataType) -> pl.Series:
    if isinstance(dtype, pl.List):  # from Python's lists, polars makes a whole Series of each
        return pl.Series(list(map(json.dumps, values)), dtype=pl.String).str.json_decode(dtype)
    return pl.Series(list(values), dtype=dtype)


def save_texts(connection: Connection, texts: Collection[Text]) -> None:
    if not texts:
        return
    columns = {
        name: column_of((getattr(text, name) for text in texts), dtype)
        for name, dtype in _SCHEMA.items()
    }
    with connection.reading(saved_texts=pl.DataFrame(columns)):
        connection.call("save_texts")


class Fingerprinter:
    """Follows the tokens of documents as they go by, in order."""

    def __init__(self, next_letter: int) -> None:
        self.next_letter = next_letter
        self.texts: list[Text] = []
        self._spellings = pl.Series(dtype=pl.String)  # by word_id
        self._hash = xxhash.xxh3_128()

    def learn(self, words: pl.DataFrame) -> None:
        """Take the word_id and form of words whose ids are higher than any so far."""
        if len(words):
            ids = np.arange(len(self._spellings), words["word_id"].to_numpy().max() + 1)
            forms = pl.Series(ids).replace_strict(words["word_id"], words["form"], default="")
            self._spellings = pl.concat([self._spellings, letters_of(forms)], rechunk=True)

    def read(self, document_ids: pl.Series, word_ids: pl.Series) -> NDArray[np.int64]:
        """Returns the letter_id of each token."""
        spellings = self._spellings.gather(word_ids)
        lengths = spellings.str.len_bytes().to_numpy().astype(np.int64)
        starts: NDArray[np.int64] = np.cumsum(lengths) - lengths
        letters = memoryview(spellings.str.join().item().encode())
        documents = document_ids.to_numpy()
        firsts = np.flatnonzero(np.diff(documents, prepend=-1))
        bounds = pairwise([*starts[firsts].tolist(), len(letters)])
        for document_id, (start, end) in zip(documents[firsts].tolist(), bounds, strict=True):
            if not self.texts or self.texts[-1].document_id != document_id:
                self.texts.append(Text(document_id, "", self.next_letter + start))
                self._hash.reset()
            self._extend(self.texts[-1], letters[start:end])
        starts += self.next_letter
        self.next_letter += len(letters)
        return starts

    def _extend(self, text: Text, letters: memoryview) -> None:
        while (due := (FIRST_OPENING << len(text.openings)) - text.letters) <= len(letters):
            self._hash.update(letters[:due])
            text.openings.append(self._hash.intdigest() & 0xFFFFFFFF)
            text.letters, letters = text.letters + due, letters[due:]
        self._hash.update(letters)
        text.letters += len(letters)
        text.fingerprint = self._hash.hexdigest()
