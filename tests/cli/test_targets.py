"""Where an output may go, and what a report gives away."""

import shutil
import zipfile

import pytest

import pvduck
from pvduck import UsageError

TEXT = "Kim/NNP relied/VBD on/IN {}/NN ./.\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A database of two corpora, one from a file and one from an archive."""
    folder = tmp_path_factory.mktemp("loaded")
    (folder / "open.txt").write_text(TEXT.format("luck") * 3)
    with zipfile.ZipFile(folder / "packed.zip", "w") as archive:
        archive.writestr("inner/diary.txt", TEXT.format("help") * 3)
    with pvduck.open(folder / "a.duckdb", write=True) as db:
        db.load(folder / "open.txt", corpus="pub", format="tagged")
        db.load(folder / "packed.zip", corpus="secret", format="tagged")
        db.subcorpus("hidden", {"corpus": "secret"})
        db.subcorpus("part", {"corpus": ["pub", "secret"], "source": "open.txt"})
    return folder


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "info DB",
        "rank prepositional DB",
        "rank phrasal DB",
        "show DB rely",
        "examples DB rely",
        "neighbours DB rely",
        "compare DB pub secret",
        "sample DB",
        "export DB --top 0",
        "evaluate prepositional DB",
        "evaluate phrasal DB ratings.tsv",
        "sql DB select(1)",
        "report DB",
    ],
)
def test_no_command_replaces_a_loaded_file(run, folder, command):
    done = run(*command.replace("DB", "a.duckdb").split(), "-o", "open.txt", code=2, cwd=folder)

    assert "was loaded into" in done.stderr
    assert (folder / "open.txt").read_text() == TEXT.format("luck") * 3


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
@pytest.mark.parametrize("name", ["open.txt", "packed.zip", "a.duckdb"])
def test_no_method_replaces_one_under_another_name(folder, tmp_path, link, name):
    for suffix in ("html", "png", "duckdb"):
        getattr(tmp_path / f"other.{suffix}", link)(folder / name)
    with pvduck.open(folder / "a.duckdb") as db:
        for write in (
            lambda: db.report(tmp_path / "other.html"),
            lambda: db.evaluate_prepositional(plot=tmp_path / "other.png"),
            lambda: db.evaluate_phrasal("ratings.tsv", plot=tmp_path / "other.png"),
            lambda: db.snapshot(tmp_path / "other.duckdb", force=True),
        ):
            with pytest.raises(UsageError, match=r"was loaded into|is the database"):
                write()


def test_the_log_and_the_inputs_are_kept_and_an_old_output_is_not(folder, tmp_path):
    gold = shutil.copy(folder / "open.txt", tmp_path / "gold.txt")
    with pvduck.open(folder / "a.duckdb") as db:
        with pytest.raises(UsageError, match="one of its files"):
            db.report(folder / "a.duckdb.wal")
        with pytest.raises(UsageError, match="is an input"):
            db.report(gold, gold=gold)
        db.report(gold)

    assert "<!doctype html>" in gold.read_text("utf-8")


@pytest.mark.parametrize(
    "command",
    [
        "report a.duckdb -o r.pdf",
        "sql a.duckdb select(1) -o x.conllu",
        "sql a.duckdb select(1) --format csv -o x.xlsx",
        "export a.duckdb --top 0 -o x.conllu",
        "snapshot a.duckdb x.csv",
    ],
)
def test_a_suffix_that_a_command_does_not_write_is_refused(run, folder, command):
    assert "End the name in" in run(*command.split(), code=2, cwd=folder).stderr
    assert not (folder / command.split()[-1]).exists()


@pytest.mark.parametrize("corpus", ["pub", "part"])
def test_a_report_has_nothing_of_other_corpora(folder, tmp_path, corpus):
    with pvduck.open(folder / "a.duckdb") as db:
        db.report(tmp_path / "r.html", corpus=corpus, examples=0)
        checksums = dict(db.sql("select source = 'open.txt', checksum from sources").rows())
    page = (tmp_path / "r.html").read_text("utf-8")

    assert "open.txt" in page and checksums[True] in page
    assert [one for one in ("secret", ">hidden<", "diary", checksums[False]) if one in page] == []
