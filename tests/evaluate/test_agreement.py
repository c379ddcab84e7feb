import polars as pl
import pytest
from scipy import stats

from pvduck.errors import PvduckError
from pvduck.evaluate.agreement import agreement
from pvduck.inputs.ratings import read_ratings


def test_the_example_of_nags_g08daf(tmp_path):
    ranks = [
        [1, 4.5, 2, 4.5, 3, 7.5, 6, 9, 7.5, 10],
        [2.5, 1, 2.5, 4.5, 4.5, 8, 9, 6.5, 10, 6.5],
        [2, 1, 4.5, 4.5, 4.5, 4.5, 8, 8, 8, 10],
    ]
    lines = ["v{} up {} {} {}".format(*row) for row in zip(range(10), *ranks, strict=True)]
    (tmp_path / "ranks.txt").write_text("\n".join(lines))

    result = agreement(read_ratings(tmp_path / "ranks.txt"))

    assert result.drop("chi2").row(0) == pytest.approx((10, 3, 0.828, 0.008), abs=5e-4)


def test_the_human_ratings(reference_data):
    ratings = read_ratings(reference_data / "gold/phrasal-human.tsv")
    friedman = stats.friedmanchisquare(*ratings.drop_nulls().drop("verb", "particle").rows())

    assert agreement(ratings).row(0) == pytest.approx((56, 3, 0.608488, 100.4004, friedman.pvalue))


@pytest.mark.parametrize(
    ("judges", "cause"),
    [
        ({"a": [1, 2]}, "two judges"),
        ({"a": [1, 2], "b": [1, None]}, "every judge"),
        ({"a": [1, 1], "b": [2, 2]}, "same rating"),
    ],
)
def test_undefined_agreement_is_refused(judges, cause):
    with pytest.raises(PvduckError, match=cause):
        agreement(pl.DataFrame({"verb": ["go", "eat"], "particle": "up", **judges}))
