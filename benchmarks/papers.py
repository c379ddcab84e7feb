"""Print the two papers' tables on the reference data: python -m benchmarks.papers WORK_FOLDER"""

from pathlib import Path

import polars as pl
import typer

import pvduck
from benchmarks.reference import GOLD, PARSED, TAGGED, database, markdown

# Z and F in Baldwin's Table 1, for Brown, WSJ, BNC and All.
BALDWIN = {
    "frequency": "4.0/0.16 1.8/0.14 0.5/0.13 4.5/0.16",
    "dice": "10.8/0.42 7.4/0.30 10.3/0.39 11.2/0.37",
    "pmi": "9.7/0.35 8.5/0.32 9.0/0.37 9.4/0.38",
    "chi2_unsigned": "9.9/0.36 7.9/0.27 0.2/0.13 8.9/0.36",
    "llr_unsigned": "10.0/0.33 7.7/0.24 0.2/0.13 8.8/0.36",
    "stranded": "3.3/0.27 1.3/0.21 10.1/0.32 10.9/0.42",
    "distance_frequency": "9.6/0.39 8.3/0.33 9.2/0.37 11.0/0.44",
    "distance_ratio": "8.7/0.32 8.0/0.30 9.4/0.36 9.2/0.33",
    "skew": "10.3/0.44 8.4/0.28 1.7/0.12 8.4/0.37",
    "combined": "10.9/0.44 8.8/0.36 10.8/0.41 11.3/0.45",
    "random": "0.6/0.13 0.6/0.13 0.6/0.13 0.6/0.13",
    "perfect": "18.7/1.00 18.7/1.00 18.7/1.00 18.7/1.00",
}
# ρ, or else Z, in Tables 2 and 3 of McCarthy, Keller and Carroll.
WORDNET = "in wordnet-index.verb"
MCCARTHY = {
    "overlap_500": "-0.03",
    "overlap_100": "0.04",
    "overlap_50": "0.14",
    "overlap_30": "0.17",
    "sameparticle": "0.41",
    "sameparticle_simplex": "0.49",
    "simplex_as_neighbour_500": "Z 0.95",
    "simplex_rank": "-0.12",
    "simplex_score": "0.05",
    "overlap_s_30": "0.31",
    "overlap_s_50": "0.30",
    "overlap_s_500": "0.17",
    "chi2": "-0.21",
    "llr": "-0.17",
    "pmi": "-0.25",
    "phrasal_frequency": "-0.10",
    "simplex_frequency": "0.09",
    WORDNET: "Z 2.39",
    f"pmi {WORDNET}": "Z -2.61",
    f"sameparticle_simplex {WORDNET}": "Z 3.71",
}


def table_1(path: Path, corpora: list[str], published: dict[str, int]) -> str:
    """`selection` is left out: its weights have seen this gold."""
    with pvduck.open(path) as db:
        scores = db.evaluate_prepositional(GOLD / "prepositional-grid.tsv", baldwin_grid=True)
    scores = scores.filter(pl.col("method") != "selection")
    cells = {
        (m, c): f"{z:z.1f}/{f:.2f}" for m, c, z, f in scores["method", "corpus", "z", "f"].rows()
    }
    rows = [
        [f"`{method}`"]
        + [BALDWIN[method].split()[at] if method in BALDWIN else "" for at in published.values()]
        + [cells[method, corpus] for corpus in corpora]
        for method in scores["method"].unique(maintain_order=True)
    ]
    attested = dict(scores.drop_nulls("attested")["corpus", "attested"].rows())
    rows.append(["gold attested", *[""] * len(published), *(str(attested[one]) for one in corpora)])
    return markdown(["Z/F", *published, *corpora], rows)


def table_2(path: Path) -> str:
    columns = []
    with pvduck.open(path) as db:
        for ratings in ("phrasal-human.tsv", "phrasal-model-labelled.tsv"):
            scores = db.evaluate_phrasal(GOLD / ratings, lexicons=[GOLD / "wordnet-index.verb"])
            columns.append(
                {
                    measure: [
                        str(n),
                        f"Z {z:.2f}" if rho is None else f"{rho:.2f} ({low:.2f} to {high:.2f})",
                    ]
                    for measure, n, rho, low, high, z in scores[
                        "measure", "n", "rho", "rho_low", "rho_high", "z"
                    ].rows()
                    if not measure.startswith("transparency")
                }
            )
    human, model = columns
    rows = [[f"`{name}`", MCCARTHY.get(name, ""), *human[name], *model[name]] for name in human]
    return markdown(["ρ", "paper", "n", "human ratings", "n", "model-labelled"], rows)


def main(folder: Path) -> None:
    parsed = database(folder / "parsed.duckdb", PARSED)
    tagged = database(folder / "tagged.duckdb", TAGGED)
    print(table_1(parsed, [*PARSED, "all", "rank_sum"], {"paper, BNC": 2, "paper, All": 3}))
    print(table_1(tagged, [*TAGGED], {"paper, Brown": 0, "paper, WSJ": 1}))
    print(table_2(parsed))


if __name__ == "__main__":
    typer.run(main)
