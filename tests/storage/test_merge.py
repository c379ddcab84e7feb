import pytest

import pvduck
from pvduck import InputError, UsageError

TEXT = (
    "select document, form, lemma, tag, word_class, chunk_type, role, head_id - token_id "
    "from tokens order by document, token_id"
)


def sizes(db):
    return dict(db.info().select("corpus", "tokens").rows())


@pytest.mark.slow
def test_a_merged_snapshot_equals_the_original(new_database, library, snapshots, numbers):
    db = new_database()
    summary = db.load(snapshots["full"])
    assert summary.documents == 21
    assert db.decisions().equals(library.decisions())
    assert db.info().equals(library.info())
    assert numbers(db) == numbers(library)
    assert db.sql(TEXT).equals(library.sql(TEXT))
    assert db.attributes().equals(library.attributes())


def test_a_file_that_both_have_is_counted_once(sample_copy, library, library_path):
    with pvduck.open(sample_copy, write=True) as db:
        summary = db.load(library_path)
        assert (summary.documents, summary.joined) == (1, 6)
        assert db.info().equals(library.info())
        assert db.load(library_path).already_loaded == ["library.duckdb"]
        assert db.info().equals(library.info())


@pytest.mark.slow
def test_part_of_a_file_is_completed_not_doubled(
    new_database, snapshots, sample_path, sample_file, sample_numbers, numbers
):
    db = new_database()
    db.load(snapshots["news"])
    news = sizes(db)["news"]
    assert db.load(sample_path).documents == 15
    assert sizes(db)["news"] == news
    assert numbers(db) == sample_numbers
    assert db.load(sample_file).already_loaded == ["sample.conllu"]


@pytest.mark.slow
def test_a_changed_file_is_never_counted_twice(new_database, tmp_path):
    ours, theirs = new_database(), new_database()
    for db, text in ((ours, "We/PRP left/VBD ./."), (theirs, "We/PRP went/VBD away/RB ./.")):
        (tmp_path / "a.txt").write_text(text)
        db.load(tmp_path / "a.txt", format="tagged")
    corrected = theirs.snapshot(tmp_path / "corrected.duckdb").path
    with pytest.raises(InputError, match=r"a\.txt differs.*--replace"):
        ours.load(corrected)
    assert sizes(ours) == {"a": 3, "all": 3}
    ours.load(corrected, replace=True)
    assert sizes(ours) == {"a": 4, "all": 4}


def test_a_subcorpus_that_was_sent_away_comes_back(library_copy, snapshots, sample_file):
    with pvduck.open(library_copy, write=True) as db:
        before = db.info()
        assert db.load(snapshots["news"]).already_loaded == ["news.duckdb"]
        assert db.info().equals(before)
        with pytest.raises(UsageError, match="is a subcorpus"):
            db.load(snapshots["news"], corpus="picked")
        assert db.load(snapshots["news"], corpus="theirs").joined == 5
        assert sizes(db)["theirs"] == sizes(db)["news"]
        for paths in ([library_copy], [snapshots["news"], sample_file]):
            with pytest.raises(UsageError):
                db.load(paths)


def test_a_loaded_corpus_and_another_subcorpus_of_its_name_stay_apart(sample_copy, snapshots):
    with pvduck.open(sample_copy, write=True) as db:
        db.subcorpus("news", {"genre": "fiction"})
        own = sizes(db)["news"]

        for _ in range(2):
            assert db.load(snapshots["news"]).renamed == {"news": "news_news"}
        assert sizes(db)["news"] == own != sizes(db)["news_news"]


def test_the_whole_joins_a_snapshot_of_its_subcorpus(new_database, snapshots, library):
    db = new_database()
    db.load(snapshots["news"]), db.load(snapshots["full"])

    assert sizes(db) == sizes(library)


def test_the_whole_file_completes_its_part(
    new_database, snapshots, sample_file, sample_numbers, numbers
):
    db = new_database()
    db.load(snapshots["news"])
    news = sizes(db)["news"]

    assert db.load(sample_file).documents == 15
    assert (sizes(db)["news"], numbers(db)) == (news, sample_numbers)
    assert db.sql("from sources").height == 1


def test_unrelated_subcorpora_of_one_name_stay_apart(sample_copy, library, library_path):
    with pvduck.open(sample_copy, write=True) as db:
        db.subcorpus("news", {"genre": "fiction"})
        own = sizes(db)["news"]

        assert db.load(library_path).renamed == {"news": "news_library"}
        assert (sizes(db)["news"], sizes(db)["news_library"]) == (own, sizes(library)["news"])
        before = sizes(db)
        db.load(library_path)
        assert sizes(db) == before


@pytest.mark.slow
def test_decisions_come_along_and_the_users_own_stay(sample_copy, library_copy, run):
    with pvduck.open(library_copy, write=True) as db:
        db.decide("reject", "look", preposition="in")
    with pvduck.open(sample_copy, write=True) as db:
        db.decide("reject", "refer", preposition="to")

    said = run("load", sample_copy, library_copy).stderr

    assert "refer to (V P NP): yours is reject, and theirs accept" in said
    with pvduck.open(sample_copy) as db:
        assert db.decisions().select("verb", "decision").rows() == [
            ("look", "reject"),
            ("refer", "reject"),
        ]
