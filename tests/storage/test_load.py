import shutil

import pytest

import pvduck
from pvduck import InputError, UsageError

SENTENCE = (
    "1\tKim\tKim\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n2\t{0}s\t{0}\tVERB\tVBZ\t_\t0\troot\t_\t_\n\n"
)


@pytest.fixture
def write(tmp_path):
    def write_file(name, *verbs):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("".join(map(SENTENCE.format, verbs)))
        return tmp_path / name

    return write_file


def sizes(db):
    return dict(db.info().select("corpus", "tokens").rows())


def test_a_corpus_is_named_after_its_path_and_all_pools_them(new_database, write):
    db = new_database()
    db.load(write("news.v2.conllu", "run"))
    db.load([write("novels/a.conllu", "sing"), write("novels/b.conllu", "walk")])
    db.load(write("all.conllu", "talk"))

    assert sizes(db) == {"news": 2, "novels": 4, "all_files": 2, "all": 8}
    assert db.sql("select verb from verb_counts where corpus = 'news'").rows() == [("run",)]


def test_a_changed_file_replaces_its_old_version_only_on_request(new_database, write):
    db = new_database()
    db.load(write("a.conllu", "run"))
    changed = write("a.conllu", "sing", "walk")

    with pytest.raises(InputError, match="--replace"):
        db.load(changed)
    db.load(changed, replace=True)

    verbs = db.sql("select verb from verb_counts where corpus = 'a' order by verb")
    assert verbs.rows() == [("sing",), ("walk",)]
    assert sizes(db) == {"a": 4, "all": 4}


def test_a_malformed_file_leaves_the_database_as_it_was(new_database, write):
    db = new_database()
    db.load(write("good.conllu", "run"))
    bad = write("bad.conllu", "sing", "walk")
    bad.write_text(bad.read_text() + "1\tshort\tline\n")

    with pytest.raises(InputError, match=r"bad.conllu:7"):
        db.load([write("fine.conllu", "talk"), bad], batch_size=64)

    assert sizes(db) == {"good": 2, "all": 2}
    assert db.sql("select count(*) from tokens").item() == 2


def test_a_corpus_without_verbs_is_refused(corpus):
    with pytest.raises(InputError, match="no verb"):
        corpus("The/DT cat/NN ./.")


def test_reserved_names_and_read_only_files_are_refused(new_database, write, sample):
    with pytest.raises(UsageError, match="reserved"):
        new_database().load(write("a.conllu", "run"), corpus="rank_sum")
    with pytest.raises(UsageError, match="write=True"):
        sample.load(write("a.conllu", "run"))


def test_metadata_is_matched_by_file_name_with_or_without_suffix(new_database, write, tmp_path):
    db, table = new_database(), tmp_path / "meta.csv"
    paths = [write(f"texts/{name}.conllu", name) for name in ("run", "sing", "walk")]
    table.write_text("file,genre\nrun,sport\nsing.conllu,music\n")

    assert db.load(paths, metadata=table).without_metadata == 1
    query = "select document, value from document_attributes join documents using (document_id)"
    assert [value for _, value in sorted(db.sql(query).rows())] == ["sport", "music"]

    table.write_text("file,genre\nother,sport\n")
    with pytest.raises(InputError, match="no row names"):
        db.load(paths, metadata=table)


def test_brown_with_its_genres(reference_data, tmp_path):
    brown = shutil.copytree(reference_data / "corpora" / "brown", tmp_path / "brown")
    with pvduck.open(tmp_path / "brown.duckdb", write=True) as db:
        summary = db.load(brown, metadata=brown / "cats.txt")

        assert (summary.documents, summary.tokens) == (500, 1_161_192)
        assert [name.split("/")[-1] for name, _ in summary.skipped] == ["CONTENTS", "README"]
        assert db.sql("select count(*) from document_attributes where value = 'news'").item() == 44
        assert ("refer", "to") in db.rank_prepositional()[:10, 1:3].rows()


def test_a_replaced_file_keeps_its_corpora_and_attributes(new_database, write, tmp_path):
    db, table = new_database(), tmp_path / "meta.csv"
    table.write_text("file,genre\na,news\nb,verse\n")
    write("texts/a.conllu", "run"), write("texts/b.conllu", "sing")
    db.load(tmp_path / "texts", corpus="mine", metadata=table)
    db.subcorpus("news", {"genre": "news"})
    write("texts/a.conllu", "walk", "talk")

    assert db.load(tmp_path / "texts", replace=True).replaced == 1

    assert sizes(db) == {"mine": 6, "news": 4, "all": 6}
    assert sorted(db.sql("select value from document_attributes")["value"]) == ["news", "verse"]


def test_two_folders_of_one_name_do_not_merge_unasked(new_database, write, tmp_path):
    db = new_database()
    db.load(write("news.2019.conllu", "run"))
    db.load(write("data/a.conllu", "sing").parent)
    db.load(write("data/b.conllu", "walk").parent)

    with pytest.raises(UsageError, match="--corpus news"):
        db.load(write("news.2020.conllu", "talk"))
    assert sizes(db) == {"news": 2, "data": 4, "all": 6}
