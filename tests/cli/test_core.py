import csv
import io
import json
import subprocess
import sys

import pytest
from scipy.stats import spearmanr

import pvduck


@pytest.mark.slow
def test_load_then_rank(run, tmp_path, sample_file):
    database = tmp_path / "new.duckdb"

    assert "13,004 tokens" in run("load", database, sample_file).stderr
    assert "Nothing changed" in run("load", database, sample_file).stderr
    first = json.loads(run("rank", "prepositional", database, "--format", "json").stdout)[0]
    assert list(first)[:5] == ["rank", "verb", "preposition", "score", "frequency"]


def test_a_failed_first_load_leaves_no_file(run, tmp_path):
    (tmp_path / "bad.conllu").write_text("1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n2\tshort\n")

    message = run("load", tmp_path / "new.duckdb", tmp_path / "bad.conllu", code=1).stderr

    assert "bad.conllu:2" in message
    assert "Nothing was loaded" in message
    assert [path.name for path in tmp_path.iterdir()] == ["bad.conllu"]


def test_unknown_names_are_refused_with_the_choices(run, sample_path):
    assert "dice" in run("rank", "prepositional", sample_path, "--by", "dise", code=2).stderr
    assert "sample" in run("rank", "phrasal", sample_path, "--corpus", "news", code=1).stderr
    assert "climb down" in run("neighbours", sample_path, "clim down", code=1).stderr


def test_an_output_never_replaces_an_input(run, sample_copy):
    before = sample_copy.read_bytes()

    run("info", sample_copy, "-o", sample_copy, code=2)

    assert sample_copy.read_bytes() == before


@pytest.mark.slow
def test_evaluate_prepositional_has_every_method_and_corpus(run, sample_path, tmp_path):
    gold, plot = tmp_path / "gold.txt", tmp_path / "curves.png"
    gold.write_text("look for\nlook at\ntalk to\n")
    command = "evaluate", "prepositional", sample_path, gold, "--baldwin-grid"

    rows = json.loads(run(*command, "--format", "json", "--plot", plot).stdout)

    assert {row["corpus"] for row in rows} == {"sample", "all", "rank_sum"}
    f = {row["method"]: row["f"] for row in rows if row["corpus"] == "all"}
    assert len(f) == 16
    assert f["random"] < f["selection"] <= f["perfect"] == 1
    assert plot.read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_a_filled_in_rating_sheet_is_read_back(run, sample_path, tmp_path):
    sheet = run("sample", sample_path, "--min-frequency", "5", "--size", "12", "--format", "csv")
    header, *rows = csv.reader(io.StringIO(sheet.stdout))
    filled = [[*row[:4], *[str(int(row[2]) // 3)] * 3] for row in rows]
    path = tmp_path / "sheet.csv"
    path.write_text("\n".join(map(",".join, [header, *filled])))

    [agreement] = json.loads(run("evaluate", "agreement", path, "--format", "json").stdout)
    scores = json.loads(run("evaluate", "phrasal", sample_path, path, "--format", "json").stdout)

    assert (agreement["items"], agreement["judges"], agreement["w"]) == (12, 3, 1)
    with pvduck.open(sample_path) as db:
        counts = db.sql("select verb, particle, uses from verb_counts where corpus = 'all'").rows()
    uses = {(verb, particle): number for verb, particle, number in counts}
    expected = spearmanr([uses[row[0], row[1]] for row in filled], [int(row[4]) for row in filled])
    rho = next(row["rho"] for row in scores if row["measure"] == "phrasal_frequency")
    assert rho == pytest.approx(expected.statistic)


def test_neighbours_side_by_side(run, sample_path):
    done = run("neighbours", sample_path, "climb down", "--against", "walk", "--format", "json")

    rows = json.loads(done.stdout)
    others = {row["other_neighbour"] for row in rows}
    assert all(
        (row["shared"] == "both") == (row["neighbour"] in others)
        for row in rows
        if row["neighbour"]
    )
    assert "(subject)" in done.stderr


def test_reading_commands_import_no_heavy_library(sample_path):
    command = [sys.executable, "-X", "importtime", "-m", "pvduck", "rank", "phrasal", sample_path]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()

    assert not {"polars", "numpy", "scipy"} & set(imports)
