"""Keep a reviewer's decisions."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pvduck.api.rankings import FRAMES, PHRASAL_FRAMES, frame_named
from pvduck.api.session import Session, StrPath, Table, check_choice
from pvduck.errors import InputError, UsageError


class Decisions(Session[Table]):
    def decide(
        self,
        decision: str | None,
        verb: str,
        *,
        particle: str | None = None,
        preposition: str | None = None,
        frames: Iterable[str] = (),
        corpus: str = "all",
    ) -> None:
        """Save accept, reject or skip for a multiword verb. None takes a decision back.

        Without `frames`, the words decide. A phrasal verb is then accepted in the frames that the
        corpus attests well.
        """
        if decision is not None:
            check_choice("decision", decision, ["accept", "reject", "skip"])
        words = [(word and word.strip().lower()) or None for word in (verb, particle, preposition)]
        named = [frame_named(frame, FRAMES) for frame in frames]
        self._save([(*words, frame, decision) for frame in named or [""]], corpus)

    def import_decisions(self, path: StrPath, *, corpus: str = "all") -> int:
        """Save the column `decision` of a table, all or nothing, and count the decided rows."""
        from pvduck.inputs.decisions import read_decisions

        rows = read_decisions(Path(path).expanduser()).rows()
        try:
            self._save(rows, corpus)
        except _FrameError as error:
            raise InputError(path, f"{error} Nothing was imported.") from None
        return len(rows)

    def decisions(self) -> Table:
        """What has been accepted, rejected or skipped: a row for each verb and frame."""
        return self._table("select * from decisions order by all nulls first")

    def _save(self, rows: list[tuple[Any, ...]], corpus: str) -> None:
        """Save rows of verb, particle, preposition, frame and decision. A frame may be missing."""
        attested = cache(lambda: self._attested_frames(corpus))
        decided: dict[tuple[str | None, ...], str | None] = {}
        # A row that names its frame overrules one that does not.
        for verb, particle, preposition, frame, decision in sorted(rows, key=lambda r: bool(r[3])):
            entry = " ".join(filter(None, (verb, particle, preposition)))
            fitting = _fitting_frames(particle, preposition)
            if not (verb and fitting):
                raise _FrameError(f"{entry!r} needs a verb, and a particle or a preposition.")
            if frame and frame not in fitting:
                raise _FrameError(
                    f"{entry!r} cannot have the frame {frame}. Write {' or '.join(fitting)}."
                )
            if frame or preposition:
                frames = [frame or fitting[0]]
            elif decision != "accept":
                frames = list(fitting)
            elif not (frames := attested().get(entry, [])):
                raise _FrameError(
                    f"{entry!r} is not in the corpus, so it needs a frame: V Prt or V Prt NP."
                )
            decided |= {(verb, particle, preposition, one): decision for one in frames}
        with self._connection.transaction():
            saved = [(*key, decision) for key, decision in decided.items()]
            self._connection.call("save_decisions", decisions=json.dumps(saved))
        # Into the file itself, not its log, in case the terminal is closed and the file copied.
        self._connection.run("checkpoint")

    def _attested_frames(self, corpus: str) -> dict[str, list[str]]:
        self._check_corpus_or_empty(corpus)
        return dict(self._connection.call("frames_to_accept", corpus=corpus))

    def _check_corpus_or_empty(self, corpus: str) -> None:
        """Decisions outlive the documents, so "all" may be empty."""
        if corpus != "all":
            self._check_corpus(corpus)


class _FrameError(UsageError):
    """The words of a decision do not settle its frame, or contradict it."""


def _fitting_frames(particle: str | None, preposition: str | None) -> tuple[str, ...]:
    """The frames that these words can have, the usual one first."""
    if preposition:
        return ("V Prt P NP",) if particle else ("V P NP", "V NP P NP")
    return PHRASAL_FRAMES if particle else ()
