"""Rates, trends and clumping, against statsmodels and SciPy."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import norm, t
from statsmodels.stats.rates import confint_poisson

import pvduck

# Each document's tokens, uses and year.
DOCUMENTS = st.lists(
    st.tuples(st.integers(500, 50_000), st.integers(0, 40), st.integers(1900, 2000)),
    min_size=3,
    max_size=12,
    unique_by=lambda document: document[2],
).filter(lambda documents: any(uses for _, uses, _ in documents))
TABLES = """with mine as (
        select entry, document_id, unnest(range(hits)) from (select
            unnest($entries) as entry, unnest($ids) as document_id, unnest($hits) as hits)),
    placed as (select unnest(range(len($values))) as document_id, unnest($values) as value)"""


@pytest.fixture(scope="module")
def figures(empty_path, tmp_path_factory):
    """Runs a macro over documents that have sizes but no text. `hits` has a row for each entry."""
    path = tmp_path_factory.mktemp("rates") / "rates.duckdb"
    path.write_bytes(empty_path.read_bytes())
    with pvduck.open(path, write=True) as db:

        def run(macro, tokens, hits, values):
            db.sql("delete from documents")
            rows = "unnest(range(len($tokens))), '', 0, 0, unnest($tokens), 0, 0"
            db.sql(f"insert into documents select {rows}", tokens=list(map(int, tokens)))
            entries, ids = np.indices(np.shape(hits))
            return db.sql(
                f"{TABLES} from {macro}('mine', 'placed') order by entry",
                entries=entries.ravel().tolist(),
                ids=ids.ravel().tolist(),
                hits=np.ravel(hits).tolist(),
                values=list(map(int, values)),
            )

        yield run


def clumping(tokens, uses):
    """With the degrees of freedom from Bell and McCaffrey's matrix."""
    fit = sm.WLS(uses / tokens, np.ones(len(uses)), weights=tokens).fit(cov_type="HC2")
    root = np.sqrt(tokens / tokens.sum())
    residuals = (np.eye(len(uses)) - np.outer(root, root)) * (root / np.sqrt(1 - root**2))
    roots = np.linalg.eigvalsh(residuals.T @ residuals)
    widening = t.ppf(0.975, roots.sum() ** 2 / (roots**2).sum()) / norm.ppf(0.975)
    return max(1, (fit.bse[0] * tokens.sum() * widening) ** 2 / uses.sum())


@given(DOCUMENTS)
@pytest.mark.slow
def test_the_interval_is_a_score_interval_with_a_sandwich_variance(figures, documents):
    tokens, uses, _ = np.array(documents).T
    [row] = figures("rates_of", tokens, [uses], 0 * uses).to_dicts()
    factor = clumping(tokens, uses)
    ends = confint_poisson(uses.sum() / factor, tokens.sum() / factor / 1e6, method="score")

    assert (row["uses"], row["range"]) == (uses.sum(), (uses > 0).sum())
    assert [row["per_million_low"], row["per_million_high"]] == pytest.approx(ends, rel=2e-3)


@given(DOCUMENTS)
@pytest.mark.slow
def test_a_trend_is_a_slope_over_the_larger_of_two_errors(figures, documents):
    tokens, uses, years = np.array(documents).T
    [row] = figures("trends_of", tokens, [uses], years).to_dicts()
    centred = years - np.average(years, weights=tokens)
    level = sm.GLM(uses, np.ones(len(uses)), sm.families.Poisson(), exposure=tokens).fit(tol=1e-12)
    poisson = level.score_test(exog_extra=centred[:, None])[0].item() ** 0.5
    line = sm.WLS(1e6 * uses / tokens, sm.add_constant(centred), weights=tokens).fit(cov_type="HC3")
    widening = t.ppf(0.975, line.df_resid) / norm.ppf(0.975)
    sandwich = abs(line.params[1]) / (line.bse[1] * widening + 1e-12)

    assert abs(row["z"]) == pytest.approx(min(poisson, sandwich), rel=1e-3, abs=1e-4)
    assert row["slope"] == pytest.approx(line.params[1], abs=1e-6)
    assert row["z"] * row["slope"] >= 0
    early = centred < 0
    assert row["per_million_early"] == pytest.approx(1e6 * uses[early].sum() / tokens[early].sum())


def test_intervals_and_trends_keep_their_level_when_uses_clump(figures):
    random = np.random.default_rng(0)
    tokens = random.lognormal(9, 0.8, 30).astype(int)
    hits = random.poisson(tokens * 1e-3 * random.gamma(2, 1 / 2, (400, 30)))
    rates = figures("rates_of", tokens, hits, 0 * tokens)
    trends = figures("trends_of", tokens, hits, range(30))
    low, high = confint_poisson(hits.sum(axis=1), tokens.sum() / 1e6, method="score")

    assert ((rates["per_million_low"] < 1000) & (rates["per_million_high"] > 1000)).mean() > 0.9
    assert ((low < 1000) & (high > 1000)).mean() < 0.6
    assert (trends["z"].abs() > 1.96).mean() < 0.07


def test_one_long_book_makes_no_trend(figures):
    book, steady = [0] * 30 + [900], [*(year // 5 for year in range(30)), 60]
    trends = figures("trends_of", [2000] * 30 + [20_000], [book, steady], range(31))

    assert trends["z"][0] < 1.96 < trends["z"][1]
    assert figures("trends_of", [2000] * 4, [[0, 0, 0, 900]], [1, 1, 1, 2]).is_empty()


def test_a_zero_has_an_interval_but_one_document_has_none(figures):
    rates = figures("rates_of", [1000] * 3, [[0, 0, 5]], [1, 1, 2]).sort("value")
    [zero, alone] = rates["per_million", "per_million_low", "per_million_high"].rows()

    assert zero == pytest.approx((0, *confint_poisson(0, 0.002, method="score")), rel=1e-4)
    assert alone == (5000, None, None)


@pytest.mark.slow
def test_compare_is_not_led_by_one_long_book(new_database, tmp_path):
    db = new_database()
    books = {"a": [(300, 2)] + [(0, 4)] * 9, "b": [(0, number % 2) for number in range(10)]}
    sizes = []
    for name, documents in books.items():
        (tmp_path / name).mkdir()
        for number, (heaving, setting) in enumerate(documents):
            lines = ["They/PRP hauled/VBD up/RP ./."] * heaving + [
                "We/PRP set/VBD off/RP ./."
            ] * setting
            lines += [f"The/DT {name}{number}x{line}/NN sank/VBD ./." for line in range(60)]
            (tmp_path / name / f"{number}.txt").write_text("\n".join(lines), "utf-8")
            sizes.append(4 * len(lines))
        db.load(tmp_path / name, corpus=name, format="tagged")
    keys = db.compare("a", "b")
    db.snapshot(tmp_path / "bare.duckdb", text=False)

    assert keys["entry"].to_list() == ["set off", "haul up"]
    assert keys["llr"][1] > keys["llr"][0] and keys["adjusted_llr"][1] < 3.84
    expected = clumping(np.array(sizes[:10]), np.array([300] + [0] * 9))
    assert keys["clumping"][1] == pytest.approx(expected, rel=2e-3)
    with pvduck.open(tmp_path / "bare.duckdb") as bare:
        assert not bare.has_text and bare.compare("a", "b").equals(keys)
