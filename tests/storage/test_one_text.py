"""A text counts once, in every corpus that it was loaded into. The texts are model-written."""

import gzip
import re
import shutil
import zipfile

import pytest

import pvduck
from pvduck import InputError


def text(word, sentences=3):
    """Tagged sentences that share no run of three words with those of another `word`."""
    return "".join(
        f"{word}s/NNS looked/VBD at/IN {word}{n}/NN and/CC {word}ly/RB gave/VBD up/RP "
        f"{word}ish/JJ plans/NNS ./.\n"
        for n in range(sentences)
    )


def conllu(*documents):
    """Each document is its tagged text, after an optional name and attributes."""
    lines = []
    for document in documents:
        *marks, tagged = document if isinstance(document, tuple) else (document,)
        lines += [f"# {mark}" for mark in marks]
        for sentence in tagged.splitlines():
            for number, token in enumerate(sentence.split(), 1):
                form, tag = token.rsplit("/", 1)
                lines.append(f"{number}\t{form}\t_\t_\t{tag}\t_\t_\t_\t_\t_")
            lines.append("")
    return "\n".join(lines) + "\n"


YES, NO, GO = "Yes/UH ./.\n", "No/UH ./.\n", "Go/VB on/RP ./.\n"
SIZE = 33  # tokens of text()


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, newline="")
        return tmp_path / name

    return write_file


@pytest.fixture
def db(new_database):
    return new_database()


def sizes(db):
    return dict(db.info().select("corpus", "tokens").rows())


def first_words(db, corpus="all"):
    query = (
        "select form from documents join tokens on token_id = first_token "
        "where documents.document_id in (select document_id from corpus_documents "
        "where corpus = $corpus) order by form"
    )
    return db.sql(query, corpus=corpus)["form"].to_list()


def uses(db):
    query = (
        "select use_id, string_agg(form, '' order by tokens.token_id) from entry_uses('all', "
        "['look at', 'give up']) as uses join tokens on tokens.token_id between uses.token_id - 1 "
        "and partner_id + 1 group by use_id"
    )
    return dict(db.sql(query).rows())


def test_copies_in_other_forms_count_once(db, write, tmp_path):
    original = write("texts/a.pos", text("cat"))
    write("texts/crlf.pos", text("cat").replace("\n", "\r\n"))
    (tmp_path / "texts/packed.gz").write_bytes(gzip.compress(original.read_bytes()))
    write("texts/z.conllu", conllu(text("cat").replace("catish/JJ", "cat/NN -/HYPH ish/JJ")))

    summary = db.load(tmp_path / "texts")

    assert sizes(db) == {"texts": SIZE, "all": SIZE}
    assert [name for name, _ in summary.skipped] == ["crlf.pos", "packed.gz", "z.conllu"]
    assert summary.other_annotation == {"z.conllu": "a.pos"}
    assert db.load(tmp_path / "texts").documents == 0


def test_the_treebanks_trees_and_tags_are_one_text(db, reference_data):
    folder = reference_data / "formats"
    db.load(folder / "penn-trees", corpus="trees")
    before = sizes(db)["all"]

    summary = db.load(folder / "penn-tagged", corpus="tagged")

    assert (summary.documents, summary.joined, sizes(db)["all"]) == (0, 9, before)
    assert summary.other_annotation["wsj_0003.pos"] == "wsj_0003.mrg"


@pytest.mark.slow
def test_replace_takes_the_new_annotation_and_keeps_the_use_ids(db, write, run):
    db.load(write("old.conllu", conllu(("newdoc id = x", "genre = news", text("cat")))))
    db.subcorpus("news", {"genre": "news"})
    before = uses(db)
    new = write("new.pos", text("cat").replace("cats/NNS", "cat/NN s/POS"))
    db.close()

    assert "new.pos: kept that of old.conllu" in run("load", db.path, new).stderr
    assert "in place of the old one:\n  new.pos" in run("load", db.path, new, "--replace").stderr
    with pvduck.open(db.path) as db:
        assert sizes(db) == dict.fromkeys(["new", "news", "old", "all"], SIZE + 3)
        assert db.attributes()["value"].to_list() == ["news"]
        assert uses(db).keys() == before.keys() and len(before) == 6


