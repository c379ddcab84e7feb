"""Turn what a format parsed into batches of whole, checked sentences and their documents."""

from collections.abc import Iterable, Iterator
from itertools import count

import numpy as np
import polars as pl

from pvduck.ingest.readers import sentences
from pvduck.ingest.readers.blocks import Mark, Parsed, Piece
from pvduck.ingest.readers.frame import ANNOTATOR_COMMENT, TOKEN_SCHEMA, Batch, Document
from pvduck.ingest.readers.streams import COMPRESSION_SUFFIX


def assemble(blocks: Iterable[Parsed], tagset: str) -> Iterator[Batch]:
    """A block may end in mid-sentence, so its last sentence waits for the next block."""
    tracker = _DocumentTracker(tagset)
    held: pl.DataFrame | None = None
    documents: list[Document] = []
    ended_at_break, size = False, 0
    for parsed in blocks:
        pieces = parsed.block.pieces
        size += sum(piece.size for piece in pieces)
        tokens, ended_at_break = _tokens(parsed, tracker, documents, ended_at_break)
        if held is not None:
            tokens = pl.concat([held, tokens])
        if tokens.is_empty():
            continue
        if parsed.block.layout.splits_at_punctuation:
            tokens = sentences.split_at_punctuation(tokens)
        starts = np.flatnonzero(tokens["starts_sentence"].to_numpy())
        end = len(tokens) if pieces[-1].is_last else int(starts[-1])
        sentences.check(tokens, starts, end, documents)
        whole, held = tokens[:end], tokens[end:].with_columns(document=pl.lit(0, pl.UInt32))
        if end:
            yield Batch(_token_frame(whole), documents[: whole["document"][-1] + 1], size)
            size = 0
        documents = documents[-1:] if len(held) else []


def combine(batches: Iterable[Batch], batch_size: int) -> Iterator[Batch]:
    """Join small batches, which a folder whose files differ in layout would be full of."""
    waiting: list[Batch] = []
    size = 0
    for batch in batches:
        if waiting and batch.documents[0] is waiting[-1].documents[-1]:
            yield _joined(waiting)
            waiting, size = [], 0
        waiting.append(batch)
        size += batch.size
        if 2 * size >= batch_size:
            yield _joined(waiting)
            waiting, size = [], 0
    if waiting:
        yield _joined(waiting)


def _joined(batches: list[Batch]) -> Batch:
    if len(batches) == 1:
        return batches[0]
    frames: list[pl.DataFrame] = []
    documents: list[Document] = []
    for batch in batches:
        text = pl.col(pl.String).cast(pl.Categorical)
        frames.append(batch.tokens.with_columns(text, pl.col("document") + len(documents)))
        documents += batch.documents
    return Batch(pl.concat(frames).rechunk(), documents, sum(batch.size for batch in batches))


class _DocumentTracker:
    """Follows the starts of sources and the marks in them, to know the current document."""

    current: Document

    def __init__(self, tagset: str) -> None:
        self._tagset = tagset
        self._numbers = count(1)
        self._shared: dict[str, str] = {}
        self.has_tokens = False

    def follow(self, event: Piece | Mark) -> None:
        if isinstance(event, Piece):
            if event.first_line == 1:
                self._file_name = COMPRESSION_SUFFIX.sub("", event.source.name)
                self.current = Document(event.source, self._file_name, self._tagset)
                self._numbers, self._shared, self.has_tokens = count(1), {}, False
            return
        if event.starts_document:
            number = next(self._numbers)
            is_first = number == 1 and not self.has_tokens
            if is_first:  # what came before, such as <corpus year="2020">, holds for the whole file
                self._shared = self.current.attributes
            name = event.name or (self._file_name if is_first else f"{self._file_name}#{number}")
            self.current = Document(self.current.source, name, self._tagset, dict(self._shared))
            self.has_tokens = False
        if not self.has_tokens:
            self.current.attributes.update(event.attributes)
            if ANNOTATOR_COMMENT in event.attributes:
                self.current.annotator = self.current.attributes.pop(ANNOTATOR_COMMENT)


def _tokens(
    parsed: Parsed, tracker: _DocumentTracker, documents: list[Document], after_break: bool
) -> tuple[pl.DataFrame, bool]:
    """The rows that are tokens, and whether a break follows the last. Extends `documents`."""
    block, rows = parsed.block, parsed.rows
    is_token = rows["form"].is_not_null()
    token_rows = np.flatnonzero(is_token.to_numpy())
    breaks = np.cumsum(rows["breaks"].to_numpy(), dtype=np.int32) + after_break
    starts = np.diff(breaks[token_rows], prepend=np.int32(0)) > 0
    breaks_seen = breaks[token_rows[-1]] if len(token_rows) else 0
    ends_at_break = bool(breaks[-1] > breaks_seen) if len(rows) else after_break

    piece_rows = np.searchsorted(rows["line"].to_numpy(), block.first_lines).tolist()
    events: list[tuple[int, Piece | Mark]] = [*zip(piece_rows, block.pieces, strict=True)]
    events += [(mark.row, mark) for mark in parsed.marks]
    events.sort(key=lambda event: event[0])
    bounds = np.searchsorted(token_rows, [*(row for row, _ in events), len(rows)]).tolist()

    index = np.empty(len(token_rows), np.uint32)
    lines = rows["line"].to_numpy()[token_rows].astype(np.int64)
    first_lines, shift = iter(block.first_lines), 0
    for (_, event), start, end in zip(events, bounds, bounds[1:], strict=False):
        tracker.follow(event)
        if isinstance(event, Piece):
            shift = event.first_line - next(first_lines)
        if start < end:
            if not documents or documents[-1] is not tracker.current:
                documents.append(tracker.current)
                starts[start] = True
            tracker.has_tokens = True
            index[start:end] = len(documents) - 1
            lines[start:end] += shift
    tokens = rows.drop("line", "breaks").filter(is_token)
    return tokens.with_columns(document=index, starts_sentence=starts, line=lines), ends_at_break


def _token_frame(tokens: pl.DataFrame) -> pl.DataFrame:
    return tokens.select(
        pl.col(name) if name in tokens.columns else pl.lit(None, dtype).alias(name)
        for name, dtype in TOKEN_SCHEMA.items()
    )
