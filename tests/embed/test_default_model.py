"""These download the default model, unless it is in the cache of Hugging Face."""

import csv
import io
import os
import shutil

import openpyxl
import pytest

import pvduck

pytest.importorskip("transformers", reason="needs the extra embed")


@pytest.fixture(scope="module")
def path(sample_path, tmp_path_factory, run):
    copy = shutil.copy(sample_path, tmp_path_factory.mktemp("default") / "read.duckdb")
    assert "gives senses only" not in run("embed", copy).stderr
    return copy


@pytest.fixture
def db(path):
    with pvduck.open(path) as opened:
        yield opened


def test_idioms_are_near_0_and_literal_verbs_near_10(db):
    scores = {f"{v} {p}": s for v, p, s in db.rank_phrasal()["verb", "particle", "score"].rows()}

    assert max(scores["carry out"], scores["give up"]) < 3
    assert min(scores["climb down"], scores["walk away"]) > 8


def test_a_ranking_says_whether_it_has_context(path, sample_path, run):
    for kind in ("prepositional", "phrasal"):
        before, after = (run("rank", kind, one, "--format", "csv") for one in (sample_path, path))
        assert before.stderr.count("pvduck embed") == 1
        assert "pvduck embed" not in after.stderr
        assert {row["read"] for row in csv.DictReader(io.StringIO(before.stdout))} == {"0"}
        assert "0" not in {row["read"] for row in csv.DictReader(io.StringIO(after.stdout))}


def test_a_car_and_soil_break_down_differently(db, path, run):
    uses = db.examples("break down").drop_nulls("sense")

    def senses_with(words):
        return set(uses.filter(uses["sentence"].str.contains(words))["sense"])

    assert senses_with(r"\b(car|train|lorry)\b") and senses_with("soil|carbon")
    assert senses_with(r"\b(car|train|lorry)\b").isdisjoint(senses_with("soil|carbon"))
    assert "car" in run("senses", path, "broke", "down").stdout.splitlines()[0]


def test_a_label_starts_with_a_verb_that_means_the_same(db):
    assert db.senses("take off")["label"][0].startswith("remove")


def test_a_rerun_needs_no_model(path, run, tmp_path):
    copy = shutil.copy(path, tmp_path / "copy.duckdb")
    done = run("embed", copy, env=os.environ | {"HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"})
    assert done.stderr.startswith("Read 0 uses")


def test_the_teachers_list_is_a_spreadsheet(path, run, tmp_path):
    run("export", path, "--teaching", "--top", "5", "-o", tmp_path / "list.xlsx")
    header, *rows = openpyxl.load_workbook(tmp_path / "list.xlsx").active.values
    rows = [dict(zip(header, row, strict=True)) for row in rows]

    assert {row["rank"] for row in rows} == {1, 2, 3, 4, 5}
    assert "carry out" in {row["entry"] for row in rows}
    assert all(row["share"] >= 0.1 and row["example"] for row in rows)
