"""What pvduck is timed against: python -m benchmarks.peers NAME FILE"""

import sys
from collections.abc import Iterator
from pathlib import Path


def nltk_script(path: Path) -> object:
    """The script that a user would write to score verb-preposition bigrams."""
    from nltk.collocations import BigramCollocationFinder
    from nltk.metrics import BigramAssocMeasures as Measures

    def tokens() -> Iterator[tuple[str, str]]:
        with path.open(encoding="utf-8") as lines:
            for line in lines:
                if line[0].isdigit():
                    fields = line.split("\t")
                    yield fields[2].lower(), fields[4]

    finder = BigramCollocationFinder.from_words(tokens())
    finder.apply_ngram_filter(
        lambda verb, other: not (verb[1].startswith("VB") and other[1] == "IN")
    )
    measures = Measures.dice, Measures.pmi, Measures.chi_sq, Measures.likelihood_ratio
    return [finder.score_ngrams(measure) for measure in measures]


def pyconll_parse(path: Path) -> object:
    import pyconll

    return sum(map(len, pyconll.iter_from_file(str(path))))


def conllu_parse(path: Path) -> object:
    import conllu

    with path.open(encoding="utf-8") as file:
        return sum(map(len, conllu.parse_incr(file)))


def polars_split(path: Path) -> object:
    """The floor: only splitting the file into columns."""
    import polars as pl

    from benchmarks.corpus import columns

    return columns(path).select(pl.all().str.len_bytes().sum()).collect(engine="streaming")


def scipy_thesaurus(database: Path) -> object:
    """The 500 nearest neighbours from the same weights, by sparse products in blocks."""
    import duckdb
    import numpy as np
    from scipy.sparse import csr_array

    with duckdb.connect(database, read_only=True) as connection:
        rows, features, values = (
            connection.sql(
                """select entry_id, feature_id, weight from pv_cache.argument_counts
            where cache_key = counts_of('all') and weight > 0 and entry_id is not null"""
            )
            .fetchnumpy()
            .values()
        )
    weights = csr_array((values, (rows, features)))
    present, totals = weights.sign(), weights.sum(axis=1) + 1e-12
    weights_by_feature, present_by_feature = weights.T.tocsr(), present.T.tocsr()
    lists = []
    for first in range(0, len(totals), 512):
        block = slice(first, first + 512)
        shared = (
            weights[block] @ present_by_feature + present[block] @ weights_by_feature
        ).toarray()
        distance = -shared / (totals[block, None] + totals)
        nearest = np.argpartition(distance, min(501, len(totals) - 1))[:, :501]
        order = np.take_along_axis(distance, nearest, 1).argsort()
        lists.append(np.take_along_axis(nearest, order, 1))
    return lists


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
