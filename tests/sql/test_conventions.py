import re
import shutil

import duckdb
import pytest

import pvduck
from docs.generate import FOLDER
from pvduck.storage.schema import FOLDERS, reads, unordered
from pvduck.storage.statements import statement


@pytest.fixture
def fresh(empty_path):
    with pvduck.open(empty_path) as db:
        yield db


def test_every_name_in_main_has_a_comment_and_is_documented(fresh):
    comments = fresh.sql(statement("object_comments")).rows()
    documented = re.findall(r"(?m)^(?:### |\| `)(\w+)", (FOLDER / "sql.md").read_text("utf-8"))

    assert {"contingency", "corpora", "llr", "keyness"} <= dict(comments).keys()
    assert [name for name, comment in comments if not comment or name not in documented] == []


def test_every_column_in_main_has_a_comment(fresh):
    columns = [row for row in fresh.sql(statement("column_comments")).rows() if "." not in row[0]]

    assert ("contingency", "o11") in [column[:2] for column in columns]
    assert [f"{relation}.{name}" for relation, name, comment in columns if not comment] == []


def test_each_file_creates_what_it_is_named_after():
    everything = unordered().values()
    named = {one.path for one in everything if one.short_name == one.path.stem}

    assert {one.path for one in everything} - named == set()


def test_no_folder_reads_a_later_one():
    place = {key: FOLDERS.index(one.path.parent.name) for key, one in unordered().items()}

    assert "frames" in reads("frame_summaries")
    assert [(key, read) for key in place for read in reads(key) if place[read] > place[key]] == []


def test_a_published_method_is_cited_and_reads_the_public_counts(sample_copy):
    with pvduck.open(sample_copy, write=True) as db:
        comments = dict(db.sql(statement("object_comments")).rows())
        for method in db.sql("from methods where method != 'selection'")["method"]:
            assert re.search(r"\(\d{4}\)", comments[f"{method}_scores"]), method

        db.sql(
            "create table mine as from stranded_counts; "
            "update mine set stranded = 99 where verb = 'rely'; "
            "create or replace view stranded_counts as from mine"
        )
        assert db.rank_prepositional(by="stranded").row(0)[1:4] == ("rely", "on", 99)


def test_a_new_method_is_one_macro_and_one_line(sample_copy):
    with pvduck.open(sample_copy, write=True) as db:
        db.sql(
            "create macro length_scores(candidates) as table "
            "select corpus, verb, preposition, length(verb) as score from query_table(candidates);"
            "create table listed as from methods; insert into listed values (15, 'length', '');"
            "create or replace view methods as from listed"
        )
        ranking = db.rank_prepositional(by="length")
    assert ranking["score"][0] == ranking["verb"].str.len_chars().max()


@pytest.mark.parametrize("name", ["data", "cache", "main"])
def test_a_plain_client_reads_a_file_of_any_name(sample_path, tmp_path, name):
    with duckdb.connect(shutil.copy(sample_path, tmp_path / f"{name}.duckdb")) as db:
        assert db.sql("from prepositional_verbs, tokens limit 1").fetchall()
