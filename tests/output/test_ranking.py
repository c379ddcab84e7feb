import polars as pl
import pytest

from pvduck.output.ranking import show_ranking
from pvduck.storage.rows import listed

RANKING = pl.DataFrame(
    {
        "rank": [1, 2],
        "verb": ["refer", "look"],
        "particle": [None, None],
        "preposition": ["to", "at"],
        "score": [0.9, 0.8],
        "frequency": [12, 30],
        "known": [True, False],
        "rate": [0.5, 0.25],
        "frames": ["V NP P NP 3, V P NP 12 (mobile)", "V P NP 30"],
    }
)


@pytest.mark.parametrize(("width", "last"), [(52, "known"), (80, "rate"), (90, "frames")])
def test_a_verb_takes_one_line_at_any_width(monkeypatch, capsys, width, last):
    monkeypatch.setenv("COLUMNS", str(width))
    show_ranking(listed(RANKING.columns, RANKING.rows()), None)

    shown = capsys.readouterr()
    heading, rule, refer, look = shown.out.splitlines()
    assert heading.split()[:3] == ["rank", "verb", "preposition"]
    assert heading.endswith(last)
    assert len(rule) <= width
    assert ("yes" in refer, "yes" in look) == (True, False)
    assert ("No room" in shown.err) == (last != "frames")
