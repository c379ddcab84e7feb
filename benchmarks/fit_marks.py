"""Fit the weights of `pvduck mark`, and print its cross-validated figures.

python -m benchmarks.fit_marks FOLDER [--write]
"""

import argparse
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import expit

import pvduck
from benchmarks.mark_examples import GOLDS, gold_candidates, labelled_candidates
from benchmarks.reference import FOLDS, PARSED, ROOT, database, folds_of, markdown
from pvduck.embed.projection import fitted_space
from pvduck.embed.readings import WORD_SIZE
from pvduck.evaluate.marks import GROUPS, agreement_of
from pvduck.inputs.marks import read_marks
from pvduck.marking.workspace import workspace
from pvduck.storage.connection import Connection
from pvduck.storage.statements import literal, statement

Floats = NDArray[np.float64]
WEIGHTS = ROOT / "sql" / "operations" / "mark" / "mark_weights.sql"
TERM_PENALTY = {"particle": 12, "preposition": 3}
STATE_PENALTY = 400  # over the variance of a number of the encoder's own states
COMPONENT_PENALTY = 1e4  # these spread by about 10
GROUP_PENALTY, PROBE_PENALTY = 0.5, 3000
SPLITS = 5  # of the verbs into folds. F differs by about 0.01 from one to the next
FREE_TERMS = ("constant", "adverbial")
PASSAGE_TOKENS = 1000
SETTINGS = {
    "the parse alone": {"is_read": False, "has_reference": False},
    "the parse and a reference": {"is_read": False, "has_reference": True},
    "the encoder": {"is_read": True, "has_reference": False},
    "the encoder and a reference": {"is_read": True, "has_reference": True},
}
MEASURES = [("VPC", "f"), ("VPC.full", "f"), ("VPC.semi", "f"), ("IAV", "recall")]


def logistic(terms: Floats, target: Floats, penalties: Floats, counts: Floats) -> Floats:
    """Newton's method, with a penalty for each weight and a count for each row."""
    weights = np.zeros(terms.shape[1])
    for _ in range(8):
        chance = expit(terms @ weights)
        curvature = (terms.T * (counts * chance * (1 - chance))) @ terms + np.diag(penalties)
        slope = terms.T @ (counts * (chance - target)) + penalties * weights
        weights -= np.linalg.solve(curvature, slope)
    return weights


def vectors_of(rows: pl.DataFrame) -> Floats:
    return rows["vector"].explode().to_numpy().astype(float).reshape(len(rows), -1)


def penalties_of(rows: pl.DataFrame) -> Floats:
    """A particle has its states and then principal components, a preposition only those."""
    penalties = STATE_PENALTY * vectors_of(rows).var(axis=0)
    penalties[-WORD_SIZE if rows["kind"][0] == "particle" else 0 :] = COMPONENT_PENALTY
    return penalties


@dataclass
class Model:
    """Weights for the terms, and for the vector."""

    names: list[str]
    terms: Floats
    vector: Floats

    @classmethod
    def fitted(cls, rows: pl.DataFrame, *, is_read: bool, probe: Floats | None = None) -> "Model":
        """`rows` have a `target` and a `count`. A `probe` is a direction with little penalty.

        Each `group` has a weight that is then dropped, so that one frequent verb sways no other.
        """
        names, kind = sorted(set(rows["terms"].explode())), rows["kind"][0]
        size = None if is_read else 0
        terms, vectors = _indicators(rows, names), vectors_of(rows)[:, :size]
        probe = probe if is_read and probe is not None else np.zeros(vectors.shape[1])
        centre = vectors.mean(axis=0)
        repeated = rows["group"].filter(rows["group"].is_duplicated()).drop_nulls().unique().sort()
        groups = rows["group"].to_numpy()[:, None] == repeated.to_numpy()
        weights = logistic(
            np.c_[terms, vectors - centre, (vectors - centre) @ probe, groups],
            rows["target"].to_numpy().astype(float),
            np.r_[
                np.where(np.isin(names, FREE_TERMS), 0.01, TERM_PENALTY[kind]),
                penalties_of(rows)[:size],
                1,
                np.full(len(repeated), GROUP_PENALTY),
            ],
            rows["count"].to_numpy(),
        )
        of_terms, of_vector, rest = np.split(weights, [len(names), len(names) + len(probe)])
        of_vector += rest[0] * probe
        of_terms[names.index("constant")] -= centre @ of_vector
        return cls(names, of_terms, of_vector)

    def odds(self, rows: pl.DataFrame) -> Floats:
        vectors = vectors_of(rows)[:, : len(self.vector)]
        return _indicators(rows, self.names) @ self.terms + vectors @ self.vector


