"""Real corpora, against NLTK's readers or a plain count."""

import gzip
import re

import nltk
import polars as pl
import pytest
from nltk.corpus import reader

from pvduck.ingest.listing import find_sources
from pvduck.ingest.tagsets import tag_class


@pytest.fixture(autouse=True)
def _let_nltk_read(reference_data, monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [str(reference_data.resolve())])


def test_brown(reference_data):
    with find_sources([reference_data / "corpora/brown"]) as listing:
        batches = list(listing.batches(listing.sources))
    tokens = pl.concat(batch.tokens for batch in batches)

    assert len({document for batch in batches for document in batch.documents}) == 500
    assert (len(tokens), tokens["starts_sentence"].sum()) == (1_161_192, 57_340)
    assert [name for name, _ in listing.skipped] == ["CONTENTS", "README", "cats.txt"]
    assert [tag for tag in tokens["tag"].unique() if tag_class("brown", tag) is None] == []


@pytest.mark.parametrize(
    ("folder", "open_with_nltk"),
    [
        ("penn-trees", lambda root: reader.BracketParseCorpusReader(root, ".*")),
        ("penn-tagged", lambda root: reader.ChunkedCorpusReader(root, ".*")),
        ("underscore-tagged", lambda root: reader.TaggedCorpusReader(root, ".*", sep="_")),
        ("bnc-xml", lambda root: reader.BNCCorpusReader(root, ".*")),
    ],
)
def test_words_are_those_of_nltk(read_paths, reference_data, folder, open_with_nltk):
    root = reference_data.resolve() / "formats" / folder
    words = [word for word, tag in open_with_nltk(str(root)).tagged_words() if tag != "-NONE-"]
    found = read_paths(root)["form"]

    assert len(found) == len(words)
    assert all(
        a == b for a, b in zip(found, words, strict=True) if not re.search(r"\\|-[LR].B-", b)
    )


@pytest.mark.parametrize(
    ("path", "token"),
    [
        ("corpora/conll2000/test.txt", r"^(\S+) "),
        ("corpora/ewt/en_ewt-ud-dev.conllu", r"^\d+\t(.*?)\t"),
        ("formats/cupt/parseme-en-train.cupt.gz", r"^\d+\t(.*?)\t"),
        ("formats/vertical/GUM_news_iodine.vrt", r"^(.*?)\t"),
        ("formats/vertical/sketch-engine.vert", r"^(.*?)\t"),
        ("formats/vertical/treetagger.txt", r"^(.*?)\t"),
    ],
)
def test_words_are_those_of_a_plain_search(read_paths, reference_data, path, token):
    data = (reference_data / path).read_bytes()
    text = (gzip.decompress(data) if path.endswith(".gz") else data).decode()

    assert read_paths(reference_data / path)["form"] == re.findall(token, text, re.MULTILINE)


def test_prose_is_plain_text(reference_data):
    with find_sources([reference_data / "formats/text"]) as listing:
        assert [source.format for source in listing.sources] == ["text", "text"]