@pytest.mark.slow
@pytest.mark.parametrize("is_marked", [True, False], ids=["with newdoc", "without"])
@pytest.mark.parametrize("order", ["together", "parts first", "joined first"])
def test_a_joined_file_counts_as_its_parts(db, write, tmp_path, order, is_marked):
    texts = {"a": text("cat"), "b": YES, "c": text("dog"), "d": YES}
    parts = {k: conllu((f"newdoc id = {k}", t) if is_marked else t) for k, t in texts.items()}
    paths = [write(f"texts/{name}.conllu", content) for name, content in parts.items()]
    joined = write("texts/whole.conllu", "".join(parts.values()))
    first, second = {
        "together": ([*paths, joined], [joined]),
        "parts first": (paths, [joined]),
        "joined first": ([joined], paths),
    }[order]

    db.load(first, corpus="first")
    before = uses(db)
    db.load(second, corpus="second")

    assert sizes(db) == dict.fromkeys(["first", "second", "all"], 2 * SIZE + 4)
    assert first_words(db) == ["Yes", "Yes", "cats", "dogs"]
    assert uses(db) == before


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["zip", "moved"])
@pytest.mark.parametrize("edited", [text("dog", 4), text("eel")], ids=["longer", "rewritten"])
def test_an_edited_file_replaces_its_version_from_elsewhere(db, write, tmp_path, origin, edited):
    for name, content in {"a": text("cat"), "b": text("dog"), "c": YES}.items():
        write(f"old/{name}.pos", content)
    if origin == "zip":
        db.load(shutil.make_archive(tmp_path / "a", "zip", tmp_path, "old"), corpus="mine")
    else:
        db.load(tmp_path / "old", corpus="mine")
    (tmp_path / "old").rename(tmp_path / "new")
    write("new/b.pos", edited)

    if "dog" in edited:
        with pytest.raises(InputError, match="--replace"):
            db.load(tmp_path / "new", corpus="mine")
    summary = db.load(tmp_path / "new", corpus="mine", replace=True)

    assert (summary.replaced, summary.deleted) == (1, 1)
    assert sizes(db) == dict.fromkeys(["mine", "all"], SIZE + 2 + len(edited.split()))


def test_replace_leaves_another_text_of_the_same_name(db, write, tmp_path):
    for year, words in (("2019", ("cat", "dog")), ("2020", ("eel", "fox"))):
        for number, word in enumerate(words):
            write(f"{year}/{number}.pos", text(word))
        db.load(tmp_path / year, corpus="news", replace=True)
        shutil.rmtree(tmp_path / year)

    assert first_words(db) == ["cats", "dogs", "eels", "foxs"]


@pytest.mark.parametrize("replace", [False, True])
def test_a_file_that_moved_and_grew_leaves_no_old_version(db, write, tmp_path, replace):
    rows = [("newdoc", text(word)) for word in ("cat", "dog")]
    write("old/a.conllu", conllu(rows[0])), write("old/b.pos", text("eel"))
    db.load(tmp_path / "old", corpus="mine")
    folder = (tmp_path / "old").rename(tmp_path / "new")
    grown = write("new/a.conllu", conllu(*rows))
    db.load(folder, corpus="mine", replace=replace)
    grown.unlink()
    db.load(folder, prune=True)

    assert first_words(db) == ["eels"]


def test_a_moved_file_is_watched_in_its_new_place(db, write):
    db.load(old := write("a.pos", text("cat")))
    assert db.load(old.rename(old.with_name("b.pos"))).already_loaded == ["b.pos"]
    with pytest.raises(InputError, match="has changed"):
        db.load(write("b.pos", text("dog")))


