import numpy as np
import polars as pl
import pytest
from scipy import stats

from pvduck.errors import PvduckError
from pvduck.evaluate.phrasal import score_measures

RANDOM = np.random.default_rng(0)
TRUTH = RANDOM.integers(8, size=60)
JUDGES = TRUTH[:, None] + RANDOM.integers(4, size=(60, 3))
SCORES = (TRUTH + RANDOM.integers(12, size=60)).astype(float)
GOLD = stats.rankdata(JUDGES, axis=0).mean(axis=1)
ITEMS = pl.DataFrame({"verb": [f"v{i}" for i in range(60)], "particle": "up"})
RATINGS = ITEMS.hstack(pl.DataFrame(JUDGES.astype(float), ["ann", "bo", "cy"], orient="row"))


def measure(scores, name="overlap_30", direction=1, is_binary=False):
    score = pl.Series(scores, dtype=pl.Float64)
    return ITEMS.with_columns(
        measure=pl.lit(name), score=score, direction=direction, is_binary=is_binary
    )


def larger(values, in_group):
    return stats.mannwhitneyu(values[in_group], values[~in_group], False, "greater").pvalue


@pytest.mark.parametrize("direction", [1, -1, 0])
def test_spearman_agrees_with_scipy(direction):
    result = score_measures(measure(SCORES, direction=direction), RATINGS, {}).row(0, named=True)

    rho = stats.spearmanr(SCORES, GOLD).statistic
    tail = stats.norm.sf(rho * 59**0.5)
    assert (result["rho"], result["z"]) == pytest.approx((rho, rho * 59**0.5))
    assert result["p"] == pytest.approx({1: tail, -1: 1 - tail, 0: 2 * tail}[direction])


def test_the_interval_agrees_with_scipy_and_ignores_the_order_of_rows():
    result = score_measures(measure(SCORES), RATINGS, {})

    def rho(x, y, axis):
        ranks = stats.rankdata(x, axis=axis), stats.rankdata(y, axis=axis)
        return stats.pearsonr(*ranks, axis=axis).statistic

    expected = stats.bootstrap((SCORES, GOLD), rho, paired=True, method="percentile", rng=0)
    interval = result.select("rho_low", "rho_high").row(0)
    assert interval == pytest.approx(tuple(expected.confidence_interval), abs=0.02)
    assert result.equals(score_measures(measure(SCORES).reverse(), RATINGS.reverse(), {}))


def test_items_that_a_judge_or_the_corpus_lacks_are_left_out():
    ratings = RATINGS.with_columns(bo=pl.when(pl.col("verb") != "v0").then("bo"))

    result = score_measures(measure([*SCORES[:40], *[None] * 20]), ratings, {})

    gold = stats.rankdata(JUDGES[1:], axis=0).mean(axis=1)[:39]
    assert result.select("n", "coverage", "rho").row(0) == pytest.approx(
        (39, 39 / 59, stats.spearmanr(SCORES[1:40], gold).statistic)
    )


def test_yes_or_no_measures_use_mann_whitney():
    result = score_measures(measure(1.0 * (SCORES > 9), is_binary=True), RATINGS, {})

    assert result.select("rho", "test").row(0) == (None, "mann-whitney")
    assert result["p"][0] == pytest.approx(larger(GOLD, SCORES > 9))


def test_lexicon_rows_have_the_signs_of_the_paper():
    listed = TRUTH < 3
    measures = pl.concat([measure(-SCORES, "pmi", -1), measure(SCORES, "sameparticle_simplex")])

    rows = score_measures(measures, RATINGS, {"wn": {f"v{i} up" for i in np.where(listed)[0]}})[2:]

    assert rows["measure"].to_list() == ["in wn", "pmi in wn", "sameparticle_simplex in wn"]
    assert rows["z"].sign().to_list() == [1, -1, 1]
    assert rows["p"].to_list() == pytest.approx(
        [larger(GOLD, ~listed), larger(SCORES, ~listed), larger(SCORES, ~listed)]
    )


def test_what_cannot_be_tested_is_null():
    measures = pl.concat(
        [
            measure([1] * 60),
            measure([None] * 60, "b"),
            measure([0] * 60, "c", is_binary=True),
            measure([None] * 60, "d", is_binary=True),
        ]
    )

    result = score_measures(measures, RATINGS, {"empty": set()})

    assert result["n"].to_list() == [60, 0, 60, 0, 60]
    assert result["z"].null_count() == 5


def test_no_rated_verb_in_the_corpus():
    with pytest.raises(PvduckError, match="none of the 60 rated verbs"):
        score_measures(measure([None] * 60), RATINGS, {})
