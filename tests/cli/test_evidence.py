import csv
import io
import json
import os
import subprocess
import sys

import openpyxl
import pexpect
import polars as pl
import pytest

import pvduck
from pvduck.output.write import write

NARROW = {**os.environ, "COLUMNS": "80"}
HOSTILE = "=1+1 we relied on [red] <script> ' \x1b[2J"


def test_show_fits_80_columns_and_has_every_part(run, sample_path):
    text = run("show", sample_path, "referred to", env=NARROW).stdout

    assert text.startswith("refer to")
    assert max(map(len, text.splitlines())) <= 80
    for part in ("per million", "DP", "V P NP", "Selection", "█", "Subjects", "Objects", "[refer"):
        assert part in text


def test_only_the_terminal_cuts_examples_short(run, sample_path, sample):
    uses = len(sample.examples("be"))

    shown = run("examples", sample_path, "be", env=NARROW)
    rows = json.loads(run("examples", sample_path, "be", "--format", "json").stdout)

    assert len(shown.stdout.splitlines()) == 25 and f"25 of {uses} uses" in shown.stderr
    assert len(rows) == uses and {"document", "sentence"} <= rows[0].keys()


def test_registers_are_made_listed_and_compared(run, sample_copy):
    run("subcorpus", sample_copy, "a", "--where", "genre=news", "--where", "genre = academic")
    run("subcorpus", sample_copy, "b", "--where", "genre", code=2)

    compared = run("compare", sample_copy, "a", "all", "--min-llr", "0", env=NARROW)

    assert "refer to NP" in compared.stdout
    assert "share 10 documents" in compared.stderr and "No room" not in compared.stderr
    assert "fiction (5), news (5)" in run("info", sample_copy).stdout


@pytest.mark.slow
def test_remove_asks_before_it_deletes(run, sample_copy):
    def answer(key):
        arguments = ["-m", "pvduck", "remove", str(sample_copy), "sample"]
        child = pexpect.spawn(sys.executable, arguments, timeout=60)
        child.expect("(?s)deletes 20 documents.*Go ahead")
        child.sendline(key)
        child.expect(pexpect.EOF)
        with pvduck.open(sample_copy) as db:
            return child.wait(), db.info()["documents"][-1]

    assert "--yes" in run("remove", sample_copy, "sample", code=1, input="y\n").stderr
    assert answer("") == (1, 20)
    assert answer("y") == (0, 0)


@pytest.mark.slow
def test_corpus_text_stays_text(run, new_database, tmp_path):
    tags = ["SYM", "PRP", "VBD", "IN", "NN", "SYM", "POS", "SYM"]
    db = new_database()
    db.load_frame(pl.DataFrame({"form": HOSTILE.split(), "tag": tags}), corpus="odd")
    for name in ("out.parquet", "out.xlsx", "out.tsv"):
        write(db.examples("rely on"), path=tmp_path / name)
    db.close()

    def examples(*options):
        return run("examples", db.path, "rely on", *options).stdout

    for text in (examples(), run("show", db.path, "rely on").stdout):
        assert "\x1b" not in text and "[red] <script> '" in text
    assert list(csv.reader(io.StringIO(examples("--format", "csv"))))[1][1].startswith("'=1+1")
    assert HOSTILE in (tmp_path / "out.tsv").read_text("utf-8")
    assert pl.read_parquet(tmp_path / "out.parquet")["sentence"].item() == HOSTILE
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["B2"].data_type == "s"


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [["show", "look for"], ["examples", "look for"], ["compare", "sample", "all"]]
)
def test_terminal_output_needs_no_heavy_library(sample_path, command):
    python = [sys.executable, "-X", "importtime", "-m", "pvduck"]
    done = subprocess.run(
        [*python, command[0], sample_path, *command[1:]], capture_output=True, text=True, check=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    assert "duckdb" in imported
    assert not imported & {"polars", "numpy", "scipy"}