def test_a_file_that_changes_into_a_known_one_is_noticed(db, write):
    db.load([write("a.pos", text("cat")), write("b.pos", text("dog"))], corpus="mine")
    db.load(write("a.pos", text("dog")), replace=True)

    assert sizes(db) == {"mine": SIZE, "all": SIZE}


@pytest.mark.slow
def test_a_shared_file_is_in_both_corpora_and_outlives_one(db, write, tmp_path):
    write("a/secret.pos", text("cat")), write("a/x.pos", text("dog"))
    write("b/shared.pos", text("cat")), write("b/y.pos", text("eel"))
    db.load(tmp_path / "a"), db.load(tmp_path / "b")
    assert sizes(db) == {"a": 2 * SIZE, "b": 2 * SIZE, "all": 3 * SIZE}

    db.report(tmp_path / "b.html", corpus="b")
    assert "shared.pos" in (page := (tmp_path / "b.html").read_text()) and "secret" not in page
    assert b"secret" not in db.snapshot(tmp_path / "b.duckdb", corpus="b").path.read_bytes()
    db.remove("a", delete_documents=True)
    assert first_words(db, "b") == first_words(db) == ["cats", "eels"]
    assert db.sql("select document from documents order by 1").rows() == [
        ("shared.pos",),
        ("y.pos",),
    ]


@pytest.mark.slow
def test_a_shared_text_leaves_the_attributes_of_another_corpus_behind(db, write, tmp_path):
    marked = write("a.conllu", conllu(("newdoc", "owner = zqxkim", "genre = news", text("cat"))))
    db.load(marked, metadata=write("zqxtable.csv", "file,genre\na,verse\n"))
    db.load(write("b.pos", text("cat")), metadata=write("own.csv", "file,genre\nb,drama\n"))

    assert b"zqx" not in db.snapshot(tmp_path / "b.duckdb", corpus="b").path.read_bytes()
    db.remove("a")
    assert db.attributes()["value"].to_list() == ["drama"]
    assert db.sql("select parse_filename(location) from pv_data.metadata_files").item() == "own.csv"


def test_replace_counts_only_the_files_that_changed(db, write):
    paths = [write("a.conllu", conllu(text("cat"))), write("b.pos", text("cat"))]
    db.load(paths, corpus="mine")
    summary = db.load(paths, corpus="mine", replace=True)

    assert (summary.replaced, summary.already_loaded) == (0, ["a.conllu", "b.pos"])


@pytest.mark.slow
def test_short_texts_that_people_repeat_all_count(db, write, tmp_path):
    for question, word in (("q1", "cat"), ("q2", "dog")):
        write(f"{question}/1.pos", YES), write(f"{question}/2.pos", YES)
        write(f"{question}/3.pos", text(word))
        rows = [("newdoc id = 1", YES), ("newdoc id = 2", YES), ("newdoc id = 3", text(word * 2))]
        write(f"{question}/rows.conllu", conllu(*rows))
        db.load(tmp_path / question)
    assert first_words(db).count("Yes") == 8

    write("q1/0.pos", YES)
    db.load(tmp_path / "q1")
    assert first_words(db).count("Yes") == 9
    for path in shutil.copytree(tmp_path / "q1", tmp_path / "copy").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    db.load(tmp_path / "copy")
    db.load(db.snapshot(tmp_path / "again.duckdb").path)
    assert (first_words(db).count("Yes"), sizes(db)["copy"]) == (9, sizes(db)["q1"])


@pytest.mark.parametrize("replace", [False, True])
def test_another_folder_of_answers_is_no_moved_one(db, write, tmp_path, replace):
    for question, answers in {"q1": [YES, text("cat"), NO], "q2": [YES, text("dog"), YES]}.items():
        for number, answer in enumerate(answers):
            write(f"{question}/{number}.pos", answer)
        db.load(tmp_path / question, corpus="survey", replace=replace)
        shutil.rmtree(tmp_path / question)

    assert first_words(db) == ["No", "Yes", "Yes", "Yes", "cats", "dogs"]


