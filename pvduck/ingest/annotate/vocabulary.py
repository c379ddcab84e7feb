"""The word types of a load. Each is annotated once, however many tokens it has."""

import numpy as np
import polars as pl

from pvduck.ingest.annotate.labels import names_of
from pvduck.ingest.annotate.numbering import Ids, Numbering
from pvduck.ingest.annotate.sentences import Codes
from pvduck.ingest.annotate.word_types import WordType, describe
from pvduck.ingest.tagsets.word_classes import WordClass

TYPE_COLUMNS = ("tagset", "form", "tag", "upos", "lemma")


class Vocabulary:
    """Word ids count from 0, and index `classes` and `codes`."""

    def __init__(self) -> None:
        self.classes: Codes = np.empty(0, np.uint8)
        self.codes: Codes = np.empty(0, np.uint8)
        self._words: list[WordType] = []
        self._handed_out = 0
        self._types = Numbering()
        self._word_of_type: Ids = np.empty(0, np.int32)
        self._prepositions: dict[tuple[int, str | None], int] = {}

    def encode(self, tokens: pl.DataFrame) -> Ids:
        """The word id of each token. The frame has the TYPE_COLUMNS."""
        columns = pl.col("tagset"), pl.col(TYPE_COLUMNS[1:]).cast(pl.String)
        types, new = self._types.number(tokens.select(*columns))
        added = self._add([describe(*row) for row in new.iter_rows()])
        self._word_of_type = np.append(self._word_of_type, added)
        return self._word_of_type.take(types)

    def as_prepositions(self, ids: Ids, phrase: str | None = None) -> Ids:
        """The same words, counted under `phrase` or else their own form: "including"."""
        distinct = np.unique(ids)
        renamed = [self._as_preposition(word_id, phrase) for word_id in distinct.tolist()]
        return np.array(renamed, np.int32)[np.searchsorted(distinct, ids)]

    def take_new_words(self) -> pl.DataFrame:
        """The words that were added since the last call."""
        first, self._handed_out = self._handed_out, len(self._words)
        words = self._words[first:]
        columns = {
            name: pl.Series([word[index] for word in words], dtype=pl.String)
            for index, name in enumerate(WordType._fields[:-2])
        }
        classes = names_of(WordClass, pl.Series(self.classes[first:]))
        return pl.DataFrame({**columns, "word_class": classes}).with_row_index("word_id", first)

    def _as_preposition(self, word_id: int, phrase: str | None) -> int:
        if (word_id, phrase) not in self._prepositions:
            word = self._words[word_id]
            renamed = word._replace(headword=phrase or word.form.lower())
            self._prepositions[word_id, phrase] = (
                word_id if renamed == word else self._add([renamed])[0]
            )
        return self._prepositions[word_id, phrase]

    def _add(self, words: list[WordType]) -> Ids:
        self._words += words
        self.classes = np.append(self.classes, np.array([w.word_class for w in words], np.uint8))
        self.codes = np.append(self.codes, np.array([w.code for w in words], np.uint8))
        return np.arange(len(self._words) - len(words), len(self._words), dtype=np.int32)
