import re

import pytest

import pvduck
from pvduck import PvduckError, UsageError


@pytest.fixture
def db(sample_copy):
    with pvduck.open(sample_copy, write=True) as db:
        yield db


@pytest.fixture
def genre_file(sample_file, tmp_path):
    def write(genre):
        documents = re.split(r"(?m)^(?=# newdoc)", sample_file.read_text("utf-8"))
        path = tmp_path / f"{genre}.conllu"
        path.write_text("".join(one for one in documents if f"genre = {genre}" in one), "utf-8")
        return path

    return write


def scores(db, corpus):
    tables = [
        db.rank_prepositional(corpus=corpus),
        db.rank_prepositional(corpus=corpus, by="combined"),
        db.rank_phrasal(corpus=corpus),
        db.rank_phrasal(corpus=corpus, by="llr"),
        db.neighbours("look", corpus=corpus),
        db.show("look at", corpus=corpus, examples=0),
    ]
    assert all(map(len, tables))
    return [table.rows() for table in tables]


def sizes(db):
    return dict(db.info().select("corpus", "documents").rows())


@pytest.mark.slow
def test_a_subcorpus_scores_like_its_documents_alone(db, new_database, genre_file):
    alone = new_database()
    alone.load(genre_file("fiction"))
    expected = scores(alone, "all")

    db.subcorpus("fiction", {"genre": "fiction"})
    assert scores(db, "fiction") == expected

    db.load(genre_file("fiction"), corpus="unrelated")
    assert scores(db, "fiction") == expected


def test_values_of_one_key_are_alternatives_and_keys_all_count(db):
    where = {
        "genre": ["news", "fiction"],
        "document": ["news-flood", "fiction-pass", "academic-soil"],
        "corpus": "sample",
        "source": "sample.conllu",
    }

    assert db.subcorpus("some", where) == 2
    assert db.attributes(corpus="some")["value"].to_list() == ["fiction", "news"]


@pytest.mark.parametrize(
    ("name", "where", "message"),
    [
        ("x", {"genre": ["news", "poem"]}, "academic, conversation, fiction, news"),
        ("x", {"gnre": "news"}, "The keys are: corpus, document, genre, source"),
        ("x", {"genre": "news", "document": "fiction-pass"}, "no document has genre=news and"),
        ("x", {}, "needs a condition"),
        ("sample", {"genre": "news"}, "already"),
        ("all", {"genre": "news"}, "reserved"),
    ],
)
def test_a_bad_subcorpus_is_refused(db, name, where, message):
    with pytest.raises(PvduckError, match=message):
        db.subcorpus(name, where)
    assert sizes(db) == {"sample": 20, "all": 20}


@pytest.mark.slow
def test_removing_deletes_only_what_no_loaded_corpus_holds(new_database, genre_file):
    db, fiction, news = new_database(), genre_file("fiction"), genre_file("news")
    db.load(fiction)
    before = scores(db, "all")
    db.load([fiction, news], corpus="both")
    db.subcorpus("press", {"genre": "news"})
    db.subcorpus("mixed", {"document": ["news-flood", "fiction-pass"]})

    with pytest.raises(PvduckError, match="delete_documents=True"):
        db.remove("both")
    removal = db.remove("both", delete_documents=True)

    assert (removal.deleted, removal.kept) == (5, 5)
    assert (removal.shrunk, removal.emptied) == ({"mixed": 1}, ["press"])
    assert sizes(db) == {"fiction": 5, "mixed": 1, "all": 5}
    assert scores(db, "all") == before
    assert db.sql("select source from sources").rows() == [("fiction.conllu",)]
    assert db.remove("mixed").deleted == 0
    assert sizes(db) == {"fiction": 5, "all": 5}


def test_an_emptied_database_can_be_filled_again(db, sample, sample_file):
    with pytest.raises(UsageError, match="cannot be removed"):
        db.remove("all")
    db.remove("sample", delete_documents=True)
    assert sizes(db) == {"all": 0}
    assert db.sql("select * from pv_data.words").is_empty()

    db.load(sample_file)
    assert db.rank_phrasal().equals(sample.rank_phrasal())
