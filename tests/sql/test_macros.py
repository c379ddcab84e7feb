import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.metrics import BigramAssocMeasures
from scipy.stats import binomtest, rankdata


@pytest.fixture(scope="module")
def sql(empty_path):
    with duckdb.connect(empty_path, read_only=True) as connection:
        yield lambda query, *values: connection.execute(query, values).fetchall()


@pytest.mark.parametrize(
    ("score", "table", "expected", "tolerance"),
    [
        ("llr", (10, 20, 20, 60), 3.6690014, 1e-7),
        ("chi2", (10, 20, 20, 60), 3.75, 1e-12),
        ("pmi", (10, 20, 20, 60), 0.5849625, 1e-7),
        ("dice", (10, 20, 20), 0.5, 0),
        ("log_dice", (10, 20, 20), 13, 0),
        ("llr", (9, 9, 15, 15), 0, 0),
        ("chi2", (9, 9, 15, 15), 0, 0),
        ("llr", (110, 2552, 221, 31777), 270.72, 0.005),
        ("chi2", (8, 15828, 4675, 14307668), 1.55, 0.005),
        ("llr", (7, 15334, 120, 191998), -0.829802488929, 1e-9),
        ("chi2", (7, 15334, 120, 191998), -0.757555937350, 1e-9),
        ("llr", (2, 15334, 2, 191998), 10.1098895167, 1e-9),
        ("chi2", (2, 15334, 2, 191998), 23.0423686303, 1e-9),
        ("llr", (35000, 110000, 850000, 90000000), 191568.291, 0.001),
        ("chi2", (35000, 110000, 850000, 90000000), 1122139.812, 0.001),
    ],
)
def test_published_values(sql, score, table, expected, tolerance):
    [(found,)] = sql(f"select {score}({', '.join(map(str, table))})")
    assert found == pytest.approx(expected, abs=tolerance)


def test_scores_of_an_absent_word_are_undefined(sql):
    assert sql("select pmi(0, 0, 5, 9), chi2(0, 0, 5, 9), llr(0, 0, 5, 9), dice(0, 0, 0)") == [
        (None,) * 4
    ]


@given(st.tuples(*[st.integers(1, 10**7)] * 4))
def test_scores_equal_nltk(sql, cells):
    o11, o12, o21, _ = cells
    table = o11, o11 + o12, o11 + o21, sum(cells)
    [found] = sql(
        "select abs(chi2($1, $2, $3, $4)), abs(llr($1, $2, $3, $4)), pmi($1, $2, $3, $4)", *table
    )
    measures = (
        BigramAssocMeasures.chi_sq,
        BigramAssocMeasures.likelihood_ratio,
        BigramAssocMeasures.pmi,
    )
    assert found == pytest.approx(
        [measure(o11, table[1:3], table[3]) for measure in measures], abs=1e-6
    )


@given(st.lists(st.none() | st.integers(0, 4), min_size=1, max_size=12))
def test_mid_ranks_equal_scipy_with_nulls_last(sql, scores):
    ranks = sql(
        "select mid_rank(score, 1) from (select unnest($1::int[]) as score, "
        "generate_subscripts($1::int[], 1) as place) order by place",
        scores,
    )
    assert [rank for (rank,) in ranks] == list(rankdata([1 if s is None else -s for s in scores]))


@given(st.integers(0, 50), st.integers(1, 5000))
def test_lower_bound_is_wilsons(sql, hits, misses):
    expected = binomtest(hits, hits + misses).proportion_ci(method="wilson").low
    assert sql("select lower_bound($1, $2)", hits, hits + misses)[0][0] == pytest.approx(
        expected, abs=1e-4
    )
