"""Keep the tables of pv_cache equal to what their definitions give."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pvduck.errors import UsageError
from pvduck.storage.connection import Connection
from pvduck.storage.schema import CACHE, DEFINE, Definition, definitions, upstream

ALL = "all"
RANK_SUM = "rank_sum"
UNCOUNTED = 0  # the cache_key of a corpus that is about to be counted
THESAURUS_TABLES = ("neighbour_lists", "neighbour_overlaps")
SAMPLE = "pv_data.sampled_uses"
# The pairs of verbs that the thesaurus compares at once, and that may wait for their second verb.
BLOCK_PAIRS, BAND_PAIRS = 1 << 20, 1 << 27


def check_name(corpus: str) -> None:
    if corpus in (ALL, RANK_SUM):
        raise UsageError(f"the corpus name {corpus!r} is reserved. Choose another.")
    if not corpus.strip() or re.search(r"[\x00-\x1f]", corpus):
        raise UsageError(f"{corpus!r} cannot name a corpus. Use visible characters.")


def caches() -> list[Definition]:
    """In the order in which they are filled."""
    return [one for one in definitions().values() if one.schema == CACHE]


def store_spans(connection: Connection, first_token: int, last_token: int) -> None:
    """Fill the caches that are about tokens, for a span of whole sentences."""
    for name in (one.short_name for one in caches() if not one.is_counts):
        rows = f"{DEFINE}.{name}($first, $last)"
        connection.run(
            f"insert into {CACHE}.{name} from {rows}", first=first_token, last=last_token
        )


@contextmanager
def recounting(
    connection: Connection, on_step: Callable[[str], None] = lambda _: None
) -> Iterator[None]:
    """Around any change to corpora or their documents. Only what changed is counted again."""
    counted = {
        documents: cache_key
        for _, cache_key, documents in connection.call("document_sets")
        if cache_key != UNCOUNTED
    }
    all_before = connection.value("select counts_of($corpus)", corpus=ALL)
    yield
    next_key = max(counted.values(), default=UNCOUNTED) + 1
    uncounted: list[str] = []
    for corpus, _, documents in connection.call("document_sets"):
        if documents not in counted:
            counted[documents] = next_key + len(uncounted)
            uncounted.append(corpus)
        connection.call("set_cache_key", corpus=corpus, cache_key=counted[documents])
    all_now = connection.value("select counts_of($corpus)", corpus=ALL)

    has_documents = connection.value("select exists (from documents)")
    counts = [one.short_name for one in caches() if one.is_counts]
    for name in counts:
        owners = f"corpus = '{ALL}'" if name in THESAURUS_TABLES else "true"
        kept = f"select cache_key from corpora where {owners}"
        connection.run(f"delete from {CACHE}.{name} where cache_key not in ({kept})")
    for corpus in uncounted:
        on_step(f"Counting {corpus}")
        for name in (name for name in counts if name not in (*THESAURUS_TABLES, *_from_sample())):
            if has_documents or name == "corpus_sizes":
                _store(connection, name, corpus)
        _count_sample(connection, corpus)
    if all_now != all_before and has_documents:
        on_step("Building the thesaurus")
        store_thesaurus(connection)


def recount_sample(connection: Connection) -> None:
    """After the sample has changed, while the documents may not have."""
    for name in _from_sample():
        connection.run(f"delete from {CACHE}.{name}")
    for corpus in connection.column("select min(corpus) from corpora group by cache_key"):
        _count_sample(connection, corpus)


def _count_sample(connection: Connection, corpus: str) -> None:
    if connection.value(f"select exists (from {SAMPLE})"):
        for name in _from_sample():
            _store(connection, name, corpus)


def _from_sample() -> list[str]:
    return [one.short_name for one in caches() if SAMPLE in upstream(one.key)]


def store_thesaurus(connection: Connection) -> None:
    """Within a band of verbs, each pair is compared once. Up to 16,000 verbs are one band."""
    key = connection.value("select counts_of($corpus)", corpus=ALL)
    count = connection.value("select count(*) from thesaurus_entries where corpus = 'all'")
    band_size = count if count**2 <= 2 * BAND_PAIRS else max(1, BAND_PAIRS // count)
    connection.call("start_thesaurus", cache_key=key)
    for band in range(0, count, max(band_size, 1)):
        connection.call("start_band")
        first, end = band, min(count, band + band_size)
        with connection.joining_as_written():
            while first < end:
                last = min(end - 1, first + BLOCK_PAIRS // (count - first + band))
                connection.call("compare_block", first=first, last=last, band=band)
                first = last + 1
        connection.call("store_band", cache_key=key, first=band, last=end - 1)
    connection.run("drop table verb_weights")
    _store(connection, "neighbour_overlaps", ALL)


def _store(connection: Connection, name: str, corpus: str) -> None:
    key = connection.value("select counts_of($corpus)", corpus=corpus)
    rows = f"{DEFINE}.{name}($corpus)"
    with connection.joining_as_written():
        connection.run(f"insert into {CACHE}.{name} select {key}, * from {rows}", corpus=corpus)
