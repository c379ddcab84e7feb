"""The screen on which candidates are accepted or rejected, one key each."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import polars as pl
import typer

from pvduck.output.layout import lay_out
from pvduck.output.sentences import BOLD, DIM, Example, Screen, whole
from pvduck.output.terminal import console
from pvduck.output.write import write_lines
from pvduck.text import counted, one_line

Candidate = dict[str, Any]  # a row of Database.candidates()
Evidence = tuple[pl.DataFrame, pl.DataFrame]  # the counts of its frames, and its examples

DONE = {"accept": "accepted", "reject": "rejected", "skip": "skipped"}
_DECISIONS = {"a": "accept", "y": "accept", "r": "reject", "n": "reject", "s": "skip", " ": "skip"}
_KEYS = ("accept", "reject", "skip", "undo", "quit")
_EXAMPLES = 4


@dataclass
class Review:
    """`save` keeps a decision, or forgets it if given None."""

    candidates: list[Candidate]
    evidence: Callable[[Candidate], Evidence]
    save: Callable[[Candidate, str | None], None]
    made: list[str] = field(default_factory=list)  # the decisions on the first candidates

    def run(self) -> None:
        with console().screen():
            while True:
                self._draw()
                key = _next_key()
                if key == "q":
                    return
                if key == "u":
                    self._undo()
                elif self._current:
                    self.save(self._current, _DECISIONS[key])
                    self.made.append(_DECISIONS[key])

    def summary(self) -> str:
        counts = Counter(self.made)
        return ", ".join(f"{counts[decision]:,} {done}" for decision, done in DONE.items())

    @property
    def _current(self) -> Candidate | None:
        return self.candidates[len(self.made)] if len(self.made) < len(self.candidates) else None

    def _undo(self) -> None:
        if self.made:
            previous = self.candidates[len(self.made) - 1]
            self.save(previous, "skip" if previous["skipped"] else None)
            self.made.pop()

    def _draw(self) -> None:
        screen = Screen.of(None)
        # The keys stay in view in a short terminal: it is the last examples that go.
        body = list(self._body(screen))[: max(1, console().height - 5)]
        status = f"{len(self.candidates) - len(self.made):,} to go. {self.summary()}."
        if self.made:
            entry = self.candidates[len(self.made) - 1]["entry"]
            status += f" Last: {DONE[self.made[-1]]} {one_line(entry)}."
        keys = _KEYS if self._current else _KEYS[-2:]
        labels = "  ".join(f"[{screen.style(key[0], BOLD)}]{key[1:]}" for key in keys)
        console().clear()
        write_lines([*body, "", screen.style(status, DIM), labels])

    def _body(self, screen: Screen) -> Iterator[str]:
        if not (candidate := self._current):
            yield "That was the last candidate."
            return
        counts, examples = self.evidence(candidate)
        frames = candidate["frames"]
        yield f"{screen.style(one_line(candidate['entry']), BOLD)} as {' and '.join(frames)}?"
        score = "none" if candidate["score"] is None else f"{candidate['score']:,.3f}"
        yield (
            f"Rank {candidate['rank']:,}, score {score}, {counted(candidate['frequency'], 'use')}."
            + " Skipped before." * candidate["skipped"]
        )
        if len(counts):
            yield from ["", *lay_out(counts.columns, counts.rows(), screen.width)[0]]
        for frame in frames:
            if shown := examples.filter(frame=frame).rows()[: _EXAMPLES // len(frames)]:
                yield from ["", screen.style(frame, BOLD)]
            for _entry, _frame, sentence, document, *marks in shown:
                yield from whole(Example(document, sentence, marks), screen, indent="  ")


def _next_key() -> str:
    try:
        while (key := typer.getchar().lower()) not in (*_DECISIONS, "u", "q"):
            pass
    except (EOFError, KeyboardInterrupt):
        return "q"
    return key
