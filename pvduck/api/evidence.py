"""All that is known of one verb, and how two corpora differ."""

from collections.abc import Sequence
from typing import Any

from pvduck.api.examples import FRAMES, Examples, pool_for
from pvduck.api.rankings import Rankings, frame_named
from pvduck.api.session import Table
from pvduck.errors import UsageError
from pvduck.storage.statements import composed, statement

SIGNIFICANT_LLR = 3.84  # p < 0.05


class Evidence(Examples[Table], Rankings[Table]):
    def show(
        self, entry: str, *, corpus: str = "all", frame: str | None = None, examples: int = 5
    ) -> Table:
        """The evidence for one verb, a row for each figure and example: see docs/evidence.md."""
        entry = self._entry(entry, corpus)
        query, parameters = self._evidence_query(
            [entry], corpus, _only(frame), examples, pool_for(examples)
        )
        return self._table(query, **parameters)

    def compare(
        self,
        a: str,
        b: str,
        *,
        frame: str | None = None,
        min_frequency: int | None = None,
        min_llr: float = SIGNIFICANT_LLR,
        min_selection: float = 0,
    ) -> Table:
        """The multiword verbs that are key in either corpus, a row for each frame, keyest first.

        The log ratio and the LLR are positive where the verb is commoner in `a`. A frame with a
        preposition needs a selection score of `min_selection` in one of the two.
        """
        self._check_corpus(a)
        self._check_corpus(b)
        if a == b:
            raise UsageError(f"{a!r} is given twice. Name two corpora to compare.")
        return self._statement(
            "key_verbs",
            a=a,
            b=b,
            frames=_only(frame),
            min_frequency=self._min_frequency(min_frequency),
            min_llr=min_llr,
            min_selection=min_selection,
        )

    def _evidence_query(
        self,
        entries: Sequence[str],
        corpus: str,
        frames: Sequence[str] | None,
        examples: int,
        pool: int,
    ) -> tuple[str, dict[str, Any]]:
        parameters: dict[str, Any] = {"corpus": corpus, "entries": entries, "frames": frames}
        if not self.has_text:
            return composed(
                "evidence_rows", more_evidence=statement("evidence_without_text")
            ), parameters
        parameters |= {
            "verb_id": self._verb_id(entries[0]) if len(entries) == 1 else None,
            "examples": examples,
            "pool": pool if examples else 0,
        }
        return composed("evidence_rows", more_evidence=statement("evidence_from_text")), parameters


def _only(frame: str | None) -> list[str] | None:
    return None if frame is None else [frame_named(frame, FRAMES)]