def test_a_moved_folder_of_answers_counts_once(db, write, tmp_path):
    for number, answer in enumerate([YES, YES, NO, GO]):
        write(f"a/{number}.pos", answer)
    db.load(tmp_path / "a")
    assert db.load((tmp_path / "a").rename(tmp_path / "b")).documents == 0
    (tmp_path / "b").rename(tmp_path / "c")
    write("c/0.pos", NO)
    db.load(tmp_path / "c", corpus="a", replace=True)

    assert first_words(db, "a") == first_words(db) == ["Go", "No", "No", "Yes"]


def test_an_answer_beside_an_edited_text_counts_once_when_unzipped(db, write, tmp_path):
    write("texts/a.pos", text("cat")), write("texts/b.pos", YES)
    db.load(shutil.make_archive(tmp_path / "texts", "zip", tmp_path / "texts"))
    write("texts/a.pos", text("cat", 4))
    db.load(tmp_path / "texts", replace=True)

    assert first_words(db) == ["Yes", "cats"]


def test_equal_answers_in_a_folder_for_each_person_all_count(db, write, tmp_path):
    for count, people in ((2, ["kim", "lee"]), (3, ["ann"])):
        for person in people:
            write(f"survey/{person}/1.pos", YES), write(f"survey/{person}/2.pos", GO)
        db.load(tmp_path / "survey")

        assert first_words(db) == ["Go"] * count + ["Yes"] * count


def test_a_new_file_does_not_replace_its_namesake_in_another_subfolder(db, write, tmp_path):
    write("news/2019/c.pos", text("cat"))
    write("news/2020/a.pos", text("dog")), write("news/2020/b.pos", text("eel"))
    db.load(tmp_path / "news")
    write("news/2020/c.pos", text("fox"))
    db.load(tmp_path / "news/2020", corpus="news", replace=True)

    assert first_words(db) == ["cats", "dogs", "eels", "foxs"]


def test_the_only_file_is_emptied_and_pruned(db, write):
    db.load(write("texts/a.pos", text("cat")).parent)
    folder = write("texts/a.pos", "").parent

    assert db.load(folder).missing == ["a.pos"]
    assert db.load(folder, prune=True).deleted == 1
    assert first_words(db) == []


def test_a_long_text_that_a_file_repeats_is_named(db, write):
    rows = [(f"newdoc id = {name}", text("cat")) for name in "xy"]

    assert db.load(write("a.conllu", conllu(*rows))).repeated == [("y", "x")]
    assert sizes(db)["all"] == SIZE


@pytest.mark.slow
def test_files_that_are_gone_or_empty_are_named_and_pruned(db, write, tmp_path, run):
    for word in ("cat", "dog", "eel", "fox"):
        write(f"texts/{word}.pos", text(word))
    db.load(tmp_path / "texts")
    db.close()
    (tmp_path / "texts/cat.pos").unlink()
    write("texts/dog.pos", "\n")
    (tmp_path / "texts/eel.pos").rename(tmp_path / "texts/renamed.pos")

    said = run("load", db.path, tmp_path / "texts").stderr
    assert re.search(r"still counted .*--prune.*\n  cat.pos\n  dog.pos\n$", said)
    assert "Deleted 2 documents" in run("load", db.path, tmp_path / "texts", "--prune").stderr
    with pvduck.open(db.path) as db:
        assert first_words(db) == ["eels", "foxs"]


def test_a_member_that_left_an_archive_is_named(db, tmp_path):
    for words in (("cat", "dog"), ("cat",)):
        with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
            for word in words:
                archive.writestr(f"{word}.pos", text(word))
        summary = db.load(tmp_path / "a.zip")
    assert summary.missing == ["dog.pos"]


