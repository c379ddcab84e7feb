import shutil
import tarfile

import duckdb
import pytest

import pvduck
from pvduck import PvduckError, UsageError
from pvduck.storage.schema import DATA_WITHOUT_TEXT


def everything_in(path):
    """The file's bytes, and every value, statistic and definition that SQL shows, in lower case."""
    with duckdb.connect(path, read_only=True) as db:
        found = [db.sql("from duckdb_views()").fetchall()]
        for (table,) in db.sql(
            "select schema_name || '.' || table_name from duckdb_tables()"
        ).fetchall():
            found += [db.sql(f"from {table}").fetchall()]
            found += [db.sql(f"from pragma_storage_info('{table}')").fetchall()]
    return (path.read_bytes().decode("latin-1") + repr(found)).lower()


@pytest.mark.slow
def test_a_full_snapshot_has_the_same_text_and_numbers(library, snapshots, numbers):
    with pvduck.open(snapshots["full"]) as copy:
        assert numbers(copy) == numbers(library)
        for relation in (
            "tokens",
            "verb_prepositions",
            "document_attributes",
            "corpus_sizes",
            "decisions",
        ):
            query = f"from {relation} order by all"
            assert copy.sql(query).rows() == library.sql(query).rows() != []


def test_no_path_and_no_table_of_the_users_goes_in(library_path, snapshots, sample_file):
    private = [str(library_path.parent).lower(), str(sample_file.parent).lower(), "my own note"]
    original = everything_in(library_path)
    assert all(text in original for text in private)
    for path in snapshots.values():
        contents = everything_in(path)
        assert not [text for text in private if text in contents]


@pytest.mark.slow
def test_a_removed_document_leaves_no_trace(library_copy, tmp_path):
    assert "zqx" in everything_in(library_copy)
    with pvduck.open(library_copy, write=True) as db:
        db.remove("private", delete_documents=True)
        made = db.snapshot(tmp_path / "out.duckdb")
    assert "zqx" not in everything_in(library_copy)
    assert "zqx" not in everything_in(made.path)
    assert (made.decisions, made.left_out) == (1, ["notes"])


@pytest.mark.slow
def test_a_chosen_corpus_becomes_all_and_nothing_else_goes_in(library, snapshots, numbers):
    with pvduck.open(snapshots["news"]) as news:
        assert news.info().select("corpus", "kind").rows() == [("news", "loaded"), ("all", "all")]
        assert numbers(news) == numbers(library, "news")
        assert news.sql("from pv_cache.neighbour_lists").height
    contents = everything_in(snapshots["news"])
    assert "zqx" not in contents
    assert "academic-credit" not in contents


@pytest.mark.slow
def test_several_corpora_are_counted_together(library, tmp_path, sample, numbers):
    made = library.snapshot(tmp_path / "out.duckdb", corpus=["sample", "news"], text=False)
    with pvduck.open(made.path) as db:
        assert db.info()["corpus"].to_list() == ["news", "sample", "all"]
        assert numbers(db, words=False) == numbers(sample, words=False)
    assert "zqx" not in everything_in(made.path)


def test_paths_that_name_documents_lose_their_folders(new_database, tmp_path):
    names = ["/home/kim/texts/a.txt", r"C:\Users\kim\b", "news/c.txt", "/srv/kim/interview"]
    token = "1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n"
    (tmp_path / "a.conllu").write_text(
        "".join(f"# newdoc id = {one}\n# section = /world/europe\n{token}\n" for one in names)
    )
    db = new_database()
    db.load(tmp_path / "a.conllu")
    with pvduck.open(db.snapshot(tmp_path / "out.duckdb").path) as copy:
        documents = copy.sql("from documents")["document"].to_list()
        sections = set(copy.attributes()["value"])
    assert documents == ["a.txt", "b", "news/c.txt", "interview"]
    assert sections == {"/world/europe"}


def test_without_text_no_sentence_or_name_can_be_recovered(snapshots):
    contents = everything_in(snapshots["counts"])
    for text in ("old house", "house looked", "new door", "zqxname", "zqxvalue", "zqxfile"):
        assert text not in contents
    with pvduck.open(snapshots["counts"]) as db:
        assert set(
            db.sql("from duckdb_tables() where schema_name != 'pv_cache'")["table_name"]
        ) == set(DATA_WITHOUT_TEXT)
        columns = set(db.sql("from duckdb_columns() where not internal")["column_name"])
        assert not columns & {"token_id", "sentence_id", "document_id", "form", "document"}


@pytest.mark.slow
def test_without_text_every_view_that_is_left_has_its_rows(library, snapshots, numbers):
    with pvduck.open(snapshots["counts"]) as db:
        assert numbers(db, words=False) == numbers(library, words=False)
        assert db.rank_prepositional(corpus="news").equals(
            library.rank_prepositional(corpus="news")
        )
        views = "select schema_name || '.' || view_name from duckdb_views() where not internal"
        for (view,) in db.sql(views).rows():
            query = f"select count(*) from {view}"
            assert db.sql(query).item() == library.sql(query).item(), view


def test_no_count_or_score_needs_the_text(library, snapshots):
    query = "select view_name from duckdb_views() where schema_name = 'main' and not internal"
    with pvduck.open(snapshots["counts"]) as db:
        left_out = set(library.sql(query)["view_name"]) - set(db.sql(query)["view_name"])
    assert left_out == {
        *("tokens", "chunks", "attribute_values", "uses", "read_uses"),
        *("verb_arguments", "verb_particles", "verb_prepositions"),
        *("document_sizes", "read_uses", "use_codes", "use_features", "use_sentences"),
    }


