"""Keep the stored_ tables equal to what their definitions give."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pvduck.database.connection import Connection
from pvduck.database.schema import definitions
from pvduck.errors import UsageError

ALL = "all"
RANK_SUM = "rank_sum"
UNCOUNTED = 0  # the counts_id of a corpus that is about to be counted
THESAURUS_TABLES = ("stored_neighbours", "stored_overlaps")
# The pairs of verbs that one block of the thesaurus may hold in memory.
BLOCK_PAIRS = 1 << 20


def check_name(corpus: str) -> None:
    if corpus in (ALL, RANK_SUM):
        raise UsageError(f"the corpus name {corpus!r} is reserved. Choose another.")
    if not corpus.strip() or re.search(r"[\x00-\x1f]", corpus):
        raise UsageError(f"{corpus!r} cannot name a corpus. Use visible characters.")


def cache_tables() -> list[str]:
    return [name for name in definitions() if name.startswith("stored_")]


@contextmanager
def recounting(
    connection: Connection, on_step: Callable[[str], None] = lambda _: None
) -> Iterator[None]:
    """Around any change to corpora or their documents. Only what changed is counted again."""
    counted = {
        documents: counts_id
        for _, counts_id, documents in connection.call("document_sets")
        if counts_id != UNCOUNTED
    }
    all_before = connection.value("select counts_of($corpus)", corpus=ALL)
    yield
    next_id = max(counted.values(), default=UNCOUNTED) + 1
    uncounted: list[tuple[str, int]] = []
    for corpus, _, documents in connection.call("document_sets"):
        if documents not in counted:
            counted[documents] = next_id + len(uncounted)
            uncounted.append((corpus, counted[documents]))
        connection.call("set_counts", corpus=corpus, counts_id=counted[documents])
    all_now = connection.value("select counts_of($corpus)", corpus=ALL)

    for table in cache_tables():
        owners = f"corpus = '{ALL}'" if table in THESAURUS_TABLES else "true"
        kept = f"select counts_id from corpora where {owners}"
        connection.run(f"delete from {table} where counts_id not in ({kept})")
    for corpus, counts_id in uncounted:
        on_step(f"Counting {corpus}")
        with connection.joining_as_written():
            connection.call("store_counts", corpus=corpus, counts_id=counts_id)
    if all_now != all_before:
        on_step("Building the thesaurus")
        store_thesaurus(connection, all_now)


def store_thesaurus(connection: Connection, counts_id: int) -> None:
    entries = connection.value(
        "select coalesce(max(entry_id) + 1, 0) from stored_entries where counts_id = $id",
        id=counts_id,
    )
    size = max(1, BLOCK_PAIRS // max(entries, 1))
    with connection.joining_as_written():
        for first in range(0, entries, size):
            connection.call(
                "store_neighbours", counts_id=counts_id, first=first, last=first + size - 1
            )
        connection.call("store_overlaps", counts_id=counts_id)
