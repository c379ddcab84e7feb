"""Write a CoNLL-U file of any size from the parsed corpora.

Documents are shuffled, so a small file is a sample of all three. Past their 31M tokens they are
copied, and each copy respells half of the nouns, names, adjectives and verbs outside the 5,000
commonest lemmas, so that the vocabulary and the thesaurus keep growing.
"""

import random
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import polars as pl

from benchmarks.reference import PARSED
from pvduck.ingest.readers.streams import open_content

FIELDS = ["id", "form", "lemma", "upos", "xpos", "feats", "head", "relation", "deps", "misc"]
COMMON_LEMMAS = 5000
_OPEN_CLASSES = ["NOUN", "PROPN", "ADJ", "VERB"]


def columns(source: Path | bytes) -> pl.LazyFrame:
    """A row a line; comments and blank lines have nulls after their first field."""
    schema = dict.fromkeys(FIELDS, pl.String)
    return pl.scan_csv(
        source,
        separator="\t",
        has_header=False,
        quote_char=None,
        schema=schema,
        missing_columns="insert",
    )


def _documents() -> list[bytes]:
    documents = []
    for name, path in PARSED.items():
        with open_content(path, name) as stream:
            documents += re.split(rb"(?m)^(?=# newdoc)", stream.read())[1:]
    random.Random(0).shuffle(documents)
    return documents


def _copies(documents: list[bytes]) -> Iterator[bytes]:
    yield from documents
    lemmas = columns(b"".join(documents)).group_by("lemma").len().top_k(COMMON_LEMMAS, by="len")
    common = lemmas.collect()["lemma"].implode()
    for copy in count(1):
        lemma, prefix = pl.col("lemma"), "x" * copy
        varied = (
            pl.col("upos").is_in(_OPEN_CLASSES) & ~lemma.is_in(common) & (lemma.hash(copy) % 2 == 0)
        )
        respelled = [
            pl.when(varied).then(prefix + pl.col(name)).otherwise(name).alias(name)
            for name in ("form", "lemma")
        ]
        for document in documents:
            line = pl.concat_str(FIELDS, separator="\t", ignore_nulls=True)
            text = (
                columns(document)
                .with_columns(respelled)
                .select(line.str.join("\n"))
                .collect()
                .item()
            )
            yield f"{text}\n".replace("# newdoc id = ", f"# newdoc id = {prefix}/", 1).encode()


def write_corpus(path: Path, tokens: int) -> Path:
    """Stops at the first sentence end past that many tokens. An existing file is kept."""
    if not path.exists():
        draft, missing = path.with_suffix(".draft"), tokens
        with draft.open("wb") as file:
            for document in _copies(_documents()):
                size = document.count(b"\t") // 9
                if size >= missing:
                    file.write(
                        document[: document.index(b"\n\n", len(document) * missing // size - 2) + 2]
                    )
                    break
                file.write(document)
                missing -= size
        draft.rename(path)
    return path
