"""The screen on which candidates are accepted or rejected, one key each."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import polars as pl
import typer
from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from pvduck.output.layout import lay_out
from pvduck.output.terminal import console, one_line

Candidate = dict[str, Any]  # a row of Database.candidates()
Evidence = tuple[pl.DataFrame, pl.DataFrame]  # the counts of its frames, and its examples

DONE = {"accept": "accepted", "reject": "rejected", "skip": "skipped"}
_DECISIONS = {"a": "accept", "y": "accept", "r": "reject", "n": "reject", "s": "skip", " ": "skip"}
_KEYS = ("accept", "reject", "skip", "undo", "quit")
_EXAMPLES = 4
_CONTEXT = 60  # characters on either side of a long example's verb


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
        screen = console()
        # The keys stay in view in a short terminal: it is the last examples that go.
        body = [line for part in self._body() for line in screen.render_lines(part, pad=False)]
        screen.clear()
        for line in body[: screen.height - 3]:
            screen.print(Text.assemble(*((piece.text, piece.style or "") for piece in line)))
        status = f"{len(self.candidates) - len(self.made):,} to go. {self.summary()}."
        if self.made:
            entry = self.candidates[len(self.made) - 1]["entry"]
            status += f" Last: {DONE[self.made[-1]]} {one_line(entry)}."
        screen.print()
        screen.print(status, style="dim", no_wrap=True, overflow="ellipsis")
        keys = _KEYS if self._current else _KEYS[-2:]
        labels = (Text.assemble("[", (key[0], "bold"), "]", key[1:]) for key in keys)
        screen.print(Text("  ").join(labels), end=" ")

    def _body(self) -> Iterator[RenderableType]:
        if not (candidate := self._current):
            yield "That was the last candidate."
            return
        counts, examples = self.evidence(candidate)
        frames = candidate["frames"]
        yield Text.assemble((one_line(candidate["entry"]), "bold"), f" as {' and '.join(frames)}?")
        score = "none" if candidate["score"] is None else f"{candidate['score']:,.3f}"
        yield (
            f"Rank {candidate['rank']:,}, score {score}, frequency {candidate['frequency']:,}."
            + " Skipped before." * candidate["skipped"]
        )
        yield ""
        if len(counts):
            yield from lay_out(counts.columns, counts.rows(), console().width)[0]
        for frame in frames:
            shown = examples.filter(frame=frame).head(_EXAMPLES // len(frames))
            if len(shown):
                yield Text(f"\n{frame}", "bold")
            for example in shown.iter_rows(named=True):
                yield Padding(_marked(example), (0, 0, 0, 2), expand=False)


def _next_key() -> str:
    try:
        while (key := typer.getchar().lower()) not in (*_DECISIONS, "u", "q"):
            pass
    except (EOFError, KeyboardInterrupt):
        return "q"
    return key


def _marked(example: dict[str, Any]) -> Text:
    """The sentence with its verb and partner highlighted, and its document."""
    sentence = example["sentence"]
    first, second = sorted(
        (example[f"{word}_start"], example[f"{word}_end"]) for word in ("verb", "partner")
    )
    before, after = sentence[: first[0]], sentence[second[1] :]
    pieces = (
        (before if len(before) <= _CONTEXT else "…" + before[-_CONTEXT:], ""),
        (sentence[slice(*first)], "bold cyan"),
        (sentence[first[1] : second[0]], ""),
        (sentence[slice(*second)], "bold cyan"),
        (after if len(after) <= _CONTEXT else after[:_CONTEXT] + "…", ""),
        (f" ({example['document']})", "dim"),
    )
    return Text.assemble(*((one_line(text), style) for text, style in pieces))