def _indicators(rows: pl.DataFrame, names: list[str]) -> Floats:
    columns = (pl.col("terms").list.contains(name).alias(name) for name in names)
    return rows.select(columns).to_numpy().astype(float)


def transparency_probe(rows: pl.DataFrame) -> Floats:
    """A ridge regression on the model-labelled uses, which are many more than the gold ones."""
    states = vectors_of(rows)[:, :-WORD_SIZE]
    states -= states.mean(axis=0)
    spread = states.T @ states + PROBE_PENALTY * np.diag(states.var(axis=0))
    return np.pad(np.linalg.solve(spread, states.T @ rows["label"].to_numpy()), (0, WORD_SIZE))


def blend(rows: pl.DataFrame, *, is_read: bool, probe: Floats | None) -> Floats:
    """Of a use's own odds and a reference's score. The odds are of verbs that were left out."""
    odds, folds = np.zeros(len(rows)), folds_of(rows["entry"]) % 2
    for fold in np.unique(folds):
        model = Model.fitted(rows.filter(folds != fold), is_read=is_read, probe=probe)
        odds[folds == fold] = model.odds(rows.filter(folds == fold))
    known = rows.with_columns(one=1, odds=odds).drop_nulls("reference")
    terms = known.select("one", "odds", "reference").to_numpy()
    target, counts = known["target"].to_numpy(), known["count"].to_numpy()
    return logistic(terms, target.astype(float), np.full(3, 0.1), counts)


def fit(gold: pl.DataFrame, labelled: pl.DataFrame) -> str:
    """The text of mark_weights.sql."""
    probe = transparency_probe(labelled.filter(kind="particle"))
    particles = gold.filter(kind="particle").with_columns(
        target=pl.col("category").str.starts_with("VPC"),
        count=1.0,
        group="entry",
    )
    prepositions = labelled.filter(kind="preposition").with_columns(
        target=pl.col("label") >= 2, group=pl.lit(None, pl.String)
    )
    phrasal = particles.filter("target").with_columns(target=pl.col("category") == "VPC.semi")
    semi = Model.fitted(phrasal, is_read=True, probe=probe)
    terms, vectors, blends = [], [], []
    for kind, rows, own_probe in (
        ("particle", particles, probe),
        ("preposition", prepositions, None),
    ):
        parse, context = (Model.fitted(rows, is_read=one, probe=own_probe) for one in (False, True))
        of_semi = dict(zip(semi.names, semi.terms, strict=True)) if kind == "particle" else {}
        for name, *weights in zip(parse.names, parse.terms, context.terms, strict=True):
            terms.append(
                f"('{kind}', {literal(name)}, {_numbers([*weights, of_semi.get(name, 0)])})"
            )
        semi_vector = _listed(semi.vector) if of_semi else "null"
        vectors.append(f"('{kind}', {_listed(context.vector)}, {semi_vector})")
        for is_read in (False, True):
            blended = blend(rows, is_read=is_read, probe=own_probe)
            blends.append(f"('{kind}', {str(is_read).lower()}, {_numbers(blended)})")
    return "\n".join(
        [
            "-- Written by benchmarks/fit_marks.py. Each weight adds to the log odds of a mark or,",
            "-- under `as_semi`, of VPC.semi against VPC.full.",
            f"create or replace temp macro weights_space() as '{fitted_space()}';\n",
            _table(
                "term_weights",
                "term varchar, from_parse double, in_context double, as_semi double",
                terms,
            ),
            _table("vector_weights", "in_context double[], as_semi double[]", vectors),
            _table(
                "reference_weights",
                "is_read boolean, constant double, own double, other double",
                blends,
            ),
        ]
    )


def _numbers(weights: Floats | list[float], decimals: int = 3) -> str:
    return ", ".join(f"{weight:.{decimals}f}" for weight in weights)


def _listed(weights: Floats) -> str:
    return f"[\n{textwrap.fill(_numbers(weights, 5), 100)}\n]"


def _table(name: str, columns: str, rows: list[str]) -> str:
    create = f"create or replace temp table {name} (\n    kind varchar, {columns}\n);\n"
    return f"{create}\ninsert into {name} values\n" + ",\n".join(rows) + ";\n"


def with_natural_counts(labelled: pl.DataFrame, frames: pl.DataFrame) -> pl.DataFrame:
    """The labelled frames lean to a high `selection`, so each band counts as it does in text."""
    band = ["frame", pl.col("reference").round().clip(-4, 2).alias("band")]
    natural = frames.group_by(band).agg(pl.col("uses").sum())
    rows = labelled.with_columns(band).join(
        natural, on=["frame", "band"], how="left", maintain_order="left"
    )
    count = pl.col("uses").fill_null(0) / pl.len().over("frame", "band")
    return rows.with_columns(count=count / count.mean().over("kind"))


