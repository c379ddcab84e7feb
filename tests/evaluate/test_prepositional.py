from itertools import permutations
from math import ceil
from statistics import mean

import numpy as np
import polars as pl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import stats

from pvduck.errors import PvduckError
from pvduck.evaluate.prepositional import precision_curves, score_rankings
from pvduck.output.evaluation import method_by_corpus


def ranking(ranks, method="dice", corpus="all", frequency=1):
    return pl.DataFrame(
        {"verb": [f"v{i}" for i in range(len(ranks))], "mid_rank": stats.rankdata(ranks)}
    ).with_columns(
        method=pl.lit(method), corpus=pl.lit(corpus), preposition=pl.lit("to"), frequency=frequency
    )


def gold(numbers):
    return pl.DataFrame({"verb": [f"v{i}" for i in numbers], "preposition": "to"})


def test_baldwins_bounds():
    scores = score_rankings(ranking(range(1000)), gold(range(135)))

    assert scores["method"].to_list() == ["random", "dice", "perfect"]
    assert scores["z"].to_list() == pytest.approx([0, 18.7076, 18.7076], abs=1e-4)
    assert scores["f"].to_list() == pytest.approx([0.135, 1, 1])


@given(
    st.lists(st.tuples(st.integers(1, 3), st.booleans()), min_size=2, max_size=6).filter(
        lambda items: any(is_gold for _, is_gold in items)
    )
)
@example([(1, False), (2, True), (2, True), (2, False), (2, False), (3, True)])
def test_ties_count_as_the_mean_over_all_their_orders(items):
    orders = [
        [place for place, (_, is_gold) in enumerate(order, 1) if is_gold]
        for order in permutations(items)
        if [rank for rank, _ in order] == sorted(rank for rank, _ in items)
    ]
    n = len(orders[0])
    arguments = ranking([r for r, _ in items]), gold(i for i, (_, g) in enumerate(items) if g)

    scores = score_rankings(*arguments).row(1, named=True)

    assert scores["f"] == pytest.approx(mean(sum(p <= n for p in o) / n for o in orders))
    assert scores["average_precision"] == pytest.approx(
        mean(found / place for order in orders for found, place in enumerate(order, 1))
    )
    needed = [ceil(tenths * n / 10) for tenths in range(1, 11)]
    assert precision_curves(*arguments)["precision"].to_list() == pytest.approx(
        [mean(found / order[found - 1] for order in orders) for found in needed]
    )


def test_p_has_the_tie_correction_and_z_does_not():
    ranks = np.random.default_rng(1).integers(4, size=200) + (np.arange(200) >= 40)
    expected = stats.mannwhitneyu(ranks[40:], ranks[:40], False, "greater")

    scores = score_rankings(ranking(ranks), gold(range(40))).row(1, named=True)

    assert scores["p"] == pytest.approx(expected.pvalue)
    assert scores["z"] == pytest.approx(stats.ranksums(ranks[40:], ranks[:40]).statistic)


def test_table_1_keeps_the_order_and_counts_attested_pairs():
    rankings = pl.concat(
        [
            ranking([1, 2, 3, 4], "pmi", "wsj", pl.Series([5, 0, 5, 5])),
            ranking([4, 3, 2, 1], "dice", "wsj", pl.Series([5, 0, 5, 5])),
            ranking([1, 1, 1, 1], "pmi", "brown", pl.Series([0, 0, 0, 0])),
        ]
    )

    table = method_by_corpus(score_rankings(rankings, gold([0, 1, 1, 99])))

    assert table.columns[1:] == ["wsj", "brown"]
    assert list(map(list, table.rows())) == [
        ["random", "0.0/0.50", "0.0/0.50"],
        ["pmi", "1.5/1.00", "0.0/0.50"],
        ["dice", "-1.5/0.00", ""],
        ["perfect", "1.5/1.00", "1.5/1.00"],
        ["gold attested", "1 of 2", "0 of 2"],
    ]


def test_one_corpus_without_gold_does_not_stop_the_others():
    rankings = pl.concat([ranking([2, 3, 1]), ranking([1, 2], corpus="tiny")])

    assert score_rankings(rankings, gold([2])).filter(method="dice")["f"].to_list() == [1, None]
    assert set(precision_curves(rankings, gold([2]))["corpus"]) == {"all"}


def test_no_gold_among_the_candidates():
    with pytest.raises(PvduckError, match="none of the 2 gold pairs"):
        score_rankings(ranking([1, 2]), gold([7, 8]))
