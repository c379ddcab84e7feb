"""Time every command against its peers, in one run: python -m benchmarks.scale FOLDER 1 10 100

Sizes are millions of tokens. Generated corpora stay in FOLDER for the next run.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import duckdb
import typer

import pvduck
from benchmarks.corpus import write_corpus
from benchmarks.reference import GOLD, ROOT, markdown
from pvduck.storage.caches import store_thesaurus
from pvduck.storage.connection import Resources
from pvduck.storage.opening import open_file

SLOW_PEERS_UP_TO = 1_000_000
Figures = dict[str, str]

# Each reading command: its arguments after the database, and the same call through the API.
COMMANDS: dict[str, tuple[list[str], str, list[str]]] = {
    "info": ([], "info", []),
    "rank prepositional": ([], "rank_prepositional", []),
    "rank phrasal": ([], "rank_phrasal", []),
    "neighbours": (["come back"], "neighbours", ["come back"]),
    "show": (["look for"], "show", ["look for"]),
    "examples": (["look for"], "examples", ["look for"]),
    "compare": (["fiction", "all"], "compare", ["fiction", "all"]),
}


@dataclass
class Run:
    seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.gigabytes:.1f} GB"


def process(*arguments: object) -> Run:
    """Run a Python module, or -c. A launcher starts it, or it would inherit our peak memory."""
    launcher = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    python = [sys.executable] if arguments[0] == "-c" else [sys.executable, "-m"]
    command = [sys.executable, "-c", launcher, *python, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    if done.returncode:
        sys.exit(done.stderr)
    seconds, kilobytes = map(float, done.stdout.split())
    return Run(seconds, kilobytes / 1e6)


def best(*arguments: object) -> Run:
    return min((process(*arguments) for _ in range(3)), key=lambda run: run.seconds)


def seconds_for(call: Callable[[], object], repeats: int = 2) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def warm(path: Path) -> Path:
    """Read a file into the system's cache, so that no contestant waits for the disk."""
    with path.open("rb") as file:
        while file.read(1 << 24):
            pass
    return path


def time_load(corpus: Path, database: Path, tokens: int) -> tuple[Run, Figures]:
    database.unlink(missing_ok=True)
    load = process("pvduck", "load", database, warm(corpus))
    figures = {
        "`load`": str(load),
        "`load`, per token": f"{load.seconds / tokens * 1e9:.0f} ns",
        "file size": f"{database.stat().st_size / tokens:.1f} bytes a token",
    }
    for peer in ("nltk_script", "polars_split", "pyconll_parse", "conllu_parse"):
        if tokens <= SLOW_PEERS_UP_TO or not peer.endswith("parse"):
            run = process("benchmarks.peers", peer, warm(corpus))
            figures[peer.replace("_", " ")] = f"{run} ({run.seconds / load.seconds:.2f} × `load`)"
    return load, figures


def time_thesaurus(database: Path) -> Figures:
    connection = open_file(database, Resources(), write=True)
    connection.run(
        "begin; delete from pv_cache.neighbour_lists; delete from pv_cache.neighbour_overlaps"
    )
    seconds = seconds_for(lambda: store_thesaurus(connection), repeats=1)
    verbs = connection.value("select count(*) from thesaurus_entries where corpus = 'all'")
    connection.run("rollback")
    connection.close()
    peer = process("benchmarks.peers", "scipy_thesaurus", database)
    return {
        "thesaurus": f"{seconds:.2f} s, {verbs:,} verbs",
        "scipy.sparse thesaurus": f"{peer} ({peer.seconds / seconds:.2f} × thesaurus)",
    }


def time_commands(database: Path) -> Figures:
    figures = {"Python importing DuckDB": f"{best('-c', 'import duckdb').seconds:.2f} s"}
    for command, (arguments, method, values) in COMMANDS.items():
        run = best("pvduck", *command.split(), database, *arguments)
        with pvduck.open(database) as db:
            api = seconds_for(partial(getattr(db, method), *values))
        figures[f"`{command}`"] = f"{run}; API {api:.2f} s"
    for command in ("show", "examples"):
        figures[f"`{command} be`"] = str(best("pvduck", command, database, "be"))
    return figures


