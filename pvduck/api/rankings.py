"""Rank prepositional and phrasal verbs."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pvduck.api.session import Session, StrPath, Table, check_choice
from pvduck.errors import PvduckError, UsageError
from pvduck.storage.caches import RANK_SUM
from pvduck.storage.statements import composed

Words = StrPath | Iterable[str] | None  # a file of words, or the words
Lexicons = StrPath | Iterable[StrPath]
RANKED_FRAMES = ("V P NP", "V NP P NP", "V Prt P NP")
PHRASAL_FRAMES = ("V Prt", "V Prt NP")
FRAMES = (*RANKED_FRAMES, *PHRASAL_FRAMES)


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


class Rankings(Session[Table]):
    def rank_prepositional(
        self,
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
    ) -> Table:
        """Verbs with a preposition, the most surely selected first.

        `by` is a method of the view `methods`. The corpus "rank_sum" combines the loaded corpora.
        With both `verbs` and `prepositions` (lists or files), every pair of them is ranked.
        `known` names lexicon files. What they have is marked or, with `hide_known`, left out.
        """
        candidates = self._candidates(baldwin_grid, verbs, prepositions, min_frequency)
        ranking = self._prepositional_ranking(by, corpus, frame, candidates)
        return self._marked(ranking, known, hide_known)

    def rank_phrasal(
        self,
        *,
        by: str = "transparency",
        corpus: str = "all",
        min_frequency: int | None = None,
        idiomatic_first: bool = False,
        known: Lexicons = (),
        hide_known: bool = False,
    ) -> Table:
        """Verbs with a particle, the largest score first. `by` is one of the view `measures`."""
        ranking = self._phrasal_ranking(by, corpus, min_frequency, idiomatic_first)
        return self._marked(ranking, known, hide_known)

    def direction_of(self, measure: str) -> int:
        """1 if a larger score is more compositional, -1 if more idiomatic, and 0 for a control."""
        directions = dict(self._connection.run("select measure, direction from measures"))
        check_choice("measure", measure, directions)
        return int(directions[measure])

    def sample(
        self,
        size: int = 100,
        *,
        corpus: str = "all",
        seed: int = 0,
        min_frequency: int = 20,
        judges: int = 3,
    ) -> Table:
        """A sheet of phrasal verbs to rate, drawn evenly from three frequency bands."""
        self._check_corpus(corpus)
        options = {"corpus": corpus, "size": size, "min_frequency": min_frequency, "seed": seed}
        sheet = "rating_sheet($corpus, $size, $min_frequency, $seed)"
        if not self._connection.value(f"select count(*) from {sheet}", **options):
            raise PvduckError(f"no phrasal verb has {min_frequency} uses. Lower --min-frequency.")
        empty = "".join(f", null::integer as judge{number + 1}" for number in range(judges))
        return self._table(f"select *{empty} from {sheet}", **options)

    def _prepositional_ranking(
        self, by: str, corpus: str, frame: str, candidates: dict[str, object]
    ) -> Ranking:
        check_choice("method", by, self._column("select method from methods"))
        frame = frame_named(frame, RANKED_FRAMES)
        if frame != "V P NP":
            if by != "selection" or corpus == RANK_SUM:
                raise UsageError(f"the frame {frame} is ranked by selection alone, in one corpus.")
            self._check_corpus(corpus)
            call = "rank_frame($frame, $min_frequency, $verbs, $prepositions)"
            return _ranking(call, (frame,), corpus=corpus, frame=frame, **candidates)
        if corpus != RANK_SUM:
            self._check_corpus(corpus)
        elif not self._column("select corpus from corpora where kind = 'loaded'"):
            raise PvduckError("rank_sum needs corpora that were loaded under names of their own.")
        macro = "rank_across_corpora" if corpus == RANK_SUM else "rank_prepositional"
        call = f"{macro}($method, $verbs, $prepositions, $min_frequency)"
        return _ranking(call, (frame,), corpus=corpus, method=by, **candidates)

    def _phrasal_ranking(
        self, by: str, corpus: str, min_frequency: int | None, idiomatic_first: bool
    ) -> Ranking:
        direction = self.direction_of(by)
        self._check_corpus(corpus)
        order = ", smallest_first := true" if idiomatic_first and direction > 0 else ""
        call = f"rank_phrasal($measure, $min_frequency{order})"
        return _ranking(
            call, PHRASAL_FRAMES, corpus=corpus, measure=by, min_frequency=min_frequency
        )

    def _marked(self, ranking: Ranking, known: Lexicons, hide: bool) -> Table:
        if known:
            ranking = ranking.within("mark_known", known=known_entries(known), hide=hide)
        elif hide:
            raise UsageError("--hide-known needs a lexicon. Add --known FILE.")
        return self._table(ranking.sql, **ranking.parameters)

    def _candidates(
        self, baldwin_grid: bool, verbs: Words, prepositions: Words, min_frequency: int | None
    ) -> dict[str, object]:
        if baldwin_grid:
            if verbs is not None or prepositions is not None:
                raise UsageError("give --baldwin-grid, or --verbs and --prepositions, not both.")
            [(verbs, prepositions)] = self._connection.run(
                "select baldwin_verbs(), baldwin_prepositions()"
            )
        return {
            "verbs": _words(verbs, "verb"),
            "prepositions": _words(prepositions, "preposition"),
            "min_frequency": self._min_frequency(min_frequency),
        }

    def _min_frequency(self, given: int | None) -> int:
        return self._connection.value("select default_min_frequency()") if given is None else given


def _ranking(call: str, frames: tuple[str, ...], **parameters: object) -> Ranking:
    rows = f"from {call} where corpus = $corpus order by rank"
    return Ranking(f"select rank, * exclude (corpus, rank) {rows}", parameters, frames)


def frame_named(given: str, frames: Iterable[str]) -> str:
    """A frame however it is typed: "V NP P NP", "v-np-p-np" or "v_np_p_np"."""
    spellings = {frame.lower(): frame for frame in frames}
    frame = spellings.get(
        " ".join(given.lower().replace("-", " ").replace("_", " ").split()), given
    )
    check_choice("frame", frame, spellings.values())
    return frame


def known_entries(lexicons: Lexicons) -> str:
    """The entries and frames of lexicon files, as the macro known_entries() takes them."""
    rows = []
    for path in [lexicons] if isinstance(lexicons, str | os.PathLike) else lexicons:
        from pvduck.inputs.lexicon import covered_entries

        rows += covered_entries(Path(path).expanduser())
    return json.dumps(rows)


def _words(given: Words, kind: Literal["verb", "preposition"]) -> list[str] | None:
    if given is None:
        return None
    if isinstance(given, str | os.PathLike):
        from pvduck.inputs.words import read_words

        return read_words(Path(given), kind)
    return [word.lower() for word in given]
