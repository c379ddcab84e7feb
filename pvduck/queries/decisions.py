"""Keep a reviewer's decisions."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pvduck.arguments import StrPath, check_choice
from pvduck.errors import InputError, UsageError
from pvduck.frames import FRAMES, frame_named, frames_with
from pvduck.queries.checks import check_corpus_or_empty
from pvduck.storage.connection import Connection
from pvduck.storage.rows import Rows


def decide(
    connection: Connection,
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
    check_choice("decision", decision, ["accept", "reject", "skip"])
    words = [(word and word.strip().lower()) or None for word in (verb, particle, preposition)]
    named = [frame_named(frame, FRAMES) for frame in frames]
    _save(connection, [(*words, frame, decision, None) for frame in named or [""]], corpus)


def import_decisions(connection: Connection, path: StrPath, *, corpus: str = "all") -> int:
    """Save the column `decision` of a table, all or nothing, and count the decided rows."""
    from pvduck.inputs.decisions import read_decisions

    rows = read_decisions(Path(path))
    _save(connection, rows, corpus, path)
    return len(rows)


def decisions(connection: Connection) -> Rows:
    """What has been accepted, rejected or skipped: a row for each verb and frame."""
    return connection.rows("select * from decisions order by all nulls first")


def _save(
    connection: Connection, rows: list[tuple[Any, ...]], corpus: str, path: StrPath | None = None
) -> None:
    """Save rows of verb, particle, preposition, frame (if given), decision and line in `path`."""

    @cache
    def attested() -> dict[str, list[str]]:
        check_corpus_or_empty(connection, corpus)
        return dict(connection.call("frames_to_accept", corpus=corpus))

    decided: dict[tuple[str | None, ...], str | None] = {}
    # A row that names its frame overrules one that does not.
    for *words, frame, decision, line in sorted(rows, key=lambda row: bool(row[3])):
        verb, particle, preposition = words
        entry = " ".join(filter(None, words))
        fitting = frames_with(particle=bool(particle), preposition=bool(preposition))
        problem = None
        if not (verb and fitting):
            problem = f"{entry!r} needs a verb, and a particle or a preposition."
        elif frame and frame not in fitting:
            problem = f"{entry!r} cannot have the frame {frame}. Write {' or '.join(fitting)}."
        elif frame or preposition:
            frames = [frame or fitting[0]]
        elif decision != "accept":
            frames = list(fitting)
        elif not (frames := attested().get(entry, [])):
            problem = f"{entry!r} is not in the corpus, so it needs a frame: V Prt or V Prt NP."
        if problem and path:
            raise InputError(path, f"{problem} Nothing was imported.", line)
        if problem:
            raise UsageError(problem)
        decided |= {(*words, one): decision for one in frames}
    with connection.transaction():
        saved = [(*key, decision) for key, decision in decided.items()]
        connection.call("save_decisions", decisions=json.dumps(saved))
    # Into the file itself, not its log, in case the terminal is closed and the file copied.
    connection.run("checkpoint")
