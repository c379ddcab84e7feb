"""Time the commands of a study on corpora of any sizes: python -m benchmarks.studies SMALL LARGE"""

from functools import partial
from pathlib import Path

import duckdb
import typer

import pvduck
from benchmarks.reference import ROOT, markdown
from benchmarks.scale import Figures, process, seconds_for
from pvduck.scratch import scratch_folder

ENTRY = "look at"
RATES = """
with found as (select 'all' as entry, document_id from uses where corpus = 'all'),
groups as (select document_id, document as value from documents)
from rates_of('found', 'groups')"""
SHEET = """
from uses join use_features using (use_id) join use_sentences using (use_id) where corpus = 'all'"""
SENSES = f"from senses where corpus = 'all' and entry = '{ENTRY}'"


def time_queries(database: Path, folder: Path) -> Figures:
    """Each as a command, through the API, and from a plain client."""
    with pvduck.open(database) as db:
        by_api = [db.uses, partial(db.count, by="document"), partial(db.senses, ENTRY)]
        api = list(map(seconds_for, by_api))
    with duckdb.connect(database, read_only=True) as client:
        writes = (client.sql(query).write_parquet for query in (SHEET, RATES, SENSES))
        sql = [seconds_for(partial(write, str(folder / "rows.parquet"))) for write in writes]
    commands: dict[str, list[object]] = {
        "uses": ["-o", folder / "uses.parquet"],
        "count": ["--by", "document"],
        "senses": [ENTRY],
    }
    return {
        f"`{name}`": f"{process('pvduck', name, database, *more)}; API {a:.2f} s; SQL {s:.2f} s"
        for (name, more), a, s in zip(commands.items(), api, sql, strict=True)
    }


def measure(corpus: Path) -> Figures:
    with scratch_folder() as folder:
        database = folder / "study.duckdb"
        figures = {"`load`": str(process("pvduck", "load", database, corpus))}
        with pvduck.open(database) as db:
            figures["tokens"] = f"{db.info()['tokens'].max():,}"  # type: ignore[str-bytes-safe]
        figures["`embed`"] = str(process("pvduck", "embed", database))
        figures |= time_queries(database, folder)
        process("pvduck", "load", database, ROOT / "fixtures" / "sample.conllu")
        return figures | {"`remove`": str(process("pvduck", "remove", database, "sample", "--yes"))}


def main(corpora: list[Path]) -> None:
    results = [measure(corpus.resolve()) for corpus in corpora]
    rows = [[name, *(figures[name] for figures in results)] for name in results[0]]
    print(markdown(["", *(corpus.name for corpus in corpora)], rows))


if __name__ == "__main__":
    typer.run(main)