@pytest.mark.slow
@pytest.mark.parametrize("fiction", [text("dog"), YES], ids=["long", "short"])
@pytest.mark.parametrize("has_ids", [False, True])
def test_attributes_and_subcorpora_follow_the_text(db, write, fiction, has_ids):
    def rows(*given):
        marks = (f"newdoc id = {n}" if has_ids else "newdoc" for n in range(len(given)))
        documents = [(mark, f"genre = {g}", t) for mark, (g, t) in zip(marks, given, strict=True)]
        return write("rows.conllu", conllu(*documents))

    db.load(rows(("news", text("cat")), ("fiction", fiction)))
    db.subcorpus("fiction", {"genre": "fiction"})
    query = (
        "select document_id, value from corpus_documents join document_attributes "
        "using (document_id) where corpus = 'fiction'"
    )
    before = db.sql(query).rows()

    db.load(rows(("verse", YES), ("news", text("cat")), ("fiction", fiction)), replace=True)

    assert db.sql(query).rows() == before
    assert sorted(db.attributes()["value"]) == ["fiction", "news", "verse"]


def test_a_text_that_leaves_one_file_keeps_the_attributes_of_another(db, write):
    cat, dog = (("newdoc", f"genre = {word}", text(word)) for word in ("cat", "dog"))
    db.load([write("a.conllu", conllu(cat, dog)), write("b.conllu", conllu(dog))], corpus="mine")
    db.load(write("a.conllu", conllu(("newdoc", text("cat")))), replace=True)

    assert db.attributes()["value"].to_list() == ["dog"]


def test_a_corrected_row_keeps_its_subcorpus_wherever_it_moves(db, write):
    def rows(*texts):
        return write("rows.conllu", conllu(*(("newdoc", one) for one in texts)))

    db.load(rows(text("cat"), text("dog")))
    db.subcorpus("picked", {"document": "rows.conllu#2"})
    db.load(rows(text("eel"), text("cat"), text("dog").replace("dog1", "pup")), replace=True)

    assert first_words(db, "picked") == ["dogs"]


def test_a_metadata_key_names_one_file(db, write, tmp_path):
    for name, word in {"ch1": "cat", "ch1.2": "dog", "ch1.b": "eel", "ch2.txt": "fox"}.items():
        write(f"book/{name}.conllu", conllu(text(word)))
    table = write("meta.csv", "file,genre\nch1,news\nch2,verse\n")

    assert db.load(tmp_path / "book", metadata=table).without_metadata == 2
    query = "select document from documents semi join document_attributes using (document_id)"
    assert sorted(db.sql(query)["document"]) == ["ch1.conllu", "ch2.txt.conllu"]
    with pytest.raises(pvduck.UsageError, match="was loaded into"):
        db.snapshot(table, force=True)


@pytest.mark.slow
def test_no_id_is_given_to_other_words(db, write, new_database, tmp_path):
    db.load(kept := write("a.pos", text("cat"))), db.load(write("b.pos", text("dog")))
    db.sql("create table labels as select token_id, document_id, form from tokens")
    before = uses(db)

    db.remove("b", delete_documents=True)
    db.load(write("c.pos", text("eel")))

    for column in ("token_id", "document_id"):
        joined = f"select distinct document from tokens semi join labels using ({column})"
        assert db.sql(joined).rows() == [("a.pos",)]
    other = new_database()
    other.load(write("d.pos", text("fox"))), other.load(kept)
    other.load(db.snapshot(tmp_path / "out.duckdb").path)
    for now in (uses(db), uses(other)):
        assert {key: now[key] for key in now.keys() & before} == {
            key: words for key, words in before.items() if "cat" in words
        }
    assert set(db.examples("give up")["use_id"]) < uses(db).keys()


def test_a_run_that_is_killed_before_it_sweeps_shows_no_copy(db, write, monkeypatch, new_database):
    monkeypatch.setattr("pvduck.storage.loading.load.sweep", lambda connection: None)
    db.load([write("a.pos", text("cat")), write("b.conllu", conllu(text("cat")))], corpus="all")

    assert db.sql("from pv_data.token_codes").height == 2 * SIZE
    assert db.sql("from tokens").height == sizes(db)["all"] == SIZE
    assert db.sql("from chunks").height == db.sql("select chunks from corpus_sizes").item()
    db.close()
    assert new_database().load(db.path).tokens == SIZE
