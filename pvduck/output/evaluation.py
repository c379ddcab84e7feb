"""Evaluation results, arranged as the papers print them."""

import polars as pl


def method_by_corpus(scores: pl.DataFrame) -> pl.DataFrame:
    """Baldwin's Table 1. Z and F share a cell, so that five corpora fit in 80 columns."""
    methods = scores["method"].unique(maintain_order=True).to_list()
    table = {"method (Z/F)": [*methods, "gold attested"]}
    for (corpus,), results in scores.group_by("corpus", maintain_order=True):
        found = {
            method: f"{z:z.1f}/{f:.2f}"
            for method, z, f in results.select("method", "z", "f").drop_nulls().rows()
        }
        cells = [found.get(method, "") for method in methods]
        cells.append("{} of {}".format(*results.select("attested", "gold").row(0)))
        table[str(corpus)] = cells
    for combined in ("rank_sum", "all"):  # of a single corpus, they only repeat it
        if list(table.values()).count(table.get(combined, [])) > 1:
            del table[combined]
    return pl.DataFrame(table)