def marks_of(
    connection: Connection, rows: pl.DataFrame, *, is_read: bool, has_reference: bool
) -> pl.DataFrame:
    """By the statements that `mark` runs."""
    connection.call("start_marking")
    candidates = rows.select("kind", "entry", "frame", "token_ids", "is_time", "terms")
    scores = rows.select("kind", "entry", "frame", "reference").unique().filter(has_reference)
    with connection.reading(candidates=candidates.with_row_index("candidate_id"), scores=scores):
        connection.run("insert into reference_scores from scores")
        connection.call("weigh_candidates")
    unclear = connection.frame("select candidate_id from weighed where is_unclear").filter(is_read)
    vectors = rows.select("vector").with_row_index("candidate_id").join(unclear, on="candidate_id")
    with connection.reading(vectors=vectors):
        return connection.frame_of("choose_marks")


def held_out(
    gold: pl.DataFrame, labelled: pl.DataFrame, split: int | None
) -> Iterator[pl.DataFrame]:
    """The marks of each fold, in each setting. A verb is left out of the labelled uses too.

    Without a `split` of the verbs, the folds are passages.
    """
    passages = (gold["token_ids"].list.first() // PASSAGE_TOKENS).to_numpy()
    folds = folds_of(gold["entry"], split) if split is not None else passages % FOLDS
    with workspace() as connection:
        for fold in range(FOLDS):
            others = labelled.filter(split is None or folds_of(labelled["entry"], split) != fold)
            connection.script(fit(gold.filter(folds != fold), others))
            for (name,), rows in gold.filter(folds == fold).group_by("gold"):
                for setting, options in SETTINGS.items():
                    marks = marks_of(connection, rows, **options)
                    yield marks.with_columns(gold=pl.lit(name), setting=pl.lit(setting))


def figures(gold: pl.DataFrame, marks: pl.DataFrame) -> dict[str, list[float]]:
    is_labelled = (pl.col("kind") == "particle") & ~pl.col("terms").list.contains("adverbial")
    by_label = gold.filter(is_labelled).with_columns(category=pl.lit("VPC.full"))
    found = {"the particle label": by_label} | {s: marks.filter(setting=s) for s in SETTINGS}
    wanted = {name: read_marks(path).expressions for name, path in GOLDS.items()}

    def measured(rows: pl.DataFrame, name: str, group: str, measure: str) -> float:
        own = rows.filter(pl.col("category").is_in(GROUPS[group]), gold=name)
        right = {tuple(one.places) for one in wanted[name] if one.category in GROUPS[group]}
        return agreement_of(set(map(tuple, own["token_ids"].to_list())), right)[measure] or 0

    return {
        setting: [measured(rows, name, *measure) for measure in MEASURES for name in GOLDS]
        for setting, rows in found.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for a database, and the vectors")
    parser.add_argument("--write", action="store_true", help=f"replace {WEIGHTS.name}")
    arguments = parser.parse_args()
    # Its own database, as scores that `embed` has improved have seen the labelled uses.
    folder = arguments.folder / "marks"
    parsed = database(folder / "parsed.duckdb", PARSED)
    with pvduck.open(parsed) as db:
        scores = db.sql(statement("reference_scores"), corpus="all")
        frames = db.sql("select entry, frame, uses from frames where corpus = 'all'")
    key = ["kind", "entry", "frame"]
    gold = pl.concat(gold_candidates(name, folder) for name in GOLDS)
    gold, labelled = (
        rows.join(scores, on=key, how="left", maintain_order="left")
        for rows in (gold, labelled_candidates(parsed, folder))
    )
    labelled = with_natural_counts(labelled, frames.join(scores, on=["entry", "frame"]))
    if arguments.write:
        WEIGHTS.write_text(fit(gold, labelled), "utf-8")
    header = [f"{group} {measure}, {name}" for group, measure in MEASURES for name in GOLDS]
    for by, splits in {"verb": range(SPLITS), "passage": [None]}.items():
        runs = [figures(gold, pl.concat(held_out(gold, labelled, split))) for split in splits]
        means = {setting: np.mean([run[setting] for run in runs], axis=0) for setting in runs[0]}
        rows = [[setting, *(f"{one:.3f}" for one in row)] for setting, row in means.items()]
        print(markdown([f"cross-validated by {by}", *header], rows), flush=True)


if __name__ == "__main__":
    main()
