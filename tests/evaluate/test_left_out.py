import pytest

OUTSIDE = "Gold pairs outside the candidates, not scored (2): blorp at, look despite."


@pytest.fixture
def gold(tmp_path):
    (tmp_path / "gold.txt").write_text("looks at\nblorp at\nlook despite\n")
    return tmp_path / "gold.txt"


def test_python_hears_of_gold_pairs_that_are_not_scored(sample, gold, caplog):
    assert set(sample.evaluate_prepositional(gold, corpus="all")["gold"]) == {1}
    assert "looks at as look at" in caplog.messages[0]
    assert caplog.messages[1:] == [OUTSIDE]


@pytest.mark.slow
def test_the_commands_name_them_once(run, sample_path, gold, tmp_path):
    assert run("evaluate", "prepositional", sample_path, gold).stderr.count(OUTSIDE) == 1
    report = run("report", sample_path, "--gold", gold, "--top", 1, "-o", tmp_path / "r.html")
    assert report.stderr.count(OUTSIDE) == 1


def test_rated_verbs_that_are_left_out_are_named(sample, tmp_path, caplog):
    (tmp_path / "r.txt").write_text("give up 1 2\npick up 5 6\nblorp up 3 3\neat up 7 ?\n")
    sample.evaluate_phrasal(tmp_path / "r.txt")
    assert caplog.messages == [
        "Verbs that not every judge rated, left out (1): eat up.",
        "Rated verbs without a score in this corpus, left out (1): blorp up.",
    ]
