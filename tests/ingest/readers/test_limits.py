"""Input past each limit is refused by a process whose memory and processor time are capped."""

import gzip
import io
import subprocess
import sys
import tarfile
import zipfile

import pytest

from pvduck import limits
from pvduck.errors import InputError
from pvduck.ingest.readers.streams import zstd

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

CAPPED_READER = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (1500 << 20, 1500 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from pvduck.errors import InputError
from pvduck.ingest.listing import find_sources
for path in sys.argv[1:]:
    try:
        with find_sources([path]) as listing:
            print(sum(len(batch.tokens) for batch in listing.batches(listing.sources)), "tokens")
    except InputError as error:
        print(error)
"""
LINES = b"Go/VB on/RP ./.\n" * 65536  # 1 MiB
WORD = b'<w c5="NN1">a</w>'


def zipped(content, copies=1):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a", content * copies)
    return buffer.getvalue()


def tar_bomb():
    member = tarfile.TarInfo("a")
    member.size = 4000 * len(LINES)
    return zstd.compress(member.tobuf()) + zstd.compress(LINES) * 4000


def entity_bomb():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return f'<!DOCTYPE a [<!ENTITY e0 "a">{entities}]><a><w c5="NN1">&e12;</w></a>'.encode()


def cycle(length):
    rows = (f"{n}\ta\ta\tNOUN\tNN\t_\t{n - 1 or length}\tdep\t_\t_\n" for n in range(1, length + 1))
    return "".join(rows).encode()


LONGEST, DEEPEST = limits.MAX_SENTENCE_TOKENS, limits.MAX_DEPTH
CASES = {
    "line": (lambda: b"a/DT " * 4_000_000, "longer than the limit of 16 MiB"),
    "sentence": (lambda: b"a\tDT\n" * 3_000_000, "longer than the limit of 50,000 tokens"),
    "longest-sentence": (lambda: b"a\tDT\n" * LONGEST, "50000 tokens"),
    "columns": (lambda: (b"a\tDT" + b"\tx" * 5000 + b"\n") * 9, "limit of 200 columns"),
    "tree-depth": (lambda: b"(S " * 10**6 + b"(NN a)" + b")" * 10**6, "deeper than the limit"),
    "deepest-tree": (lambda: b"(S " * (DEEPEST - 1) + b"(NN a" + b")" * DEEPEST, "1 tokens"),
    "open-tree": (lambda: b"(S\n" + b"(NN word)          \n" * 2_000_000, "is not closed"),
    "xml-depth": (lambda: b"<bncDoc>" + WORD + b"<p>" * 10**6, "deeper than the limit"),
    "xml-tag": (lambda: b"<a>" + WORD + b'<p n="' + LINES * 40, "longer than the limit"),
    "xml-entities": (entity_bomb, "DOCTYPE has declarations"),
    "xml-external": (
        lambda: b'<!DOCTYPE a SYSTEM "a.dtd"><a><w c5="NN1">&outside;</w></a>',
        "&outside; is not defined",
    ),
    "gzip": (lambda: gzip.compress(LINES) * 4000, "expands to more than 200 times"),
    "tar": (tar_bomb, "expands to more than 200 times"),
    "zip": (lambda: zipped(zstd.compress(LINES), 4000), "expands to more than 200 times"),
    "nesting": (lambda: zipped(zipped(zipped(zipped(zipped(LINES))))), "nested more than 4 deep"),
    "cycle": (lambda: cycle(LONGEST), "50000 tokens"),
}


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    for name, (make, _) in CASES.items():
        (folder / name).write_bytes(make())
    command = [sys.executable, "-c", CAPPED_READER, *CASES]
    run = subprocess.run(
        command,
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
        env={"POLARS_MAX_THREADS": "2", "OPENBLAS_NUM_THREADS": "1"},
    )
    for name in CASES:
        (folder / name).unlink()
    assert run.returncode == 0, run.stdout + run.stderr
    return dict(zip(CASES, run.stdout.splitlines(), strict=True))


@pytest.mark.parametrize("case", CASES)
def test_limit(outcomes, case):
    assert CASES[case][1] in outcomes[case]


def test_the_members_of_a_zip_count_towards_the_expansion(read, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_ALLOWANCE", 1000)

    with pytest.raises(InputError, match="expands to more than"):
        read(zipped(LINES, 4))
