"""Fit the weights of `selection` and `transparency`, and print their cross-validated figures.

    python -m benchmarks.fit WORK_FOLDER [--write]

Five folds are split by verb. --write puts the weights, fitted on all folds, into sql/scores/.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
import typer
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import rankdata, spearmanr

import pvduck
from benchmarks.reference import FOLDS, GOLD, PARSED, ROOT, TAGGED, database, folds_of, markdown
from pvduck.evaluate.agreement import judged_items
from pvduck.evaluate.prepositional import average_precision, top_n_f
from pvduck.inputs.ratings import read_ratings
from pvduck.inputs.words import read_pairs, read_words
from pvduck.storage.schema import unordered

Floats = NDArray[np.float64]
Measure = Callable[[Floats, Floats], float]  # of scores against targets
RESAMPLES = 1000
SCORES = ROOT / "sql" / "scores"


@dataclass
class Items:
    """Candidates, with the terms of a score. A row of NaN is a candidate without evidence."""

    verbs: list[str]
    terms: Floats
    target: Floats
    baseline: Floats | None = None

    def __post_init__(self) -> None:
        self.folds = folds_of(self.verbs)
        self.is_attested = ~np.isnan(self.terms[:, 0])


def ingredients(score: str) -> list[str]:
    signature = re.search(r"\((\s.*?)\) as", unordered()[f"pv_helper.{score}_terms()"].sql, re.S)
    assert signature
    return signature[1].replace(",", " ").split()


def _terms(frame: pl.DataFrame) -> Floats:
    width = frame["terms"].list.len().drop_nulls()[0]
    return np.array([row or [np.nan] * width for row in frame["terms"].to_list()])


def pairs(path: Path, corpus: str, gold: str, without: str = "") -> Items:
    with pvduck.open(path) as db:
        verbs, prepositions = db.sql("select baldwin_verbs(), baldwin_prepositions()").row(0)
        if gold == "open":
            verbs = read_words(GOLD / "prepositional-open-verbs.txt")
            prepositions = read_words(GOLD / "prepositional-open-prepositions.txt")
        prepositions = [word for word in prepositions if word != without]
        frame = db.sql(
            f"""select verb, preposition, score as combined,
                case when rate is not null then pv_helper.selection_terms(
                    {", ".join(ingredients("selection"))}
                ) end as terms
            from rank_prepositional('combined', $verbs, $prepositions, 0)
            where corpus = $corpus order by all""",
            corpus=corpus,
            verbs=verbs,
            prepositions=prepositions,
        )
    listed = set(read_pairs(GOLD / f"prepositional-{gold}.tsv").rows())
    target = np.array(
        [pair in listed for pair in frame.select("verb", "preposition").rows()], float
    )
    return Items(frame["verb"].to_list(), _terms(frame), target, frame["combined"].to_numpy())


def phrasals(path: Path, corpus: str, ratings: str) -> tuple[Items, Floats]:
    """The target is the judges' mean rank; their mean rating comes second."""
    with pvduck.open(path) as db:
        terms = f"pv_helper.transparency_terms({', '.join(ingredients('transparency'))})"
        query = f"select verb, particle, {terms} as terms from transparency where corpus = $corpus"
        frame = db.sql(query, corpus=corpus)
    rated = judged_items(read_ratings(GOLD / ratings))
    frame = rated.join(frame, on=["verb", "particle"], maintain_order="left")
    items = Items(frame["verb"].to_list(), _terms(frame), frame["mean_rank"].to_numpy())
    return items, frame["mean_rating"].to_numpy()


def logistic(terms: Floats, target: Floats) -> Floats:
    def loss(weights: Floats) -> tuple[float, Floats]:
        odds, penalised = terms @ weights, np.r_[0, weights[1:]] / 3
        value = np.logaddexp(0, odds).sum() - target @ odds + penalised @ weights / 2
        return value, terms.T @ (expit(odds) - target) + penalised

    fitted: Floats = minimize(loss, np.zeros(terms.shape[1]), jac=True).x
    return fitted


def ridge(terms: Floats, target: Floats) -> Floats:
    penalty = 10 * np.diag(terms.var(axis=0))  # as on standardised terms; none on the constant
    return np.linalg.solve(terms.T @ terms + penalty, terms.T @ target).astype(float)


@dataclass
class Model:
    fit: Callable[[Floats, Floats], Floats]
    training: list[Items]

    def weights(self, columns: list[int], without_fold: int = -1) -> Floats:
        kept = [
            (items, items.is_attested & (items.folds != without_fold)) for items in self.training
        ]
        terms = np.vstack([items.terms[rows][:, columns] for items, rows in kept])
        return self.fit(terms, np.concatenate([items.target[rows] for items, rows in kept]))

    def held_out(self, items: Items, columns: list[int]) -> Floats:
        """Each verb is scored by weights that were fitted without it."""
        weights = np.array([self.weights(columns, fold) for fold in range(FOLDS)])
        scores = (items.terms[:, columns] * weights[items.folds]).sum(axis=1)
        return np.where(items.is_attested, scores, -np.inf)


def f_score(scores: Floats, target: Floats) -> float:
    return top_n_f(rankdata(-scores), target > 0)


def precision(scores: Floats, target: Floats) -> float:
    return average_precision(rankdata(-scores), target > 0)


def rho(scores: Floats, target: Floats) -> float:
    return float(spearmanr(scores, target).statistic)


