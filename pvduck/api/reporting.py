"""Gather what the HTML report shows."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import pvduck
from pvduck.api.evaluation import Evaluation
from pvduck.api.evidence import Evidence
from pvduck.api.rankings import Words
from pvduck.api.session import StrPath, Table
from pvduck.atomic import check_suffix
from pvduck.errors import UsageError
from pvduck.storage.statements import statement
from pvduck.storage.targets import check_target

Record = dict[str, Any]
POOL = 40  # the uses drawn for each verb, of which the best become its examples
FRAMES_OF_KIND = {
    "prepositional": ["V P NP", "V NP P NP"],
    "phrasal": ["V Prt", "V Prt NP"],
}


class Reporting(Evidence[Table], Evaluation[Table]):
    def report(
        self,
        path: StrPath,
        *,
        corpus: str = "all",
        title: str | None = None,
        top: int = 1000,
        examples: int = 3,
        min_frequency: int | None = None,
        gold: StrPath | None = None,
        ratings: StrPath | None = None,
        baldwin_grid: bool = False,
        verbs: Words = None,
        prepositions: Words = None,
    ) -> None:
        """Write one HTML page that works offline.

        It has the `top` prepositional verbs by score and phrasal verbs by frequency; 0 takes all.
        `gold` and `ratings` add the evaluations, the first over the candidates that the last three
        arguments give, as in `evaluate_prepositional`.
        """
        from pvduck.output.report import write_report

        check_target(path, self._connection, [gold, ratings, verbs, prepositions])
        check_suffix(Path(path), [".html", ".htm", ".txt"])
        self._check_corpus(corpus)
        if gold is None and (baldwin_grid or verbs or prepositions):
            raise UsageError("candidates are for the evaluation. Give a list with --gold.")
        candidates = self._candidates(baldwin_grid, verbs, prepositions, min_frequency)
        minimum = self._min_frequency(min_frequency)
        examples = examples if self.has_text else 0
        options = {
            "corpus": corpus,
            "top": top,
            "examples": examples,
            "min_frequency": minimum,
            "gold": gold and Path(gold).name,
            "candidates": gold and _describe(baldwin_grid, verbs, prepositions),
            "ratings": ratings and Path(ratings).name,
        }
        content = {
            "title": title or f"Multiword verbs in {self.path.stem if corpus == 'all' else corpus}",
            "version": pvduck.__version__,
            "options": options,
            # The users' files come first, so that a bad one is refused quickly.
            "gold": gold and self._gold_results(gold, corpus, candidates),
            "ratings": ratings and self._rating_results(ratings, corpus),
            "kinds": self._kinds(corpus, minimum, top, examples),
            "corpora": self._records(statement("report_corpora"), corpus=corpus),
            "conditions": self._conditions(corpus),
            "attributes": self._attribute_records(corpus),
            "sources": self._source_records(corpus),
            "settings": dict(self._connection.run("select setting, value from settings")),
        }
        write_report(content, Path(path).expanduser())

    def _kinds(self, corpus: str, minimum: int, top: int, examples: int) -> dict[str, Record]:
        candidates = self._candidates(False, None, None, minimum)
        prepositional, phrasal = (
            self._records(ranking.sql, **ranking.parameters)
            for ranking in (
                self._prepositional_ranking("selection", corpus, "V P NP", candidates),
                self._phrasal_ranking("transparency", corpus, minimum, False),
            )
        )
        # Both ends of the scale are of interest, so the cut is by frequency.
        by_frequency = sorted(phrasal, key=lambda row: -row["frequency"])
        kinds = {}
        for kind, partner, rows in [
            ("prepositional", "preposition", prepositional),
            ("phrasal", "particle", by_frequency),
        ]:
            shown = {f"{row['verb']} {row[partner]}": row for row in rows[: top or None]}
            evidence = self._evidence_of(list(shown), corpus, FRAMES_OF_KIND[kind], examples)
            kinds[kind] = {
                "total": len(rows),
                "partner": partner,
                "glossary": dict(self._connection.call("ranking_comments", view=f"{kind}_verbs")),
                "verbs": [
                    {key: row[key] for key in ("rank", "score", "frequency")}
                    | {"entry": entry, "partner": row[partner], "evidence": evidence[entry]}
                    for entry, row in shown.items()
                ],
            }
        return kinds

    def _evidence_of(
        self, entries: list[str], corpus: str, frames: list[str], examples: int
    ) -> dict[str, dict[str, list[list[Any]]]]:
        """The rows of `show`, by entry and section."""
        found: dict[str, dict[str, list[list[Any]]]] = defaultdict(lambda: defaultdict(list))
        pool = max(POOL, 2 * examples)
        query, parameters = self._evidence_query(entries, corpus, frames, examples, pool)
        rows = self._connection.run(query, **parameters)
        own_names = {}
        if examples and corpus != "all":
            sources = self._column(statement("corpus_sources"), corpus=corpus)
            own_names = dict(self._connection.call("own_document_names", sources=sources))
        for entry, section, frame, item, uses, value, text, marks in rows:
            name = own_names.get(item, item) if section == "example" else item
            # What is mostly null comes last, where the page leaves it off.
            found[entry][section].append([name, uses, value, text, frame, marks])
        return found

    def _gold_results(self, gold: StrPath, corpus: str, candidates: dict[str, object]) -> Record:
        from pvduck.evaluate.prepositional import precision_curves, score_rankings

        pairs, rankings = self._gold_pairs(gold), self._method_ranks(corpus, candidates)
        return {
            "scores": score_rankings(rankings, pairs).to_dicts(),
            "curves": precision_curves(rankings, pairs).to_dicts(),
        }

    def _rating_results(self, ratings: StrPath, corpus: str) -> Record:
        from pvduck.evaluate.phrasal import rated_scores, score_measures
        from pvduck.inputs.ratings import read_ratings

        judged, measures = read_ratings(Path(ratings)), self._measure_scores(corpus)
        points = rated_scores(measures, judged).filter(measure="transparency")
        return {
            "scores": score_measures(measures, judged).to_dicts(),
            "points": points.select("verb", "particle", "mean_rating", "score").to_dicts(),
        }

    def _attribute_records(self, corpus: str) -> list[Record]:
        query = statement("listed_attributes")
        return self._records(query, corpus=corpus) if self.has_text else []

    def _source_records(self, corpus: str) -> list[Record]:
        """Without text, nothing tells which files one corpus came from."""
        own = self._column(statement("corpus_sources"), corpus=corpus) if self.has_text else []
        return self._records(statement("report_sources"), sources=None if corpus == "all" else own)

    def _conditions(self, corpus: str) -> str | None:
        """What picked a subcorpus, unless that may name other corpora or their files."""
        query = "select definition from corpora where corpus = $corpus"
        definition: str | None = self._connection.value(query, corpus=corpus)
        names_others = json.loads(definition or "{}").keys() & {"corpus", "source", "document"}
        return None if names_others else definition

    def _records(self, sql: str, /, **parameters: object) -> list[Record]:
        return self._connection.rows(sql, **parameters).records()


def _describe(baldwin_grid: bool, verbs: Words, prepositions: Words) -> str:
    if baldwin_grid:
        return "Baldwin's grid"
    return "every attested pair" if verbs is None and prepositions is None else "given lists"
