"""Check that two databases of the same corpora give the same rows under every documented name.

python -m benchmarks.compare BEFORE.duckdb AFTER.duckdb [--only REGEX]

Doubles must be equal exactly. AFTER may have more columns. Exits with 1 if anything differs.
"""

import argparse
import re
import sys
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

Connection = duckdb.DuckDBPyConnection

REFERENCE = Path(__file__).parent.parent / "docs" / "sql.md"
IGNORED_NAMES = {"settings", "measured_overlaps", "neighbour_lists", "thesaurus_entries"}
IGNORED_COLUMNS = {"counts_id", "verb_id", "particle_id", "preposition_id", "object_id"}
# These compute a thesaurus for every corpus but "all".
THESAURUS_VIEWS = {"neighbours", "neighbour_overlaps", "phrasal_measures"}
# Beyond this, finding the rows that differ takes many minutes, so only the columns are named.
MOST_ROWS_TO_PAIR = 5_000_000

VERBS = "['look', 'rely', 'be', 'come', 'no-such-verb']"
PREPOSITIONS = "['at', 'on', 'out of', 'to']"
ENTRIES = "['look for', 'give up', 'put up with', 'accuse of', 'climb', 'no such']"
CANDIDATES = [
    "null, null, 3",
    f"{VERBS}, null, 1",
    f"null, {PREPOSITIONS}, 10",
    f"{VERBS}, {PREPOSITIONS}, 0",
]


def connect(path: Path, folder: Path) -> Connection:
    connection = duckdb.connect(
        path, read_only=True, config={"memory_limit": "3GB", "temp_directory": str(folder)}
    )
    connection.execute("set enable_progress_bar = false")
    return connection


def queries(db: Connection) -> Iterator[str]:
    """What to select from: the documented views and tables that `db` has, then calls of macros."""

    def values(query: str) -> list[str]:
        return ["'" + value.replace("'", "''") + "'" for (value,) in db.execute(query).fetchall()]

    by_size = values("select corpus from corpus_sizes order by tokens, corpus = 'all', corpus")
    corpora = dict.fromkeys(["'all'", by_size[0]])
    present = {name for (name,) in db.execute("show tables").fetchall()} - IGNORED_NAMES
    for name in re.findall(r"^### (\w+)$", REFERENCE.read_text("utf-8"), re.MULTILINE):
        if name in present & THESAURUS_VIEWS:
            yield from (f"{name} where corpus = {corpus}" for corpus in corpora)
        elif name in present:
            yield name

    for method, candidates in product(values("select method from methods"), CANDIDATES):
        yield f"rank_prepositional({method}, {candidates})"
        yield f"rank_across_corpora({method}, {candidates})"
    for measure, minimum in product(values("select measure from measures"), ("null", 20)):
        yield f"rank_phrasal({measure}, {minimum}) where corpus = 'all'"
    for measure in ("'transparency'", "'llr'", "'overlap_s_30'", "'simplex_rank'"):
        yield f"rank_phrasal({measure}, null) where corpus = {by_size[0]}"
    for frame in values("select distinct frame from frames order by frame"):
        yield f"rank_frame({frame}, 1)"
        yield f"rank_frame({frame}, 5)"
        yield f"best_examples('all', {ENTRIES}, [{frame}], 2, 10)"
    for corpus in corpora:
        yield f"rating_sheet({corpus}, 60, 20, 0)"
        yield f"rating_sheet({corpus}, 10, 1, 7)"
        yield f"entry_uses({corpus}, {ENTRIES})"
        yield f"best_examples({corpus}, {ENTRIES}, null, 3, 40)"
        for verbs in ("'climb down', 'climb'", "'come back', 'come'", "'take', 'make'"):
            yield f"compare_neighbours({corpus}, {verbs}, 50)"
            yield f"shared_arguments({corpus}, {verbs})"
    yield from (f"keyness({by_size[0]}, {other})" for other in by_size[1:])


def column_types(db: Connection, source: str) -> dict[str, str]:
    described = db.execute(f"describe select * from {source}").fetchall()
    return {f'"{name}"': kind for name, kind, *_ in described if name not in IGNORED_COLUMNS}


