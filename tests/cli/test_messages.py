"""What a newcomer types, and what comes back."""

import shutil

import pytest


def test_a_suffix_of_another_format_is_refused_and_a_written_file_confirmed(
    run, sample_path, tmp_path
):
    assert ".xlsx" in run("info", sample_path, "-o", tmp_path / "a.xls", code=2).stderr
    assert not (tmp_path / "a.xls").exists()
    assert "Wrote" in run("info", sample_path, "-o", tmp_path / "a.txt").stderr


def test_the_database_comes_first(run, sample_path, tmp_path):
    gold = tmp_path / "gold.tsv"
    gold.write_text("look\tfor\n")

    for command in (["show", "look for"], ["evaluate", "prepositional", gold]):
        message = run(*command, sample_path, code=1).stderr
        assert "comes first" in message and "pvduck load" not in message


def test_a_quoted_tilde_is_the_home_folder(run, sample_copy, monkeypatch):
    monkeypatch.setenv("HOME", str(sample_copy.parent))
    monkeypatch.setenv("USERPROFILE", str(sample_copy.parent))
    sample_copy.with_name("verbs.txt").write_text("look\n")

    run("subcorpus", "~/sample.duckdb", "news", "--where", "genre=news")
    run("rank", "prepositional", "~/sample.duckdb", "--verbs", "~/verbs.txt", "-o", "~/a.csv")

    assert ",look,at," in sample_copy.with_name("a.csv").read_text()


def test_a_database_beside_the_name_is_suggested(run, sample_copy):
    assert f"mean {sample_copy}?" in run("info", sample_copy.with_suffix(""), code=1).stderr


@pytest.mark.parametrize("command", ["rank", "evaluate"])
def test_a_missing_subcommand_is_named(run, command):
    assert "phrasal" in run(command, "my.duckdb", code=2).stderr


def test_a_verb_needs_no_quotes(run, sample_path):
    assert run("show", sample_path, "look", "for").stdout.startswith("look for")
    assert " - " in run("neighbours", sample_path, "climb", "down", "--against", "say").stdout


@pytest.mark.slow
def test_the_metadata_table_is_not_called_skipped(run, sample_file, tmp_path):
    folder = tmp_path / "texts"
    folder.mkdir()
    shutil.copy(sample_file, folder)
    (folder / "about.csv").write_text("file,year\nsample.conllu,2020\n")
    (folder / "README").write_text("About the texts.")

    done = run("load", tmp_path / "a.duckdb", folder, "--metadata", folder / "about.csv")

    assert "README" in done.stderr and "about.csv" not in done.stderr


def test_an_empty_ranking_says_what_to_do(run, sample_path):
    done = run("rank", "phrasal", sample_path, "--min-frequency", 9999)

    assert "Lower --min-frequency" in done.stderr and not done.stdout


@pytest.mark.slow
def test_the_terminal_leaves_out_columns_that_say_nothing(run, sample_path, tmp_path):
    listed = tmp_path / "list.txt"
    listed.write_text("look for\nlook at\n")

    ranking = run("rank", "prepositional", sample_path, "--known", listed, "--hide-known").stdout
    scores = run("evaluate", "prepositional", sample_path, listed).stdout

    assert "known" not in ranking.splitlines()[0]
    assert scores.splitlines()[0].split() == ["method", "(Z/F)", "sample"]


def test_help_is_whole_and_free_of_python(run):
    assert "..." not in run("--help").stdout.partition("Commands:")[2]
    usage = run("load", "--help").stdout
    assert "[OPTIONS] DB PATH...\n" in usage and "<list" not in usage


@pytest.mark.slow
def test_a_load_names_the_text_that_it_leaves_out(run, sample_file, tmp_path):
    folder = tmp_path / "texts"
    folder.mkdir()
    shutil.copy(sample_file, folder)
    (folder / "notes.txt").write_text("Go on.")
    for number in range(40):
        (folder / f".junk{number}").write_text("Go on.")

    lines = run("load", tmp_path / "a.duckdb", folder).stderr.splitlines()

    assert lines[0] == "Left out 1 file that may hold text:" and "notes.txt" in lines[1]
    assert lines[-1] == "Not everything was loaded: see the 1 file left out above."
    assert "junk" not in "".join(lines)
