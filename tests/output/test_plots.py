import polars as pl
import pytest

from pvduck.errors import UsageError
from pvduck.output.plots import plot_precision_curves, plot_ratings

CURVES = pl.DataFrame(
    [
        {"method": method, "corpus": corpus, "recall": recall, "precision": 1 - recall / 2}
        for method in ("dice", "pmi", "selection")
        for corpus in ("brown", r"$\wsj$")
        for recall in (0.5, 1.0)
    ]
)
RATED = pl.DataFrame(
    {
        "verb": ["carry", "eat", "climb"],
        "particle": ["out", "up", "down"],
        "measure": "overlap_30",
        "score": [1.0, 9.0, 5.0],
        "mean_rank": [1.0, 2.0, 3.0],
        "mean_rating": [1.0, 6.0, 9.5],
    }
)


def test_curves_have_a_panel_for_each_corpus(tmp_path):
    plot_precision_curves(CURVES, tmp_path / "curves.svg")

    svg = (tmp_path / "curves.svg").read_text()
    assert all(f"<!-- {text} -->" in svg for text in ("brown", r"$\wsj$", "dice", "selection"))
    assert "<!-- pmi -->" not in svg


def test_points_are_named(tmp_path):
    plot_ratings(RATED, "overlap_30", tmp_path / "ratings.svg")

    svg = (tmp_path / "ratings.svg").read_text(encoding="utf-8")
    assert "climb down" in svg
    assert "3 phrasal verbs, ρ = 0.50" in svg


@pytest.mark.parametrize(
    ("measure", "name", "remedy"), [("pmi", "a.png", "overlap_30"), ("overlap_30", "a.doc", "png")]
)
def test_refusals_give_the_choices(tmp_path, measure, name, remedy):
    with pytest.raises(UsageError, match=remedy):
        plot_ratings(RATED, measure, tmp_path / name)