def with_interval(measure: Measure, scores: Floats, items: Items, *, relative: bool = False) -> str:
    """The measure, or its ratio to the baseline's, with a 95% bootstrap interval over verbs."""

    def value(rows: NDArray[np.intp]) -> float:
        own = measure(scores[rows], items.target[rows])
        if relative and items.baseline is not None:
            return own / measure(items.baseline[rows], items.target[rows])
        return own

    verbs = np.array(items.verbs)
    groups = [np.flatnonzero(verbs == verb) for verb in np.unique(verbs)]
    draws = np.random.default_rng(0).integers(len(groups), size=(RESAMPLES, len(groups)))
    values = [value(np.concatenate([groups[group] for group in draw])) for draw in draws]
    low, high = np.percentile(values, [2.5, 97.5])
    return f"{value(np.arange(len(verbs))):.3f} ({low:.2f} to {high:.2f})"


def ablation(score: str, model: Model, tests: dict[str, tuple[Measure, Items]]) -> str:
    names = ingredients(score)
    every = list(range(len(names) + 1))
    weights = model.weights(every)
    rows = []
    for column, name in enumerate(["(none)", *names]):
        kept = [other for other in every if other != column or not column]
        figures = [
            f"{m(model.held_out(items, kept), items.target):.3f}" for m, items in tests.values()
        ]
        rows.append([name, f"{weights[column]:.2f}" if column else "", *figures])
    return markdown(["left out", "its weight", *tests], rows)


def selection_model(parsed: Path) -> Model:
    # "Upon" scores as "on" does, but the gold lists it for few of the verbs that it has with "on".
    golds = [pairs(parsed, "all", "grid"), pairs(parsed, "all", "open", without="upon")]
    return Model(logistic, golds)


def transparency_model(parsed: Path) -> Model:
    labelled, ratings = phrasals(parsed, "all", "phrasal-model-labelled.tsv")
    return Model(ridge, [Items(labelled.verbs, labelled.terms, ratings)])


def fit_selection(parsed: Path, tagged: Path) -> Floats:
    model = selection_model(parsed)
    grid, open_gold = model.training
    every = list(range(grid.terms.shape[1]))
    tests = {
        "pooled, grid": grid,
        "pooled, open": pairs(parsed, "all", "open"),
        "pooled, open without *upon*": open_gold,
        "oanc, grid": pairs(parsed, "oanc", "grid"),
    }
    tests |= {f"{name}, grid": pairs(tagged, name, "grid") for name in TAGGED}
    rows = []
    for name, items in tests.items():
        scores = model.held_out(items, every)
        assert items.baseline is not None
        baselines = [
            f"{measure(items.baseline, items.target):.3f}" for measure in (f_score, precision)
        ]
        figures = [with_interval(measure, scores, items) for measure in (f_score, precision)]
        ratio = with_interval(precision, scores, items, relative=True)
        rows.append([name, baselines[0], figures[0], baselines[1], figures[1], ratio])
    header = [
        "corpus, gold",
        "F, combined",
        "F, selection",
        "AP, combined",
        "AP, selection",
        "AP ratio",
    ]
    print(markdown(header, rows))
    print(
        ablation(
            "selection", model, {"F, grid": (f_score, grid), "AP, open": (precision, open_gold)}
        )
    )
    return model.weights(every)


def fit_transparency(parsed: Path, tagged: Path, *, human: bool) -> Floats:
    labelled, _ = phrasals(parsed, "all", "phrasal-model-labelled.tsv")
    model = transparency_model(parsed)
    every = list(range(labelled.terms.shape[1]))
    tests = {"pooled, model-labelled": labelled}
    for path, name in ((parsed, "oanc"), (tagged, "brown")):
        tests[f"{name}, model-labelled"] = phrasals(path, name, "phrasal-model-labelled.tsv")[0]
    if human:
        tests["pooled, human"] = phrasals(parsed, "all", "phrasal-human.tsv")[0]
    rows = [
        [name, str(len(items.verbs)), with_interval(rho, model.held_out(items, every), items)]
        for name, items in tests.items()
    ]
    print(markdown(["corpus, ratings", "items", "ρ"], rows))
    print(ablation("transparency", model, {"ρ": (rho, labelled)}))
    return model.weights(every)


def write_weights(score: str, weights: Floats) -> None:
    names = ["constant", *ingredients(score)]
    numbers = [f"{weight:.3f}," for weight in weights[:-1]] + [f"{weights[-1]:.3f}"]
    lines = "".join(
        f"    {number}  -- {name}\n" for number, name in zip(numbers, names, strict=True)
    )
    (SCORES / f"{score}_weights.sql").write_text(
        f"-- Written by benchmarks/fit.py.\n"
        f"create macro pv_helper.{score}_weights() as [\n{lines}]::double[];\n"
    )


def main(folder: Path, write: bool = False, human: bool = False) -> None:
    """--human also reports the human ratings. Neither fit nor choose anything by them."""
    parsed = database(folder / "parsed.duckdb", PARSED)
    tagged = database(folder / "tagged.duckdb", TAGGED)
    fitted = {
        "selection": fit_selection(parsed, tagged),
        "transparency": fit_transparency(parsed, tagged, human=human),
    }
    for score, weights in fitted.items() if write else ():
        write_weights(score, weights)


if __name__ == "__main__":
    typer.run(main)
