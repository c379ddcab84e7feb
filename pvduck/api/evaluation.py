"""Compare the rankings with gold lists and ratings."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from pvduck.api.rankings import Rankings, Words
from pvduck.api.session import StrPath, Table
from pvduck.errors import PvduckError
from pvduck.storage.caches import RANK_SUM
from pvduck.storage.statements import statement
from pvduck.storage.targets import check_target

if TYPE_CHECKING:
    import polars as pl


class Evaluation(Rankings[Table]):
    def evaluate_prepositional(
        self,
        gold: StrPath | None = None,
        *,
        corpus: str | None = None,
        baldwin_grid: bool = False,
        verbs: Words = None,
        prepositions: Words = None,
        min_frequency: int | None = None,
        plot: StrPath | None = None,
    ) -> "pl.DataFrame":
        """Baldwin's Table 1: every method on every corpus, or on one. `plot` draws the curves.

        Without `gold`, the accepted verbs are the gold list, and only reviewed ones are ranked.
        """
        from pvduck.evaluate.prepositional import precision_curves, score_rankings
        from pvduck.output import plots

        if plot:
            plots.check_plot(Path(plot))
            check_target(plot, self._connection, [gold, verbs, prepositions])
        if gold is None:
            reviewed = self._connection.frame(statement("reviewed_pairs"))
            pairs = reviewed.filter(decision="accept")
            if min_frequency is None:  # low enough for every reviewed pair that occurs
                min_frequency = min([self._min_frequency(None), *reviewed["frequency"]])
        else:
            pairs = self._gold_pairs(gold)
        rankings = self._method_ranks(
            corpus, self._candidates(baldwin_grid, verbs, prepositions, min_frequency)
        )
        if gold is None:
            rankings = self._only_reviewed(rankings, reviewed)
        scores = score_rankings(rankings, pairs)
        if plot:
            plots.plot_precision_curves(precision_curves(rankings, pairs), Path(plot))
        return scores

    def evaluate_phrasal(
        self,
        ratings: StrPath,
        *,
        corpus: str = "all",
        lexicons: Iterable[StrPath] = (),
        plot: StrPath | None = None,
        plotted: str = "transparency",
        seed: int = 0,
    ) -> "pl.DataFrame":
        """McCarthy, Keller and Carroll's Tables 2 and 3. `plot` draws one measure against them."""
        from pvduck.evaluate.phrasal import rated_scores, score_measures
        from pvduck.inputs.lexicon import read_lexicon
        from pvduck.inputs.ratings import read_ratings
        from pvduck.output import plots

        if plot:
            plots.check_plot(Path(plot))
            check_target(plot, self._connection, [ratings, *lexicons])
            self.direction_of(plotted)
        judged = read_ratings(Path(ratings))
        listed: dict[str, set[str]] = {}
        for number, path in enumerate(map(Path, lexicons), start=1):
            listed[f"{path.name} ({number})" if path.name in listed else path.name] = read_lexicon(
                path
            )
        measures = self._measure_scores(corpus)
        scores = score_measures(measures, judged, listed, seed)
        if plot:
            plots.plot_ratings(rated_scores(measures, judged), plotted, Path(plot))
        return scores

    def _gold_pairs(self, gold: StrPath) -> "pl.DataFrame":
        from pvduck.inputs.words import read_pairs

        return read_pairs(Path(gold))

    def _only_reviewed(self, rankings: "pl.DataFrame", reviewed: "pl.DataFrame") -> "pl.DataFrame":
        decisions = reviewed.drop("frequency")
        judged = rankings.join(decisions, on=["verb", "preposition"], maintain_order="left")
        if judged["decision"].n_unique() < 2:
            raise PvduckError(
                "without a gold list, this needs both accepted and rejected verbs among the "
                f"candidates. Name a GOLD file, or first run: pvduck review {self.path}"
            )
        return judged

    def _method_ranks(self, corpus: str | None, candidates: dict[str, object]) -> "pl.DataFrame":
        import polars as pl

        self._check_corpus("all" if corpus in (None, RANK_SUM) else str(corpus))
        corpora = (
            [corpus] if corpus else [*self._column("select corpus from corpus_sizes"), RANK_SUM]
        )
        query = statement("method_ranks")
        return pl.concat(
            self._connection.frame(
                query, method=method, corpora=corpora, **candidates
            ).with_columns(method=pl.lit(method))
            for method in self._column("select method from methods order by place")
        )

    def _measure_scores(self, corpus: str) -> "pl.DataFrame":
        self._check_corpus(corpus)
        return self._connection.frame(statement("measure_scores"), corpus=corpus)
