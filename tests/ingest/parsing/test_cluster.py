import socket
import subprocess
import sys

import pytest

from pvduck.errors import PvduckError
from pvduck.ingest.parsing import cluster, parts
from pvduck.ingest.readers.options import ReadOptions
from pvduck.ingest.sharding import annotate

distributed = pytest.importorskip("distributed")


@pytest.fixture
def address():
    """A loopback port at which nothing listens."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


@pytest.fixture
def dask(tmp_path):
    """Start a dask command on loopback."""
    processes = []

    def start(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1"]
        command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        processes.append(subprocess.Popen(command, cwd=tmp_path))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


def test_a_cluster_that_loses_a_worker_writes_the_same_shards(
    dask, address, sample_texts, tmp_path, contents, monkeypatch
):
    monkeypatch.setattr(parts, "PART_CHARACTERS", 1500)
    dask("scheduler", "--port", address.rpartition(":")[2])
    with distributed.Client(address, timeout=60, set_as_default=False) as client:
        with monkeypatch.context() as patch, pytest.raises(PvduckError, match="has no workers"):
            patch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 0.1)
            annotate([sample_texts], tmp_path / "cluster", ReadOptions(), scheduler=address)

        options = ("--nthreads", "1", "--no-nanny", "--local-directory", str(tmp_path))
        workers = [dask("worker", address, *options, "--name", name) for name in "ab"]
        client.wait_for_workers(2, timeout=60)
        known = client.scheduler_info()["workers"]
        victim = next(place for place, worker in known.items() if worker["name"] == "a")

        def kill_a_busy_worker(done, total):
            if done and workers[0].poll() is None and client.processing()[victim]:
                workers[0].kill()
                workers[0].wait()

        summary = annotate(
            [sample_texts],
            tmp_path / "cluster",
            ReadOptions(),
            scheduler=address,
            progress=kill_a_busy_worker,
        )
        assert workers[0].poll() is not None and len(client.nthreads()) == 1
        with pytest.raises(PvduckError, match=r"on a worker.*spacy download en_none"):
            annotate([sample_texts], tmp_path, ReadOptions(model="en_none"), scheduler=address)

    assert summary == annotate([sample_texts], tmp_path / "local", ReadOptions(workers=1))
    assert summary.shards_written == 20
    assert contents(tmp_path / "cluster") == contents(tmp_path / "local")


def test_an_unreachable_scheduler(address, texts, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with pytest.raises(PvduckError, match=f"cannot reach a Dask scheduler at {address}"):
        annotate([texts], tmp_path / "out", ReadOptions(), scheduler=address)
    assert not (tmp_path / "out").exists()
