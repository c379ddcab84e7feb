import duckdb
import numpy as np
import polars as pl
import pytest
from scipy.stats import rankdata

import pvduck

BALDWINS_EIGHT = (
    "dice pmi chi2_unsigned llr_unsigned stranded distance_frequency distance_ratio skew"
)


def mid_ranks(scores):
    return rankdata(-np.nan_to_num(np.asarray(scores, float), nan=-np.inf))


def grid_scores(db, method, corpus="all"):
    ranking = db.rank_prepositional(by=method, corpus=corpus, baldwin_grid=True)
    return ranking.sort("verb", "preposition")["score"].to_numpy()


def entries(ranking):
    return [" ".join(row) for row in ranking[:, 1:3].rows()]


def test_combined_is_the_rank_sum_of_eight_methods(sample):
    expected = sum(mid_ranks(grid_scores(sample, method)) for method in BALDWINS_EIGHT.split())

    assert len(expected) == 1000
    assert list(-grid_scores(sample, "combined")) == list(expected)


def test_the_distance_methods_follow_the_paper(sample):
    pairs = (
        sample.rank_prepositional(baldwin_grid=True)
        .select("verb", "preposition")
        .sort(pl.all())
        .rows()
    )
    counts = sample.sql(
        "select verb, preposition, distance, frequency from distance_counts where corpus = 'all'"
    )
    found = {row[:3]: row[3] for row in counts.rows()}
    table = np.array([[found.get((*pair, distance), 0) for distance in range(5)] for pair in pairs])
    with np.errstate(invalid="ignore"):
        ratios = table.cumsum(axis=1) / table.sum(axis=1, keepdims=True)

    assert list(grid_scores(sample, "frequency")) == list(table.sum(axis=1))
    assert list(-grid_scores(sample, "distance_frequency")) == list(
        sum(map(mid_ranks, table.T)) / 5
    )
    assert list(-grid_scores(sample, "distance_ratio")) == list(sum(map(mid_ranks, ratios.T)))


def test_rank_sum_adds_up_the_loaded_corpora(new_database, sample_file, tmp_path):
    db = new_database()
    first, mark, second = sample_file.read_text().partition("# newdoc id = fiction")
    for name, text in (("one", first), ("two", mark + second)):
        (tmp_path / name).write_text(text)
        db.load(tmp_path / name)

    by_dice = sum(mid_ranks(grid_scores(db, "dice", name)) for name in ("one", "two"))
    combined = sum(grid_scores(db, "combined", name) for name in ("one", "two"))
    assert list(-grid_scores(db, "dice", "rank_sum")) == list(by_dice)
    assert list(grid_scores(db, "combined", "rank_sum")) == list(combined)


def test_given_lists_are_crossed_with_unattested_pairs_last(sample):
    ranking = sample.rank_prepositional(
        by="pmi", verbs=["refer", "zzz"], prepositions=["to", "under"]
    )

    assert entries(ranking) == ["refer to", "refer under", "zzz to", "zzz under"]
    assert ranking["score"].null_count() == 3


def test_the_sample_ranks_selected_prepositions_above_adjuncts(sample):
    ranked = entries(sample.rank_prepositional(min_frequency=1))

    assert {"refer to", "depend on", "deal with", "rely on"} <= set(ranked[:20])
    assert not [entry for entry in ranked if entry.startswith(("be ", "accord"))]


def test_the_sample_ranks_literal_verbs_above_idioms(sample):
    ranking = sample.rank_phrasal()
    score = dict(zip(entries(ranking), ranking["score"], strict=True))

    assert min(score["climb down"], score["walk away"]) > max(score["call off"], score["give up"])
    assert ranking["score"].is_between(0, 10).all()
    assert sample.rank_phrasal(idiomatic_first=True)["score"].is_sorted()


@pytest.mark.parametrize("kind", ["prepositional", "phrasal"])
def test_plain_duckdb_gives_the_default_ranking(sample_path, kind):
    with pvduck.open(sample_path) as db:
        expected = getattr(db, f"rank_{kind}")().rows()
    with duckdb.connect(sample_path, read_only=True) as plain:
        assert (
            plain.sql(
                f"select * exclude (corpus) from {kind}_verbs where corpus = 'all'"
            ).fetchall()
            == expected
        )


def test_every_measure_ranks(sample):
    for measure in sample.sql("select measure from measures")["measure"]:
        scores = sample.rank_phrasal(by=measure)["score"]
        assert len(scores) > 10
        assert scores.is_finite().all()
        assert scores.is_sorted(descending=True)


def test_a_rating_sheet_is_seeded_and_even_over_the_bands(sample):
    sheet = sample.sample(10, min_frequency=3, seed=1)

    assert sheet.equals(sample.sample(10, min_frequency=3, seed=1))
    assert not sheet.equals(sample.sample(10, min_frequency=3, seed=2))
    bands = (
        sheet.group_by("band")
        .agg(pl.len(), low=pl.min("frequency"), high=pl.max("frequency"))
        .sort("low", "high")
    )
    assert bands.select("band", "len").rows() == [("low", 4), ("middle", 3), ("high", 3)]
    assert (bands["high"][:-1] <= bands["low"][1:]).all()
