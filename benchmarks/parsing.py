"""Time a load of plain text against spaCy: python -m benchmarks.parsing FOLDER_OF_TXT_FILES

The load is a whole command, with its start and its workers. The default pipeline has only to run
`nlp.pipe`, on one thread, over every fifth paragraph.
"""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path

import typer

import pvduck
from benchmarks.reference import markdown
from pvduck.ingest.parsing.pools import ONE_THREAD
from pvduck.scratch import scratch_folder

DEFAULT_PIPELINE = """
import sys, time, spacy
from pathlib import Path

texts = (path.read_text() for path in sorted(Path(sys.argv[1]).glob("*.txt")))
paragraphs = [" ".join(one.split()) for text in texts for one in text.split("\\n\\n")]
nlp = spacy.load("en_core_web_sm")
start = time.process_time()
print(sum(map(len, nlp.pipe(paragraphs[::5]))) / (time.process_time() - start))
"""


def cpu_seconds_of_children() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def load(folder: Path, *options: str) -> tuple[float, float]:
    """Tokens a second by the clock, and a CPU-second."""
    with scratch_folder() as scratch:
        database = scratch / "text.duckdb"
        start, used = time.perf_counter(), cpu_seconds_of_children()
        subprocess.run(
            [sys.executable, "-m", "pvduck", "load", database, folder, *options], check=True
        )
        seconds, used = time.perf_counter() - start, cpu_seconds_of_children() - used
        with pvduck.open(database) as db:
            tokens = db.sql("select count(*) from tokens").item()
    return tokens / seconds, tokens / used


def main(folder: Path, workers: list[int] = typer.Option([1, 2])) -> None:  # noqa: B008
    command = [sys.executable, "-c", DEFAULT_PIPELINE, str(folder)]
    peer = float(subprocess.check_output(command, env=os.environ | ONE_THREAD))
    rows = [["spaCy's default pipeline", "", f"{peer:,.0f}", ""]]
    for count in workers:
        by_clock, by_cpu = load(folder, "--workers", str(count))
        figures = [f"{by_clock:,.0f}", f"{by_cpu:,.0f}", f"{by_cpu / peer:.1f}"]
        rows.append([f"`load --workers {count}`", *figures])
    print(markdown(["", "tokens a second", "a CPU-second", "times as many"], rows))


if __name__ == "__main__":
    typer.run(main)
