"""List the candidates to review, and export a lexicon."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from pvduck.arguments import check_choice, checked
from pvduck.errors import UsageError
from pvduck.frames import FRAMES, PHRASAL_FRAMES, RANKED_FRAMES, frame_named
from pvduck.queries.checks import check_corpus, check_corpus_or_empty
from pvduck.queries.examples import pool_for
from pvduck.queries.rankings import (
    Lexicons,
    Ranking,
    candidate_words,
    known_entries,
    phrasal_ranking,
    prepositional_ranking,
)
from pvduck.storage.connection import Connection

if TYPE_CHECKING:
    import polars as pl

KINDS = {"prepositional": RANKED_FRAMES, "phrasal": PHRASAL_FRAMES}
_WORDS = ["verb", "particle", "preposition"]


def candidates(
    connection: Connection,
    kind: str | None = None,
    *,
    frame: str | None = None,
    by: str | None = None,
    corpus: str = "all",
    min_frequency: int | None = None,
    known: Lexicons = (),
) -> "pl.DataFrame":
    """What is left to review, with the frames to decide. Skipped verbs come last.

    `kind` is prepositional, the default, or phrasal. Phrasal verbs start at the idiomatic end.
    """
    ranking = _ranking(connection, kind, frame, by, corpus, min_frequency)
    left = _unsettled(connection, ranking, corpus, known, ["accept", "reject"])
    return left.sort("skipped", "rank")


def export(
    connection: Connection,
    kind: str | None = None,
    *,
    top: int | None = None,
    frame: str | None = None,
    by: str | None = None,
    corpus: str = "all",
    min_frequency: int | None = None,
    known: Lexicons = (),
) -> "pl.DataFrame":
    """A row for each accepted verb and frame, with its uses and an example.

    With `top`, the best candidates that are not rejected instead; 0 takes them all.
    """
    if top is not None:
        ranking = _ranking(connection, kind, frame, by, corpus, min_frequency)
        best = _unsettled(connection, ranking, corpus, known, ["reject"])[: top or None]
        entries = best.select("entry", *_WORDS, frame="frames").explode("frame")
    elif by is not None or min_frequency is not None:
        raise UsageError("--by and --min-frequency choose among candidates. Add --top N.")
    else:
        check_corpus_or_empty(connection, corpus)
        frames = _frames_of(kind, frame)
        entries = connection.frame_of("accepted_entries", frames=frames, known=known_entries(known))
    query = "select entry, frame, uses from frames where corpus = $corpus"
    counts = connection.frame(query, corpus=corpus)
    examples = _frame_examples(connection, entries, corpus, 1)
    quoted = examples.select("entry", "frame", example="sentence", document="document")
    for more in (counts, quoted):
        entries = entries.join(more, on=["entry", "frame"], how="left", maintain_order="left")
    return entries.with_columns(entries["uses"].fill_null(0)).drop("entry")


def export_tdl(
    connection: Connection, /, kind: str | None = None, *, orth: str = "ORTH", **options: Any
) -> str:
    """The entries of `export`, which takes the `options`, as ERG-style TDL."""
    from pvduck.output.tdl import lexicon_tdl

    return lexicon_tdl(checked(export)(connection, kind, **options), orth)


def frame_evidence(
    connection: Connection,
    entry: str,
    frames: Iterable[str],
    *,
    corpus: str = "all",
    examples: int = 4,
) -> "tuple[pl.DataFrame, pl.DataFrame]":
    """The counts of all of a verb's frames, and some sentences for each of `frames`."""
    import polars as pl

    query = (
        "select frame, uses, passive, split, stranded from frames "
        "where corpus = $corpus and entry = $entry order by uses desc, frame"
    )
    wanted = pl.DataFrame([(entry, frame) for frame in frames], ["entry", "frame"], orient="row")
    return (
        connection.frame(query, corpus=corpus, entry=entry),
        _frame_examples(connection, wanted, corpus, examples),
    )


def _ranking(
    connection: Connection,
    kind: str | None,
    frame: str | None,
    by: str | None,
    corpus: str,
    min_frequency: int | None,
) -> Ranking:
    check_corpus(connection, corpus)
    frames = _frames_of(kind, frame)
    if frames[0] in RANKED_FRAMES:
        candidates = candidate_words(connection, False, None, None, min_frequency)
        return prepositional_ranking(connection, by or "selection", corpus, frames[0], candidates)
    ranking = phrasal_ranking(connection, by or "transparency", corpus, min_frequency, True)
    ranking.frames = frames
    return ranking


def _unsettled(
    connection: Connection, ranking: Ranking, corpus: str, known: Lexicons, settled: list[str]
) -> "pl.DataFrame":
    query = ranking.within(
        "unsettled_candidates", corpus=corpus, known=known_entries(known), settled=settled
    )
    return connection.frame(query.sql, **query.parameters)


def _frame_examples(
    connection: Connection, entries: "pl.DataFrame", corpus: str, wanted: int
) -> "pl.DataFrame":
    import polars as pl

    texts = dict.fromkeys(["entry", "frame", "sentence", "document"], pl.String)
    found = [
        connection.frame_of(
            "frame_examples",
            corpus=corpus,
            entries=rows["entry"].to_list(),
            frame=frame,
            wanted=wanted,
            pool=pool_for(wanted),
        )
        for (frame,), rows in entries.group_by("frame", maintain_order=True)
        if connection.has_text
    ]
    return pl.concat(found) if found else pl.DataFrame(schema=texts)


def _frames_of(kind: str | None, frame: str | None) -> tuple[str, ...]:
    check_choice("kind", kind, KINDS)
    frames = KINDS[kind] if kind else FRAMES
    return (frame_named(frame, frames),) if frame else frames
