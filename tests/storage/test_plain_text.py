"""A text counts once also where spaCy parses it. The texts are model-written."""

import shutil
import tarfile

import pytest

from pvduck import InputError
from pvduck.ingest.readers.options import ReadOptions
from pvduck.ingest.sharding import annotate

model = pytest.importorskip("en_core_web_sm")

CATS = "Cats looked at the garden and gave up their plans. They don't refer to Mr. Hill's book."
DOGS = "Dogs rely on a well-known path through the woods and never turn back before dark."
EELS = "Eels swim up the river every spring and come across very few obstacles there."


@pytest.fixture
def db(new_database):
    return new_database()


def first_words(db, corpus="all"):
    query = (
        "select form from documents join tokens on token_id = first_token "
        "where documents.document_id in (select document_id from corpus_documents "
        "where corpus = $corpus) order by form"
    )
    return db.sql(query, corpus=corpus)["form"].to_list()


def shards_of(path, output):
    annotate([path], output, ReadOptions(workers=1))
    return output


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    """Plain text with short answers as files and as rows, and its shards."""
    root = tmp_path_factory.mktemp("plain")
    files = {"a.txt": CATS, "b.txt": "Yes.", "c.txt": "Yes.", "kim/1.txt": "Yes."}
    files |= {"lee/1.txt": "Yes.", "rows.csv": f"text\nNo.\n{DOGS}\nNo.\n"}
    for name, content in files.items():
        (root / "texts" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "texts" / name).write_text(content)
    paths = [root / "texts", (root / "texts/rows.csv").rename(root / "rows.csv")]
    annotate(paths, root / "shards", ReadOptions(workers=1))
    return {"texts": paths, "shards": [root / "shards"]}


@pytest.mark.parametrize("order", [("texts", "shards"), ("shards", "texts")], ids="-".join)
def test_texts_and_their_shards_count_once(db, folders, order):
    first, second = (db.load(folders[name], corpus=name) for name in order)

    assert (first.documents, second.documents, second.other_annotation) == (8, 0, {})
    assert first_words(db, order[1]) == ["Cats", "Dogs", "No", "No", *["Yes"] * 4]


def test_a_subcorpus_keeps_its_rows_when_one_is_inserted(db, tmp_path):
    rows = f"news,{CATS}\nfiction,{DOGS}\nfiction,Yes.\n"
    (table := tmp_path / "rows.csv").write_text(f"genre,text\n{rows}")
    db.load(table)
    db.subcorpus("fiction", {"genre": "fiction"})
    table.write_text(f"genre,text\nverse,Yes.\n{rows}")
    db.load(table, replace=True)
    db.subcorpus("verse", {"genre": "verse"})

    assert first_words(db, "fiction") == ["Dogs", "Yes"]
    assert db.shared_documents("fiction", "verse") == 0
    assert first_words(db) == ["Cats", "Dogs", "Yes", "Yes"]


def test_each_column_of_a_table_counts_even_if_the_answers_agree(db, tmp_path):
    (table := tmp_path / "survey.csv").write_text("q1,q2\nYes.,Yes.\nGo on.,Go on.\n")
    loaded = [db.load(table, text_column=column).documents for column in ("q1", "q2", "Q1")]

    assert loaded == [2, 2, 0]


@pytest.mark.parametrize(("header", "named"), [("Text", "text"), ("Body", "body")])
def test_a_column_is_the_same_whether_or_not_it_is_named(db, tmp_path, header, named):
    (table := tmp_path / "rows.csv").write_text(f"{header}\n{CATS}\nYes.\n{DOGS}\n")
    db.load(table, text_column=named)
    table.write_text(f"{header}\n{CATS}\nYes.\n{EELS}\n")
    db.load(table, replace=True)

    assert first_words(db) == ["Cats", "Eels", "Yes"]


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_an_archive_is_unpacked_and_edited(db, tmp_path, kind):
    (folder := tmp_path / "texts").mkdir()
    for name, content in {"a.txt": CATS, "b.txt": DOGS, "c.txt": "Yes."}.items():
        (folder / name).write_text(content)
    db.load(shutil.make_archive(folder, kind, tmp_path, "texts"))
    (folder / "b.txt").write_text(f"Now {DOGS}")

    with pytest.raises(InputError, match="edited version"):
        db.load(folder)
    db.load(folder, replace=True)
    assert first_words(db) == ["Cats", "Now", "Yes"]


@pytest.mark.parametrize("folder", ["srv/zqxkim/texts", f"srv/zqxkim/{'long/' * 12}texts"])
def test_the_shards_of_an_archive_lose_its_path(db, tmp_path, folder):
    with tarfile.open(tmp_path / "texts.tar", "w") as archive:
        for name, content in {"a.txt": CATS, "b.txt": DOGS}.items():
            (tmp_path / name).write_text(content)
            archive.add(tmp_path / name, f"{folder}/{name}")
    db.load(shards_of(tmp_path / "texts.tar", tmp_path / "shards"))
    db.report(tmp_path / "out.html", min_frequency=1)

    assert "zqxkim" not in (page := (tmp_path / "out.html").read_text()) and "a.txt" in page
    assert b"zqxkim" not in db.snapshot(tmp_path / "out.duckdb").path.read_bytes()


def test_docs_count_once_however_often_they_are_given(db):
    docs = list(model.load().pipe([CATS, "Yes.", "Yes.", DOGS]))
    given = [(docs[:3], "a"), (docs[:3], "a"), (docs[:3], "b"), (docs, "a")]

    assert [db.load_docs(some, corpus=name).documents for some, name in given] == [3, 0, 0, 1]
    assert first_words(db, "b") == ["Cats", "Yes", "Yes"]


def test_a_load_has_as_many_workers_as_asked_for(db, tmp_path, monkeypatch):
    import loky

    counts, start = [], loky.ProcessPoolExecutor
    monkeypatch.setattr(
        loky, "ProcessPoolExecutor", lambda n, **how: counts.append(n) or start(n, **how)
    )
    (tmp_path / "cats.txt").write_text(CATS)
    db.load(tmp_path / "cats.txt", workers=2)

    assert (counts, first_words(db)) == ([2], ["Cats"])