def time_other_commands(database: Path, folder: Path) -> Figures:
    commands: dict[str, list[object]] = {
        "rank prepositional": ["--by", "combined"],
        "evaluate prepositional": [GOLD / "prepositional-grid.tsv", "--baldwin-grid"],
        "evaluate phrasal": [GOLD / "phrasal-model-labelled.tsv"],
        "count": ["--by", "genre"],
        "sample": [],
        "uses": ["-o", folder / "uses.parquet"],
        "export": ["--top", "100"],
        "report": ["-o", folder / "report.html"],
    }
    return {
        f"`{command}{' --by combined' * command.startswith('rank')}`": str(
            process("pvduck", *command.split(), database, *arguments)
        )
        for command, arguments in commands.items()
    }


def time_views(database: Path) -> Figures:
    """Every view with a corpus and a verb, from a plain client."""
    with duckdb.connect(database, read_only=True) as connection:
        views = connection.sql(
            """select table_name from duckdb_columns()
            semi join duckdb_views() on table_name = view_name
            where schema_name = 'main' and column_name in ('corpus', 'verb')
            group by all having count(*) = 2"""
        ).fetchall()
        query = "select * from {} where corpus = 'all' and verb = 'refer'"
        times = {
            view: seconds_for(lambda view=view: connection.sql(query.format(view)).fetchall())  # type: ignore[misc]
            for (view,) in views
        }
    slowest = max(times, key=lambda view: times[view])
    median = sorted(times.values())[len(times) // 2]
    return {"plain SQL on a view": f"median {median:.2f} s, `{slowest}` {times[slowest]:.2f} s"}


def time_polars_corpus(database: Path, folder: Path) -> Figures:
    python = os.environ.get("PVDUCK_POLARS_CORPUS_PYTHON")
    if not python:
        return {}
    tokens = folder / "tokens.parquet"
    with duckdb.connect(database, read_only=True) as connection:
        connection.sql(
            "select form as token, lemma, tag as pos, document_id as file_id "
            "from tokens order by token_id"
        ).write_parquet(str(tokens))
    peer = float(
        subprocess.check_output([python, ROOT / "benchmarks" / "polars_corpus_peer.py", tokens])
    )
    with pvduck.open(database) as db:
        collocates = "from object_distribution where corpus = 'all' and verb = 'look'"
        own = seconds_for(lambda: (db.sql(collocates), db.examples("look for")))
    return {
        "collocates and concordance": f"{own:.2f} s",
        "polars-corpus": f"{peer:.2f} s ({peer / own:.1f} ×)",
    }


def measure(folder: Path, tokens: int) -> Figures:
    corpus = write_corpus(folder / f"{tokens}.conllu", tokens)
    database = folder / f"{tokens}.duckdb"
    load, figures = time_load(corpus, database, tokens)
    figures |= time_thesaurus(database)
    snapshot = process("pvduck", "snapshot", warm(database), folder / "snapshot.duckdb", "--force")
    subcorpus = process("pvduck", "subcorpus", database, "fiction", "--where", "genre=fiction")
    figures |= time_commands(database) | time_views(database) | time_polars_corpus(database, folder)
    figures |= {"`subcorpus`": str(subcorpus)} | time_other_commands(database, folder)
    addition = write_corpus(folder / "addition.conllu", 100_000)
    add = process("pvduck", "load", warm(database), addition, "--corpus", "addition")
    remove = process("pvduck", "remove", database, "addition", "--yes")
    for name, run in {
        "`snapshot`": snapshot,
        "adding 100k tokens": add,
        "`remove`": remove,
    }.items():
        figures[name] = f"{run} ({run.seconds / load.seconds:.2f} × `load`)"
    return figures | {"`--help`": f"{best('pvduck', '--help').seconds:.2f} s"}


def main(folder: Path, millions: list[int]) -> None:
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    results = {size: measure(folder, size * 1_000_000) for size in millions}
    names = dict.fromkeys(name for figures in results.values() for name in figures)
    rows = [
        [name, *(figures.get(name, "not run") for figures in results.values())] for name in names
    ]
    print(markdown(["", *(f"{size}M tokens" for size in millions)], rows))


if __name__ == "__main__":
    typer.run(main)
