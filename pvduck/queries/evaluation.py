"""Compare the rankings with gold lists and ratings."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pvduck.arguments import StrPath
from pvduck.errors import PvduckError
from pvduck.queries.checks import check_corpus
from pvduck.queries.rankings import Words, candidate_words, direction_of, least_frequency
from pvduck.storage.caches import RANK_SUM
from pvduck.storage.connection import Connection
from pvduck.storage.targets import check_target

if TYPE_CHECKING:
    import polars as pl


def evaluate_prepositional(
    connection: Connection,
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
    from pvduck.inputs.words import read_pairs
    from pvduck.output import plots

    if plot:
        plots.check_plot(Path(plot))
        check_target(plot, connection, [gold, verbs, prepositions])
    if gold is None:
        reviewed = connection.frame_of("reviewed_pairs")
        pairs = reviewed.filter(decision="accept")
        if min_frequency is None:  # low enough for every reviewed pair that occurs
            min_frequency = min([least_frequency(connection, None), *reviewed["frequency"]])
    else:
        pairs = read_pairs(Path(gold))
    candidates = candidate_words(connection, baldwin_grid, verbs, prepositions, min_frequency)
    rankings = method_ranks(connection, corpus, candidates)
    if gold is None:
        rankings = _only_reviewed(connection, rankings, reviewed)
    scores = score_rankings(rankings, pairs)
    if plot:
        plots.plot_precision_curves(precision_curves(rankings, pairs), Path(plot))
    return scores


def evaluate_phrasal(
    connection: Connection,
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
        check_target(plot, connection, [ratings, *lexicons])
        direction_of(connection, plotted)
    judged = read_ratings(Path(ratings))
    listed: dict[str, set[str]] = {}
    for number, path in enumerate(map(Path, lexicons), start=1):
        listed[f"{path.name} ({number})" if path.name in listed else path.name] = read_lexicon(path)
    measures = measure_scores(connection, corpus)
    scores = score_measures(measures, judged, listed, seed)
    if plot:
        plots.plot_ratings(rated_scores(measures, judged), plotted, Path(plot))
    return scores


def _only_reviewed(
    connection: Connection, rankings: "pl.DataFrame", reviewed: "pl.DataFrame"
) -> "pl.DataFrame":
    decisions = reviewed.drop("frequency")
    judged = rankings.join(decisions, on=["verb", "preposition"], maintain_order="left")
    if judged["decision"].n_unique() < 2:
        raise PvduckError(
            "without a gold list, this needs both accepted and rejected verbs among the "
            f"candidates. Name a GOLD file, or first run: pvduck review {connection.path}"
        )
    return judged


def method_ranks(
    connection: Connection, corpus: str | None, candidates: dict[str, object]
) -> "pl.DataFrame":
    import polars as pl

    check_corpus(connection, "all" if corpus in (None, RANK_SUM) else str(corpus))
    every = [*connection.column("select corpus from corpus_sizes"), RANK_SUM]
    ranks = partial(connection.frame_of, "method_ranks", corpora=[corpus] if corpus else every)
    return pl.concat(
        ranks(method=method, **candidates).with_columns(method=pl.lit(method))
        for method in connection.column("select method from methods order by place")
    )


def measure_scores(connection: Connection, corpus: str) -> "pl.DataFrame":
    check_corpus(connection, corpus)
    return connection.frame_of("measure_scores", corpus=corpus)
