"""Turn what a format parsed into batches of whole, checked sentences and their documents."""

from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl

from pvduck.ingest.readers import sentences
from pvduck.ingest.readers.blocks import Mark, Parsed, Piece
from pvduck.ingest.readers.dependencies import as_positions
from pvduck.ingest.readers.frame import TOKEN_SCHEMA, Batch, Document
from pvduck.ingest.readers.scopes import DocumentTracker
from pvduck.ingest.readers.white_space import without_white_space


def assemble(blocks: Iterable[Parsed], tagset: str) -> Iterator[Batch]:
    """A block may end in mid-sentence, so its last sentence waits for the next block."""
    tracker = DocumentTracker(tagset)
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
        held = tokens[end:].with_columns(document=pl.lit(0, pl.UInt32))
        tokens = as_positions(tokens, parsed.block.layout.numbering)
        sentences.check(tokens, starts, end, documents)
        if end:
            own = documents[: tokens["document"][end - 1] + 1]
            batch = without_white_space(Batch(_token_frame(tokens[:end]), own, size))
            if batch.documents:
                yield batch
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
        text = pl.col(pl.Categorical).cast(pl.String)
        frames.append(batch.tokens.with_columns(text, pl.col("document") + len(documents)))
        documents += batch.documents
    return Batch(pl.concat(frames).rechunk(), documents, sum(batch.size for batch in batches))


def _tokens(
    parsed: Parsed, tracker: DocumentTracker, documents: list[Document], after_break: bool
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
            document = tracker.document()
            if not documents or documents[-1] is not document:
                documents.append(document)
                starts[start] = True
            index[start:end] = len(documents) - 1
            lines[start:end] += shift
    tokens = rows.drop("line", "breaks").filter(is_token)
    return tokens.with_columns(document=index, starts_sentence=starts, line=lines), ends_at_break


def _token_frame(tokens: pl.DataFrame) -> pl.DataFrame:
    return tokens.select(
        pl.col(name) if name in tokens.columns else pl.lit(None, dtype).alias(name)
        for name, dtype in TOKEN_SCHEMA.items()
    )
