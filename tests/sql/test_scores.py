import math
import re

import pytest

import pvduck
from pvduck.storage.statements import SQL_FOLDER
from tests.sql import score_oracle, templates

# Spread counts documents in "short" and "all", and segments in "long".
CORPORA = {
    "short": templates.documents(count=24, repeats=1, seed=1),
    "long": templates.documents(count=2, repeats=2, seed=2),
}
DOCUMENTS = {**CORPORA, "all": CORPORA["short"] + CORPORA["long"]}


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    with pvduck.open(folder / "templates.duckdb", write=True) as db:
        for corpus, documents in CORPORA.items():
            (folder / f"{corpus}.conllu").write_text(templates.as_conllu(documents))
            db.load(folder / f"{corpus}.conllu", corpus=corpus)
        yield db


@pytest.fixture(scope="module", params=DOCUMENTS)
def selection(request, db):
    """The view's rows and the oracle's. "Climb down from" is there for transparency alone."""
    query = "select * from selection where corpus = $corpus and preposition != 'from'"
    rows = db.sql(query, corpus=request.param)
    found = rows.rows_by_key(["verb", "particle", "preposition", "frame"], named=True, unique=True)
    return found, score_oracle.selection(DOCUMENTS[request.param])


@pytest.fixture(scope="module", params=DOCUMENTS)
def transparency(request, db):
    """The view's rows and the oracle's."""
    rows = db.sql("select * from transparency where corpus = $corpus", corpus=request.param)
    found = rows.rows_by_key(["verb", "particle"], named=True, unique=True)
    return found, score_oracle.transparency(DOCUMENTS[request.param])


def assert_same(column, found, expected):
    values = {key: row[column] for key, row in expected.items()}
    assert len(set(values.values())) > 1, "the templates should make it vary"
    assert {key: row[column] for key, row in found.items()} == pytest.approx(values, abs=1e-6)


@pytest.mark.parametrize(
    "column", ["uses", "rate", "spread", "surprise", "adjacency", "pronouns", "motion", "marker"]
)
def test_ingredient_of_selection(selection, column):
    assert_same(column, *selection)


@pytest.mark.parametrize(
    "column",
    [
        "uses",
        "evidence",
        "like_simplex",
        "like_particle",
        "adverbial",
        "directional",
        "motion",
        "valency_change",
        "passives",
        "bound",
    ],
)
def test_ingredient_of_transparency(transparency, column):
    assert_same(column, *transparency)


def test_shares_worked_out_from_the_templates(db):
    # "Rely on" has 37 uses: 30 plain, 3 stranded, and 4 with "heavily" in between.
    assert db.sql(
        "select rate, adjacency, motion from selection where corpus = 'short' and verb = 'rely'"
    ).row(0) == pytest.approx((0.7529, (33 + 7) / 47, 0.1 / 47), abs=1e-4)
    # "Give up" has 34 uses, 14 of them transitive and 2 passive. "Give" has 35, all transitive.
    assert db.sql(
        """select evidence, valency_change, passives, bound from transparency
        where corpus = 'short' and verb = 'give'"""
    ).row(0) == pytest.approx((34 / 54, 36 / 37 - 15 / 36, 2.5 / 39, 34 / 69))


def weights(score):
    """By the names beside them in the file, so that a term in the wrong place is noticed."""
    text = (SQL_FOLDER / "scores" / f"{score}_weights.sql").read_text()
    return {name: float(value) for value, name in re.findall(r"(-?[\d.]+),? +-- (\w+)", text)}


def test_selection_is_a_logistic_function_of_its_ingredients(selection):
    weight = weights("selection")
    found, _ = selection
    for row in found.values():
        log_odds = (
            weight["constant"]
            + weight["rate"] * math.log(row["rate"] + 0.002)
            + weight["spread"] * math.log(row["spread"] + 0.002)
            + weight["surprise"] * row["surprise"]
            + weight["adjacency"] * row["adjacency"]
            + weight["pronouns"] * math.log(row["pronouns"] + 0.01)
            + weight["motion"] * math.sqrt(row["motion"])
            + weight["marker"] * row["marker"]
        )
        assert row["selection"] == pytest.approx(1 / (1 + math.exp(-log_odds)))


def test_transparency_is_a_logistic_function_of_its_ingredients(db):
    rows, weight = db.sql("select * from transparency"), weights("transparency")
    ratings = [
        weight["constant"]
        + weight["like_simplex"] * row["like_simplex"]
        + weight["like_particle"] * row["like_particle"]
        + weight["adverbial"] * math.sqrt(row["adverbial"])
        + weight["directional"] * math.sqrt(row["directional"])
        + weight["motion"] * math.sqrt(row["motion"])
        + weight["valency_change"] * row["valency_change"]
        + weight["passives"] * math.sqrt(row["passives"])
        + weight["bound"] * row["bound"]
        for row in rows.iter_rows(named=True)
    ]
    expected = [10 / (1 + math.exp(0.7 * (5.5 - rating))) for rating in ratings]
    assert list(rows["transparency"]) == pytest.approx(expected)


@pytest.mark.parametrize("score", ["selection", "transparency"])
def test_the_fitting_reads_the_ingredients_that_the_view_shows(sample, score):
    ingredients = ", ".join(pytest.importorskip("benchmarks.fit").ingredients(score))
    terms, weights = f"pv_helper.{score}_terms({ingredients})", f"pv_helper.{score}_weights()"

    lengths = sample.sql(f"select distinct len({terms}), len({weights}) from {score}")

    assert lengths.rows() == [(ingredients.count(",") + 2,) * 2]
