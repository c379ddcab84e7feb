import os
import shutil
import sys

import openpyxl
import pexpect
import pytest

import pvduck


class Terminal:
    """`review` in a pseudo-terminal of 24 lines by 80 columns."""

    def __init__(self, *arguments):
        command = ["-m", "pvduck", "review", *map(str, arguments)]
        environment = {**os.environ, "TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
        self.child = pexpect.spawn(sys.executable, command, env=environment, encoding="utf-8")
        self.screen = self._next_screen()

    def press(self, key):
        self.child.send(key)
        self.screen = self._next_screen()
        return self.screen

    def leave(self, key="q"):
        self.child.send(key)
        said = self.child.read()
        assert self.child.wait() == 0, said
        return said

    def _next_screen(self):
        self.child.expect_exact("]uit", timeout=60)
        self.child.waitnoecho()  # a key that comes before raw mode is dropped
        return self.child.before


def decisions(path):
    with pvduck.open(path) as db:
        return {verb: decision for verb, *_, decision in db.decisions().rows()}


@pytest.mark.slow
def test_keys_decide_undo_and_resume(sample, sample_copy):
    one, two, three, four = sample.candidates().head(4).rows(named=True)

    terminal = Terminal(sample_copy)
    assert one["entry"] in terminal.screen
    assert f"score {one['score']:.3f}" in terminal.screen
    _, examples = sample.frame_evidence(one["entry"], one["frames"])
    assert examples[0, "document"] in terminal.screen
    terminal.press("u")  # nothing to undo yet
    terminal.press("a")
    assert three["entry"] in terminal.press("a")
    assert two["entry"] in terminal.press("u")
    terminal.press("R")
    terminal.press("s")
    terminal.press("a")
    terminal.press("u")
    assert "Saved: 1 accepted, 1 rejected, 1 skipped." in terminal.leave()

    assert decisions(sample_copy) == {
        one["verb"]: "accept",
        two["verb"]: "reject",
        three["verb"]: "skip",
    }
    terminal = Terminal(sample_copy)
    assert four["entry"] in terminal.screen
    assert "0 accepted" in terminal.leave("\x03")


def test_a_decision_outlives_a_killed_review(sample, sample_copy, tmp_path):
    terminal = Terminal(sample_copy, "--kind", "phrasal")
    terminal.press("a")
    terminal.child.terminate(force=True)

    alone = shutil.copy(sample_copy, tmp_path / "without-its-log.duckdb")
    assert decisions(alone) == {sample.candidates("phrasal")[0, "verb"]: "accept"}


def test_corpus_text_stays_text_and_the_last_decision_can_be_undone(corpus):
    db = corpus("Kim/NNP accused/VBD [red]\x1b[5m/NNP of/IN theft/NN ./.".replace("[", "{"))
    db.sql(
        "update pv_data.words set form = replace(form, '{', '[')"
    )  # brackets would read as chunks
    db.close()

    terminal = Terminal(db.path, "--frame", "v-np-p-np", "--min-frequency", "1")
    assert r"[red]\x1b[5m" in terminal.screen
    assert "last candidate" in terminal.press("a")
    assert "as V NP P NP?" in terminal.press("u")
    terminal.leave()
    assert decisions(db.path) == {}


@pytest.mark.slow
def test_decisions_come_back_from_a_workbook(run, sample_copy, tmp_path):
    path = tmp_path / "ranking.xlsx"
    run("rank", "phrasal", sample_copy, "-o", path)
    book = openpyxl.load_workbook(path)
    column = book.active.max_column + 1
    for row, cell in enumerate(["decision", "yes", None, "no"], start=1):
        book.active.cell(row, column, cell)
    book.save(path)
    accepted = book.active["B2"].value

    assert "Imported 2 decisions" in run("review", sample_copy, "--import", path).stderr
    assert f'STEM < "{accepted}" >' in run("export", sample_copy, "--orth", "STEM").stdout
    run("export", sample_copy, "-o", tmp_path / "verbs.csv")
    assert (tmp_path / "verbs.csv").read_text().splitlines()[1].startswith(f"{accepted},")


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["review", "sample.duckdb"], 2, "needs a terminal"),
        (["review", "typo.duckdb"], 1, "no such database"),
        (["export", "sample.duckdb", "-o", "known.tdl"], 1, "Run `pvduck review` first"),
        (["export", "sample.duckdb", "--known", "known.tdl", "-o", "known.tdl"], 2, "is an input"),
    ],
)
def test_refusals_change_no_file(run, sample_copy, tmp_path, arguments, code, message):
    (tmp_path / "known.tdl").write_text("; mine")

    assert message in run(*arguments, code=code, cwd=tmp_path).stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["known.tdl", "sample.duckdb"]
    assert (tmp_path / "known.tdl").read_text() == "; mine"