def test_without_text_evaluation_is_the_same(library, snapshots, tmp_path):
    (gold := tmp_path / "gold.txt").write_text("refer to\ndepend on\nlook for\n")
    with pvduck.open(snapshots["counts"]) as db:
        scores = db.evaluate_prepositional(gold, corpus="all")
    assert scores.equals(library.evaluate_prepositional(gold, corpus="all"))


def test_what_needs_text_says_so(snapshots, tmp_path, sample_file, new_database):
    with pvduck.open(shutil.copy(snapshots["counts"], tmp_path), write=True) as db:
        for attempt in (
            lambda: db.sql("from tokens"),
            lambda: db.examples("refer to"),
            lambda: db.load(sample_file),
            lambda: db.remove("news"),
            lambda: new_database().load(snapshots["counts"]),
        ):
            with pytest.raises(PvduckError, match=r"needs the text.*--no-text"):
                attempt()


def test_nothing_is_overwritten_unasked(library, library_path, tmp_path, sample_copy):
    (link := tmp_path / "link.duckdb").symlink_to(library_path)
    for own in (link, library_path.with_name("zqxfile.vrt"), f"{library_path}.wal"):
        with pytest.raises(UsageError, match="Choose another name"):
            library.snapshot(own, force=True)
    before = sample_copy.read_bytes()
    with pytest.raises(PvduckError, match="--force"):
        library.snapshot(sample_copy)
    with pvduck.open(sample_copy), pytest.raises(PvduckError, match="already open"):
        library.snapshot(sample_copy, force=True)
    assert sample_copy.read_bytes() == before


def test_the_command_replaces_on_request_and_says_what_went_in(library_path, sample_copy, run):
    done = run("snapshot", library_path, sample_copy, "--no-text", "--force")
    assert "no text, and the review decisions (1)" in done.stderr
    assert "notes" in done.stderr
    with pvduck.open(sample_copy) as db:
        assert not db.has_text


def test_an_empty_list_of_corpora_is_refused(library, tmp_path):
    with pytest.raises(UsageError, match="empty"):
        library.snapshot(tmp_path / "out.duckdb", corpus=[])


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["home/kim/texts", "/srv/kim/texts"])
def test_the_members_of_an_archive_lose_its_path(new_database, tmp_path, sample_file, folder):
    with tarfile.open(tmp_path / "a.tar.gz", "w:gz") as archive:
        archive.add(sample_file.parent / "formats" / "penn.mrg", f"{folder}/news/a.mrg")
        archive.add(sample_file, f"{folder}/b.conllu")
    db = new_database()
    db.load(tmp_path / "a.tar.gz")
    path = db.snapshot(tmp_path / "out.duckdb").path
    db.report(tmp_path / "out.html", min_frequency=1)

    assert "kim/" not in everything_in(path) + (tmp_path / "out.html").read_text()
    with pvduck.open(path) as copy:
        assert copy.sql("from sources order by source")["source"].to_list() == [
            "b.conllu",
            "news/a.mrg",
        ]


@pytest.mark.slow
def test_without_text_addresses_and_rare_names_are_hidden(sample_copy, tmp_path):
    (tmp_path / "mail.pos").write_text(
        "We/PRP wrote/VBD to/TO kim@zqx.org/NN ./.\n" * 5
        + "Zqxina/NNP looked/VBD at/IN Zqxberg/NNP ./.\n" * 2
        + "I/PRP saw/VBD 555-867-5309/CD and/CC Zqxson/VBD at/IN it/PRP ./.\n"
    )
    with pvduck.open(sample_copy, write=True) as db:
        db.load(tmp_path / "mail.pos")
        path = db.snapshot(tmp_path / "out.duckdb", text=False).path
        with pvduck.open(path) as copy:
            for method in db.sql("from methods")["method"]:
                assert copy.rank_prepositional(by=method).equals(db.rank_prepositional(by=method))
            for measure in ("transparency", "overlap_50", "simplex_score"):
                assert copy.rank_phrasal(by=measure).equals(db.rank_phrasal(by=measure))
            assert not copy.show("write to")["item"].str.contains("hidden").any()

    contents = everything_in(path)
    assert "zqx" not in contents and "867-5309" not in contents


def test_removing_gives_the_space_back_and_keeps_the_users_things(library_copy):
    library_copy.chmod(0o640)
    with pvduck.open(library_copy, write=True) as db:
        db.sql("create schema mine; create view mine.pairs as from contingency")
        db.sql("create table keyed (id integer primary key); insert into keyed values (7)")
        before = library_copy.stat().st_size
        db.remove("sample", delete_documents=True)

        assert db.sql("from keyed, notes, mine.pairs where corpus = 'all'").height == 2
    assert library_copy.stat().st_size < before
    assert library_copy.stat().st_mode & 0o777 == 0o640
    assert "lighthouse" not in everything_in(library_copy)


def test_an_erasure_that_was_cut_short_is_finished_by_the_next_writer(library_copy, monkeypatch):
    with monkeypatch.context() as patch, pvduck.open(library_copy, write=True) as db:
        patch.setattr("pvduck.storage.opening.rewrite", lambda *_: None)
        db.remove("private", delete_documents=True)
    assert "zqx" in everything_in(library_copy)
    pvduck.open(library_copy, write=True).close()
    assert "zqx" not in everything_in(library_copy)
