"""Rank prepositional and phrasal verbs."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pvduck.arguments import StrPath, check_choice
from pvduck.errors import PvduckError, UsageError
from pvduck.frames import PHRASAL_FRAMES, RANKED_FRAMES, frame_named
from pvduck.queries.checks import check_corpus
from pvduck.storage.caches import RANK_SUM
from pvduck.storage.connection import Connection
from pvduck.storage.rows import Rows
from pvduck.storage.statements import composed

Words = StrPath | Iterable[str] | None  # a file of words, or the words
Lexicons = StrPath | Iterable[StrPath]


@dataclass
class Ranking:
    """A query that ranks verbs, and the frames that its rows stand for."""

    sql: str
    parameters: dict[str, object]
    frames: tuple[str, ...]

    def within(self, name: str, **parameters: object) -> "Ranking":
        """A query of sql/operations/ that reads this one as the table `ranking`."""
        sql = composed(name, ranking=self.sql)
        return Ranking(sql, {**self.parameters, **parameters, "frames": self.frames}, self.frames)


def rank_prepositional(
    connection: Connection,
    *,
    by: str = "selection",
    corpus: str = "all",
    frame: str = "V P NP",
    baldwin_grid: bool = False,
    verbs: Words = None,
    prepositions: Words = None,
    min_frequency: int | None = None,
    known: Lexicons = (),
    hide_known: bool = False,
) -> Rows:
    """Verbs with a preposition, the most surely selected first.

    `by` is a method of the view `methods`. The corpus "rank_sum" combines the loaded corpora.
    With both `verbs` and `prepositions` (lists or files), every pair of them is ranked.
    `known` names lexicon files. What they have is marked or, with `hide_known`, left out.
    """
    candidates = candidate_words(connection, baldwin_grid, verbs, prepositions, min_frequency)
    ranking = prepositional_ranking(connection, by, corpus, frame, candidates)
    return _marked(connection, ranking, known, hide_known)


def rank_phrasal(
    connection: Connection,
    *,
    by: str = "transparency",
    corpus: str = "all",
    min_frequency: int | None = None,
    idiomatic_first: bool = False,
    known: Lexicons = (),
    hide_known: bool = False,
) -> Rows:
    """Verbs with a particle, the largest score first. `by` is one of the view `measures`."""
    ranking = phrasal_ranking(connection, by, corpus, min_frequency, idiomatic_first)
    return _marked(connection, ranking, known, hide_known)


def direction_of(connection: Connection, measure: str) -> int:
    """1 if a larger score is more compositional, -1 if more idiomatic, and 0 for a control."""
    directions = dict(connection.run("select measure, direction from measures"))
    check_choice("measure", measure, directions)
    return int(directions[measure])


def sample(
    connection: Connection,
    size: int = 100,
    *,
    corpus: str = "all",
    seed: int = 0,
    min_frequency: int = 20,
    judges: int = 3,
) -> Rows:
    """A sheet of phrasal verbs to rate, drawn evenly from three frequency bands."""
    check_corpus(connection, corpus)
    empty = "".join(f", null::integer as judge{number + 1}" for number in range(judges))
    query = f"select *{empty} from rating_sheet($corpus, $size, $least, $seed)"
    sheet = connection.rows(query, corpus=corpus, size=size, least=min_frequency, seed=seed)
    if not len(sheet):
        raise PvduckError(f"no phrasal verb has {min_frequency} uses. Lower --min-frequency.")
    return sheet


def prepositional_ranking(
    connection: Connection, by: str, corpus: str, frame: str, candidates: dict[str, object]
) -> Ranking:
    check_choice("method", by, connection.column("select method from methods"))
    frame = frame_named(frame, RANKED_FRAMES)
    if frame != "V P NP":
        if by != "selection" or corpus == RANK_SUM:
            raise UsageError(f"the frame {frame} is ranked by selection alone, in one corpus.")
        check_corpus(connection, corpus)
        call = "rank_frame($frame, $min_frequency, $verbs, $prepositions)"
        return _ranking(call, (frame,), corpus=corpus, frame=frame, **candidates)
    if corpus != RANK_SUM:
        check_corpus(connection, corpus)
    elif not connection.column("select corpus from corpora where kind = 'loaded'"):
        raise PvduckError("rank_sum needs corpora that were loaded under names of their own.")
    macro = "rank_across_corpora" if corpus == RANK_SUM else "rank_prepositional"
    call = f"{macro}($method, $verbs, $prepositions, $min_frequency)"
    return _ranking(call, (frame,), corpus=corpus, method=by, **candidates)


def phrasal_ranking(
    connection: Connection, by: str, corpus: str, min_frequency: int | None, idiomatic_first: bool
) -> Ranking:
    direction = direction_of(connection, by)
    check_corpus(connection, corpus)
    order = ", smallest_first := true" if idiomatic_first and direction > 0 else ""
    call = f"rank_phrasal($measure, $min_frequency{order})"
    return _ranking(call, PHRASAL_FRAMES, corpus=corpus, measure=by, min_frequency=min_frequency)


def _marked(connection: Connection, ranking: Ranking, known: Lexicons, hide: bool) -> Rows:
    if known:
        ranking = ranking.within("mark_known", known=known_entries(known), hide=hide)
    elif hide:
        raise UsageError("--hide-known needs a lexicon. Add --known FILE.")
    return connection.rows(ranking.sql, **ranking.parameters)


def candidate_words(
    connection: Connection,
    baldwin_grid: bool,
    verbs: Words,
    prepositions: Words,
    min_frequency: int | None,
) -> dict[str, object]:
    if baldwin_grid:
        if verbs is not None or prepositions is not None:
            raise UsageError("give --baldwin-grid, or --verbs and --prepositions, not both.")
        [(verbs, prepositions)] = connection.run("select baldwin_verbs(), baldwin_prepositions()")
    return {
        "verbs": _words(verbs, "verb"),
        "prepositions": _words(prepositions, "preposition"),
        "min_frequency": least_frequency(connection, min_frequency),
    }


def least_frequency(connection: Connection, given: int | None) -> int:
    return connection.value("select default_min_frequency()") if given is None else given


def _ranking(call: str, frames: tuple[str, ...], **parameters: object) -> Ranking:
    rows = f"from {call} where corpus = $corpus order by rank"
    return Ranking(f"select rank, * exclude (corpus, rank) {rows}", parameters, frames)


def known_entries(lexicons: Lexicons) -> str:
    """The entries and frames of lexicon files, as the macro known_entries() takes them."""
    rows = []
    for path in [lexicons] if isinstance(lexicons, str | os.PathLike) else lexicons:
        from pvduck.inputs.lexicon import covered_entries

        rows += covered_entries(Path(path))
    return json.dumps(rows)


def _words(given: Words, kind: Literal["verb", "preposition"]) -> list[str] | None:
    if given is None:
        return None
    if isinstance(given, str | os.PathLike):
        from pvduck.inputs.words import read_words

        return read_words(Path(given), kind)
    return [word.lower() for word in given]
