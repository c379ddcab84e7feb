"""Time `annotate` on one core and on several.

    python benchmarks/parsing.py --tokens 1000000 --workers 2

The input is one file, and so one document, that repeats the texts of fixtures/sample/. Each run
is a new process, so its wall-clock time includes the imports and the loading of the model.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pvduck.ingest.listing import find_sources
from pvduck.ingest.parsing.pools import ONE_THREAD

TEXTS = Path(__file__).parent.parent / "fixtures" / "sample" / "text"
BYTES_PER_TOKEN = 4.7

RUN = """
import sys
from pathlib import Path
from pvduck.ingest.sharding import annotate
from pvduck.ingest.readers.options import ReadOptions

corpus, output, workers = sys.argv[1:]
annotate([corpus], Path(output), ReadOptions(), workers=int(workers))
"""


def measure(corpus: Path, workers: int) -> tuple[float, list[bytes]]:
    """Print and return the time of one run, and return the shards that it wrote."""
    output = corpus.with_name(f"shards-{workers}")
    command = [sys.executable, "-c", RUN, str(corpus), str(output), str(workers)]
    start = time.perf_counter()
    subprocess.run(command, env=os.environ | ONE_THREAD, check=True)
    seconds = time.perf_counter() - start
    with find_sources([output]) as listing:
        tokens = sum(len(batch.tokens) for batch in listing.batches(listing.sources))
    print(f"| {workers} | {tokens:,} | {seconds:.1f} | {tokens / seconds:,.0f} |", flush=True)
    return seconds, [path.read_bytes() for path in sorted(output.iterdir())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tokens", type=int, default=1_000_000, help="roughly")
    parser.add_argument("--workers", type=int, default=2, help="to compare with one")
    arguments = parser.parse_args()
    if arguments.workers < 2:
        parser.error("--workers must be at least 2")
    text = b"\n".join(path.read_bytes() for path in sorted(TEXTS.glob("*.txt"))) + b"\n"
    copies = max(1, round(arguments.tokens * BYTES_PER_TOKEN / len(text)))
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus.txt")
        corpus.write_bytes(text * copies)
        print("| workers | tokens | seconds | tokens a second |\n| --: | --: | --: | --: |")
        alone, expected = measure(corpus, 1)
        together, shards = measure(corpus, arguments.workers)
    print(f"\n{arguments.workers} workers are {alone / together:.2f} times as fast as one.")
    if shards != expected:
        sys.exit("The shards differ.")


if __name__ == "__main__":
    main()
