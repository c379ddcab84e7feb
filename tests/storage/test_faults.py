import os
import resource
import signal
import subprocess
import sys

import pytest

import pvduck
from benchmarks.kill import run_trials, state_of
from pvduck import PvduckError


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stop", "commands"),
    [(signal.SIGKILL, ["load", "remove", "migrate", "snapshot"]), (signal.SIGINT, ["load"])],
)
def test_a_stopped_command_leaves_all_of_its_work_or_none(stop, commands):
    outcomes = run_trials(commands, each=1, seed=4, stop=stop)
    assert outcomes.total() == len(commands)
    assert not [outcome for _, outcome in outcomes if outcome.startswith("FAULT")]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["upgrade", "snapshot", "load"])
def test_a_full_disk_changes_nothing(sample_copy, sample_file, tmp_path, run, command):
    arguments = {
        "upgrade": [sample_copy],
        "snapshot": [sample_copy, tmp_path / "new.duckdb"],
        "load": [tmp_path / "new.duckdb", sample_file],
    }
    before = state_of(sample_copy)
    done = run(
        command,
        *arguments[command],
        code=1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
    )
    assert "the disk is full" in done.stderr
    assert state_of(sample_copy, write=True) == before
    assert list(tmp_path.iterdir()) == [sample_copy]


def test_two_readers_share_a_file_and_keep_writers_out(sample_copy, run):
    with pvduck.open(sample_copy) as first:
        with pvduck.open(sample_copy) as second:
            assert first.info().equals(second.info())
        with pytest.raises(PvduckError, match="already open in this program"):
            pvduck.open(sample_copy, write=True)
        assert f"(PID {os.getpid()})" in run("upgrade", sample_copy, code=1).stderr


def test_loading_the_databases_own_folder_keeps_the_lock(sample_copy, tmp_path, run):
    (tmp_path / "a.txt").write_text("We/PRP left/VBD ./.\n")
    with pvduck.open(sample_copy.rename(tmp_path / "a.db"), write=True) as db:
        db.load(tmp_path, format="tagged")
        assert "is in use by" in run("info", db.path, code=1).stderr


def test_an_error_removes_a_new_file_only_if_nothing_was_saved(tmp_path):
    for name, query in (("empty", "select 1"), ("saved", "create table mine (a int)")):
        with pytest.raises(PvduckError), pvduck.open(tmp_path / name, write=True) as db:
            db.sql(query)
            db.load(tmp_path / "missing.conllu")
    assert list(tmp_path.iterdir()) == [tmp_path / "saved"]


def test_a_closed_pipe_ends_quietly(sample_path):
    command = [sys.executable, "-m", "pvduck", "sql", sample_path, "from tokens", "--format", "csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"token_id,")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
