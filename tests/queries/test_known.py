import pytest

from pvduck.errors import UsageError


@pytest.fixture
def lexicon(tmp_path):
    path = tmp_path / "known.csv"
    path.write_text(
        "entry,frame\ndeal with,\nrely on,V NP P NP\nprovide with,V NP P NP\n"
        "put up with,\ngive up,V Prt\nturn down,V P NP\n"
    )
    return path


def known_verbs(ranking):
    return set(ranking.filter("known")["verb"])


def test_a_verb_is_known_in_its_frame_only(sample, lexicon):
    def rank(frame):
        return sample.rank_prepositional(frame=frame, known=lexicon)

    assert known_verbs(rank("V P NP")) == {"deal"}
    assert known_verbs(rank("V NP P NP")) == {"provide"}
    assert known_verbs(rank("V Prt P NP")) == {"put"}
    assert known_verbs(sample.rank_phrasal(known=lexicon)) == {"give"}


@pytest.mark.parametrize("options", [{}, {"corpus": "rank_sum"}, {"baldwin_grid": True}])
def test_marking_adds_one_column_and_hiding_keeps_the_ranks(sample, lexicon, tmp_path, options):
    second = tmp_path / "more.txt"
    second.write_text("look at\n")
    files = [lexicon, str(second)]

    marked = sample.rank_prepositional(known=files, **options)
    hidden = sample.rank_prepositional(known=files, hide_known=True, **options)

    assert "look" in known_verbs(marked) <= {"deal", "look"}
    assert marked.columns[4:6] == ["frequency", "known"]
    assert marked.drop("known").equals(sample.rank_prepositional(**options))
    assert hidden.equals(marked.filter(known=False))


def test_hiding_needs_a_lexicon(sample):
    with pytest.raises(UsageError, match="Add --known"):
        sample.rank_phrasal(hide_known=True)
