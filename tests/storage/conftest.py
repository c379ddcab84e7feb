import shutil
from pathlib import Path

import pytest

import pvduck
from pvduck.storage.schema import installable

# Every word of its first sentence is in the sample, and none of the second's is.
SECRET = """<doc id="zqxname" owner="zqxvalue">
<s>
The\tDT\tthe
old\tJJ\told
house\tNN\thouse
looked\tVBD\tlook
at\tIN\tat
the\tDT\tthe
new\tJJ\tnew
door\tNN\tdoor
</s>
<s>
Zqxsubject\tZQXTAG\tzqxsubject
zqxverbed\tVBD\tzqxverb
to\tIN\tto
zqxobject\tNN\tzqxobject
</s>
</doc>
"""


@pytest.fixture(scope="session")
def library_path(tmp_path_factory, sample_path):
    """The sample, a corpus "private" full of markers, subcorpora, a decision and a user's table."""
    folder = tmp_path_factory.mktemp("homefolder")
    (folder / "zqxfile.vrt").write_text(SECRET)
    with pvduck.open(shutil.copy(sample_path, folder / "library.duckdb"), write=True) as db:
        db.load(folder / "zqxfile.vrt", corpus="private", tagset="penn")
        db.subcorpus("news", {"genre": "news"})
        db.subcorpus("picked", {"document": ["zqxname", "academic-credit"]})
        db.sql("insert into decisions values ('refer', null, 'to', 'V P NP', 'accept')")
        db.sql("create table notes as select 'my own note' as note")
    return db.path


@pytest.fixture
def library(library_path):
    with pvduck.open(library_path) as db:
        yield db


@pytest.fixture
def library_copy(library_path, tmp_path):
    return Path(shutil.copy(library_path, tmp_path / "library.duckdb"))


@pytest.fixture(scope="session")
def snapshots(library_path, tmp_path_factory):
    """The paths of snapshots of the library."""
    folder = tmp_path_factory.mktemp("snapshots")
    with pvduck.open(library_path) as db:
        return {
            "full": db.snapshot(folder / "full.duckdb").path,
            "counts": db.snapshot(folder / "counts.duckdb", text=False).path,
            "news": db.snapshot(folder / "news.duckdb", corpus="news").path,
        }


@pytest.fixture(scope="session")
def numbers():
    """The rows of every view of counts and scores, for one corpus.

    Without `words`, subjects and objects are left unnamed, as a snapshot without text hides some.
    """

    def of(db, corpus="all", *, words=True):
        left_out = ["kind", "cache_key", *([] if words else ["argument", "noun"])]
        names = [one.name for one in installable(has_text=False) if one.kind == "view"]
        found = {}
        for name in db.sql(
            "select table_name from duckdb_columns() "
            "where column_name = 'corpus' and list_contains($names, table_name)",
            names=names,
        )["table_name"]:
            rows = db.sql(f"from {name} where corpus = $corpus", corpus=corpus)
            rows = rows.drop("corpus", *left_out, strict=False)
            found[name] = rows.sort(rows.columns).rows() if rows.width else []
        assert found["corpus_sizes"]
        return found

    return of


@pytest.fixture(scope="session")
def sample_numbers(sample_path, numbers):
    with pvduck.open(sample_path) as db:
        return numbers(db)
