import os
import signal
import subprocess
import sys
import zipfile

import pytest

import pvduck
from pvduck import PvduckError, UsageError
from pvduck.scratch import scratch_folder

KILLED_IN_MID_LOAD = """
import os, signal, sys, pvduck
db = pvduck.open(sys.argv[1], write=True)
db.load(sys.argv[2], progress=lambda *_: os.kill(os.getpid(), signal.SIGKILL))
"""


@pytest.mark.slow
def test_the_next_run_clears_the_text_that_a_killed_one_unpacked(
    tmp_path, sample_file, sample_path, run
):
    (temporary := tmp_path / "tmp").mkdir()
    environment = os.environ | {"TMPDIR": str(temporary)}
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(sample_file, "a.conllu")
    command = [sys.executable, "-c", KILLED_IN_MID_LOAD, tmp_path / "a.duckdb", tmp_path / "a.zip"]

    assert subprocess.run(command, env=environment).returncode == -signal.SIGKILL
    assert any(b"lighthouse" in one.read_bytes() for one in temporary.rglob("*") if one.is_file())
    run("info", sample_path, env=environment)
    assert list(temporary.iterdir()) == []


def test_a_folder_in_use_is_left_alone(tmp_path):
    with scratch_folder(tmp_path) as first, scratch_folder(tmp_path):
        assert first.is_dir()
    assert list(tmp_path.iterdir()) == []


def test_a_runaway_query_stops_at_the_spill_limit(sample_path):
    query = "select count(distinct md5(range::varchar)) from range(100_000_000)"
    with (
        pvduck.open(sample_path, memory_limit="100MB", spill_limit="10MB", threads=1) as db,
        pytest.raises(PvduckError, match="--spill-limit"),
    ):
        db.sql(query)
    with pytest.raises(UsageError, match="not a spill limit"):
        pvduck.open(sample_path, spill_limit="plenty")
