"""Bracketed trees in the style of the Penn Treebank. Only their leaves are kept."""

import re
from itertools import pairwise
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pvduck import limits
from pvduck.ingest.readers.blocks import Block, Parsed, after_last_line
from pvduck.ingest.readers.distinct_words import per_type, without_penn_escapes
from pvduck.ingest.readers.layout import Layout, Sample, examples, guess_tagset, most

_LEAF = re.compile(r"\(\s*([^\s()]+)\s+[^\s()]+\s*\)")
_COMMENT = re.compile(rb"^(#|\*x\*|%).*", re.MULTILINE)
_BRACKETS_TO_LINES = bytes.maketrans(b"()\n\t\x0c", b"\n\n   ")
_TRACE = "-NONE-"


def sniff(sample: Sample) -> Layout | None:
    if not sample.is_forced and not any(line.lstrip()[0] == "(" for line in sample.lines[:5]):
        return None
    text = " ".join(sample.lines)[:4000]
    tags = _LEAF.findall(text)
    is_bracketed = 3 * text.count("(") >= len(text.split())
    is_labelled = most(not tag.istitle() or len(tag) == 1 for tag in tags)
    is_deep = text.count("(") > limits.MAX_DEPTH / 2
    if not (sample.is_forced or (is_bracketed and is_labelled) or is_deep):
        return None
    tags = [tag for tag in tags if tag != _TRACE]
    return Layout("trees", guess_tagset(tags), tags=examples(tags))


def find_cut(data: bytes) -> int:
    """After the last line that ends outside any tree."""
    data = _without_comments(data[: after_last_line(data)])
    places, _, depths = _brackets(data)
    line_ends = _line_ends(data)
    outside = line_ends[np.append(0, depths)[np.searchsorted(places, line_ends)] <= 0]
    return int(outside[-1]) + 1 if len(outside) else 0


def parse(block: Block) -> Parsed:
    data = _without_comments(block.data)
    places, opens, depths = _brackets(data)
    lines = np.searchsorted(_line_ends(data), places)
    _check_nesting(block, lines, opens, depths)

    # What stands before the first bracket, and then after each one.
    texts = block.split(data.translate(_BRACKETS_TO_LINES) + b"\n").str.strip_chars(" ")
    is_leaf = opens & np.append(~opens[1:], False)
    is_label = pl.Series(np.append(False, opens & ~is_leaf))
    is_stray = (texts != "") & pl.Series(np.append(True, ~is_leaf))
    is_stray &= ~is_label | texts.str.contains(" ", literal=True)
    leaves = per_type(texts.slice(1).filter(is_leaf), _describe)
    if is_stray.any():
        index = is_stray.arg_true()[0]
        start = places[index - 1] if index else 0
        found = texts[index].split(" ")[-1]
        raise _untagged(block, data.count(b"\n", 0, data.find(found.encode(), start)), found)
    if leaves["untagged"].is_not_null().any():
        index = leaves["untagged"].is_not_null().arg_true()[0]
        raise _untagged(block, int(lines[is_leaf][index]), leaves["untagged"][index])

    tree = np.cumsum(opens & (depths == 1))[is_leaf]
    rows = leaves.select("form", "tag").with_columns(
        line=lines[is_leaf], breaks=np.diff(tree, prepend=0) > 0
    )
    return Parsed(block, rows)


def _describe(types: pl.DataFrame) -> pl.DataFrame:
    text, tag, form = pl.col("text"), pl.col("1"), pl.col("2")
    return types.with_columns(text.str.extract_groups(r"^([^ ]+) +(.+)$").struct.unnest()).select(
        form=without_penn_escapes(pl.when(tag != _TRACE).then(form)).cast(pl.Categorical),
        tag=tag.cast(pl.Categorical),
        untagged=pl.when(form.is_null() & (text != "")).then(text),  # parsers write (()) on failure
    )


def _without_comments(data: bytes) -> bytes:
    """Blank them, so that every other byte keeps its place."""
    if not any(mark in data for mark in (b"#", b"*x*", b"%")):
        return data
    return _COMMENT.sub(lambda comment: b" " * len(comment[0]), data)


def _brackets(data: bytes) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Each bracket's place, whether it opens, and the depth after it."""
    codes = np.frombuffer(data, np.uint8)
    places = np.flatnonzero((codes | 1) == ord(")"))
    opens = codes[places] == ord("(")
    return places, opens, np.cumsum(opens.view(np.int8) * 2 - 1, dtype=np.int32)


def _line_ends(data: bytes) -> NDArray[Any]:
    return np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n"))


def _check_nesting(
    block: Block, lines: NDArray[Any], opens: NDArray[Any], depths: NDArray[Any]
) -> None:
    bounds = [*np.searchsorted(lines, block.first_lines), len(lines)]
    for start, end in pairwise(bounds):
        own = depths[start:end]
        if start == end or (own[-1] == 0 and own.min() >= 0 and own.max() <= limits.MAX_DEPTH):
            continue
        if own.min() < 0:
            line = int(lines[start + (own < 0).argmax()])
            raise block.error(line, "this ) closes no tree. Write a bracket in a word as -RRB-.")
        is_deep = own > limits.MAX_DEPTH
        last = start + is_deep.argmax() if is_deep.any() else end
        line = int(lines[np.flatnonzero(opens[:last] & (depths[:last] == 1))[-1]])
        problem = (
            f"is deeper than the limit of {limits.MAX_DEPTH:,} brackets"
            if is_deep.any()
            else f"is not closed within the file, or the limit of {limits.MAX_LINE_BYTES >> 20} MiB"
        )
        raise block.error(
            line,
            f"the tree that starts here {problem}. Add any missing ), and write a bracket in a "
            "word as -LRB-.",
        )


def _untagged(block: Block, line: int, found: str) -> Exception:
    return block.error(
        line,
        f"found {found[:40]!r} outside a leaf such as (NN word). "
        "Give each word its tag, or load the tagged trees (.mrg).",
    )
