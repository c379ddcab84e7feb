import textwrap
from itertools import chain, islice, repeat
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pvduck.ingest.readers.paragraphs import LONGEST_PARAGRAPH, LONGEST_WORD, paragraphs

TEXTS = sorted((Path(__file__).parents[3] / "fixtures" / "sample" / "text").glob("*.txt"))


def split(text):
    return list(paragraphs([text]))


@pytest.mark.parametrize("width", [40, 72, 120])
def test_wrapping_changes_nothing(width):
    for path in TEXTS:
        expected = [line for line in path.read_text("utf-8").splitlines() if line]
        wrapped = "\n\n".join(textwrap.fill(line, width) for line in expected)
        assert split(wrapped) == expected, path.name


def test_unwrapped_lines_are_paragraphs():
    for path in TEXTS:
        expected = [line for line in path.read_text("utf-8").splitlines() if line]
        assert split("\n".join(expected)) == expected, path.name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She referred\nto the book.", ["She referred to the book."]),
        ("Giving up\nOn Monday we left the old house.", None),
        ("Milk\nEggs\nRice", None),
        ("i gave up\nin the end we all went home by the last train\nok\nsee you", None),
        (
            "He was a well-\nknown man who re\xad\nlied on it.",
            ["He was a well-known man who relied on it."],
        ),
        (
            "They re\xadfer\tto\x00it\u200b,\x0c \ufb01ne\xa0cafe\u0301\ud83d",
            ["They refer to it, fine café\ufffd"],
        ),
        ("Give \x1b[32mup\x1b[0m.", ["Give up."]),
        (" \n\x07\n\xad\n", []),
    ],
)
def test_short_texts(text, expected):
    assert split(text) == (text.split("\n") if expected is None else expected)


def test_real_wrapped_text_without_blank_lines(reference_data):
    text = (reference_data / "formats/text/oanc-hard-wrapped.txt").read_text("utf-8")
    body = [paragraph for paragraph in split(text) if len(paragraph) > 200]
    assert len(body) > 2
    assert all(paragraph.rstrip('"').endswith(".") for paragraph in body)


def test_a_long_paragraph_is_cut_between_sentences():
    sentence = "They all waited for Mr. Brown."
    pieces = split(f"{sentence} " * 2000)
    assert max(map(len, pieces)) <= LONGEST_PARAGRAPH
    assert all(piece.endswith("Brown.") for piece in pieces)
    assert " ".join(pieces) == " ".join([sentence] * 2000)


@pytest.mark.parametrize("chunk", ["=" * 999, "and so on " * 99, "and so on and so forth\n" * 9])
def test_endless_text_is_streamed(chunk):
    for piece in islice(paragraphs(chain(repeat(chunk, 20_000), map(pytest.fail, "x"))), 5):
        assert max(map(len, piece.split())) <= LONGEST_WORD


@given(
    st.lists(
        st.sampled_from(["a", "Be.", " ", "\n", "-", "on it " * 9, "x y " * 2000]), max_size=40
    ),
    st.integers(1, 5000),
)
def test_no_letter_is_lost_wherever_the_chunks_end(words, size):
    text = "".join(words)
    pieces = list(paragraphs(text[i : i + size] for i in range(0, len(text), size)))
    assert pieces == split(text)
    assert "".join("".join(pieces).split()) == "".join(text.split())