def fingerprint(db: Connection, query: str) -> tuple[int, int]:
    """The number of rows, and a hash of them that does not depend on their order."""
    return db.execute(f"select count(*), sum(hash(rows)) from ({query}) as rows").fetchall()[0]


def explain(before: Connection, after: Connection, query: str, folder: Path) -> Iterator[str]:
    """Pairs off the rows that only one side has, and says how each column differs."""
    with duckdb.connect(config={"memory_limit": "3GB", "temp_directory": str(folder)}) as db:
        for name, side in (("before", before), ("after", after)):
            side.sql(query).write_parquet(str(folder / f"{name}.parquet"))
            db.read_parquet(str(folder / f"{name}.parquet")).create_view(name)
        db.execute("create table lost as from before except all from after")
        db.execute("create table gained as from after except all from before")
        sizes = {name: fingerprint(db, f"from {name}")[0] for name in ("lost", "gained")}
        for name, size in sizes.items():
            example = db.execute(f"from {name} order by all limit 1").fetchall()
            yield f"{size} rows {name}" + "".join(f", such as {row}" for row in example)
        if sizes["lost"] != sizes["gained"]:
            return

        types = column_types(db, "lost")

        def is_changed(column: str) -> bool:
            return len({fingerprint(db, f"select {column} from {name}") for name in sizes}) > 1

        # Unchanged words identify a row best. A rank may have moved to another row.
        order = ", ".join(sorted(types, key=lambda one: (is_changed(one), types[one] != "VARCHAR")))
        pairs = f"(from lost order by {order}) a positional join (from gained order by {order}) b"
        for column in types:
            count, largest = db.execute(
                f"""select count(*),
                    max(abs(try_cast(a.{column} as double) - try_cast(b.{column} as double)))
                from {pairs} where a.{column} is distinct from b.{column}"""
            ).fetchall()[0]
            if count:
                yield f"{column} differs in {count} rows" + (
                    f", by at most {largest:.3g}" if largest else ""
                )


def differences(before: Connection, after: Connection, source: str, folder: Path) -> Iterator[str]:
    old, new = column_types(before, source), column_types(after, source)
    for column, kind in old.items():
        if new.get(column) != kind:
            yield f"{column} was {kind}, and is {new.get(column, 'missing')}"
    shared = [column for column in old if column in new]
    if shared != [column for column in new if column in old]:
        yield "the columns are in another order"
    columns = ", ".join(f"{column}::{old[column]} as {column}" for column in shared)
    query = f"select {columns} from {source}"
    old_rows, new_rows = fingerprint(before, query), fingerprint(after, query)
    if old_rows == new_rows:
        return
    if old_rows[0] <= MOST_ROWS_TO_PAIR:
        yield from explain(before, after, query, folder)
        return
    hashes = f"select sum(hash(columns(*))) from ({query})"
    sums = zip(shared, *(db.execute(hashes).fetchall()[0] for db in (before, after)), strict=True)
    changed = ", ".join(column for column, was, now in sums if was != now) or "none on its own"
    yield f"{old_rows[0]} rows before and {new_rows[0]} after; columns that differ: {changed}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path)
    parser.add_argument("--only", default="", metavar="REGEX", help="only the queries that match")
    options = parser.parse_args()
    failed = 0
    with TemporaryDirectory() as name:
        folder = Path(name)
        # A connection each, since the macros of an attached file would read the other's tables.
        before = connect(options.before, folder / "before")
        after = connect(options.after, folder / "after")
        sources = [source for source in queries(before) if re.search(options.only, source)]
        for source in sources:
            start = time.perf_counter()
            try:
                found = list(differences(before, after, source, folder))
            except duckdb.Error as error:
                found = [str(error).splitlines()[0]]
            failed += bool(found)
            seconds = time.perf_counter() - start
            line = f"{'DIFFERS' if found else 'same':8}{seconds:5.1f} s  {source}"
            print(line, *found, sep="\n    ", flush=True)
    print(f"{failed} of {len(sources)} queries differ.")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
