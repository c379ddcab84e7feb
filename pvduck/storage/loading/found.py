"""Note which kinds of annotation the files of a load have."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress

import numpy as np
import polars as pl

from pvduck.ingest.annotate.labels import relation_of
from pvduck.ingest.readers.frame import Batch, Document
from pvduck.ingest.readers.options import PLAIN_FORMATS
from pvduck.storage.loading.summary import Found


class Survey:
    """Prose is left out of its counts, since the annotation of that is pvduck's own."""

    def __init__(self) -> None:
        self._documents: set[Document] = set()
        self._having: dict[str, set[Document]] = defaultdict(set)

    def watch(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        for batch in batches:
            self._documents.update(batch.documents)
            if any(map(_is_annotated, batch.documents)):
                self._note(batch)
            yield batch

    def found(self) -> Found:
        return Found(
            documents=sum(map(_is_annotated, self._documents)),
            attributes=sorted({key for one in self._documents for key in one.attributes}),
            **{layer: len(documents) for layer, documents in self._having.items()},
        )

    def _note(self, batch: Batch) -> None:
        labels = [one for one in batch.tokens["relation"].drop_nulls().unique() if relation_of(one)]
        has_head = pl.col("head") > 0
        layers = {
            "tags": pl.col("tag").is_not_null() | pl.col("upos").is_not_null(),
            "lemmas": pl.col("lemma").is_not_null(),
            "heads": has_head,
            "parse": has_head & pl.col("relation").is_in(labels) if labels else has_head & False,
        }
        documents = batch.tokens["document"].to_numpy()
        firsts = np.flatnonzero(np.diff(documents, prepend=-1))
        for layer, is_given in batch.tokens.select(**layers).fill_null(False).to_dict().items():
            having = compress(batch.documents, np.logical_or.reduceat(is_given.to_numpy(), firsts))
            self._having[layer].update(filter(_is_annotated, having))


def _is_annotated(document: Document) -> bool:
    return document.source.format not in PLAIN_FORMATS
