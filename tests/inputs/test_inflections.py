from pvduck.inputs.decisions import read_decisions
from pvduck.inputs.lexicon import read_lexicon
from pvduck.inputs.ratings import read_ratings
from pvduck.inputs.words import read_pairs, read_words


def test_an_inflected_verb_is_read_as_its_lemma_where_that_is_certain(file, caplog):
    pairs = read_pairs(file("refers to\nrefer to\ngave to\nfound on\nputting on\n"))

    assert pairs["verb"].to_list() == ["refer", "give", "found", "putting"]
    assert "(2): refers to as refer to, gave to as give to." in caplog.messages[0]
    assert "(1): putting on (put or putt)." in caplog.messages[1]


def test_lemmas_pass_in_silence(file, caplog):
    assert read_words(file("saw\nlay\nneed\nblorps\n"), "verb") == ["saw", "lay", "need", "blorps"]
    assert not caplog.messages


def test_verb_lists_ratings_and_lexicons(file, caplog):
    assert read_words(file("looked\nlook\n"), "verb") == ["look"]
    assert read_words(file("including\n"), "preposition") == ["including"]
    assert read_ratings(file("ate up 7\nclimb down 9\n"))["verb"].to_list() == ["eat", "climb"]
    assert read_lexicon(file("relies on\nsleep\n")) == {"rely on"}
    assert "one-word verbs, left out (1): sleep." in caplog.text


def test_rejecting_a_false_lemma_leaves_the_true_one_alone(file, caplog):
    decided = read_decisions(file("verb,particle,decision\nrose,up,no\ngave,up,yes\n"))

    assert [(row[0], row[4]) for row in decided] == [("rose", "reject"), ("give", "accept")]
    assert "rejected in this form only (1): rose." in caplog.text
