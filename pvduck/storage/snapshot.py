"""Write a database, or some of its corpora, to a new file that is safe to share.

The new file starts blank, and only chosen rows cross over, from one sealed connection to another.
So nothing else can linger in it: no deleted row, no statistic, and no SQL of the old file's.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pvduck.errors import PvduckError
from pvduck.scratch import scratch_folder
from pvduck.storage.caches import ALL, THESAURUS_TABLES, store_thesaurus
from pvduck.storage.connection import Connection
from pvduck.storage.install import columns_of, install, record_installation
from pvduck.storage.opening import new_file, open_file
from pvduck.storage.private_words import labels, with_labels
from pvduck.storage.schema import CACHE, Definition, installable
from pvduck.storage.short_names import short_names
from pvduck.storage.sources import frame_of
from pvduck.storage.statements import identifier
from pvduck.storage.upgrade import OnStep, fill_caches


@dataclass(frozen=True)
class Snapshot:
    corpora: list[str]  # with "all" among them, everything goes in
    has_text: bool
    on_step: OnStep

    def write(self, origin: Connection, path: Path, *, overwrite: bool = False) -> None:
        cache_key = self._counts_of_everything(origin)
        if cache_key is None and not self.has_text:
            with self._counted_anew(origin) as counted:
                return replace(self, corpora=[ALL]).write(counted, path, overwrite=overwrite)
        with new_file(path, origin.resources, overwrite=overwrite) as target:
            self._fill(origin, target, cache_key)

    def _counts_of_everything(self, origin: Connection) -> int | None:
        """Where the origin has the counts of the snapshot's "all", if it has them."""
        if not origin.is_current:
            return None
        ids = dict(origin.run("select corpus, cache_key from corpora"))
        chosen: set[int] = {ids[ALL]} if ALL in self.corpora else {ids[c] for c in self.corpora}
        return chosen.pop() if len(chosen) == 1 else None

    @contextmanager
    def _counted_anew(self, origin: Connection) -> Iterator[Connection]:
        """Counting needs the text, which must never enter the file that is to be shared."""
        if not origin.has_text:
            raise PvduckError(
                f"{origin.path} has no text, so corpora cannot be counted together. Name one."
                if origin.is_current
                else f"{origin.path} comes from another version of pvduck. "
                f"Run: pvduck upgrade {origin.path}"
            )
        with scratch_folder() as folder:
            staged = folder / "staged.duckdb"
            replace(self, has_text=True).write(origin, staged)
            with closing(open_file(staged, origin.resources, write=False)) as one:
                yield one

    def _fill(self, origin: Connection, target: Connection, cache_key: int | None) -> None:
        self.on_step("Copying")
        wanted = installable(has_text=self.has_text)
        has_thesaurus = cache_key == origin.value(
            "select cache_key from corpora where corpus = $corpus", corpus=ALL
        )
        with self._chosen_rows(origin, cache_key):
            # Without text there are no definitions to make the caches from, so the origin's serve.
            made = set() if self.has_text else {one.key for one in wanted if one.is_counts}
            target.run(f"create schema {CACHE}")
            for table in made:
                with target.reading(shared_rows=origin.duckdb.sql(f"from {table} limit 0")):
                    target.run(f"create table {table} as from shared_rows")
            install(target, wanted, made)
            for one in (one for one in wanted if one.kind == "table"):
                if one.short_name == "token_codes":
                    _copy(origin, target, one.name, _rows_of_text(origin, one.name, "token_id"))
                elif one.is_data:
                    _copy(origin, target, one.name, f"from shared_{one.short_name}")
                elif cache_key and not one.is_counts:
                    _copy(origin, target, one.name, _rows_of_text(origin, one.name, "rowid"))
                elif cache_key and (has_thesaurus or one.short_name not in THESAURUS_TABLES):
                    _copy(origin, target, one.name, self._counts(target, one))
        record_installation(target, has_text=self.has_text)
        if cache_key is None:
            fill_caches(target, self.on_step)
        elif not has_thesaurus:
            self.on_step("Building the thesaurus")
            store_thesaurus(target)

    def _counts(self, target: Connection, cache: Definition) -> str:
        rows = f"from {cache.name} where cache_key in (select cache_key from shared_corpora)"
        if not self.has_text:
            if cache.short_name == "sense_words":  # a word of one or two uses quotes a sentence
                rows += " and uses >= 3"
            rows = with_labels(rows, columns_of(target, cache.name))
        # The order of rows is no place for the order of words to hide.
        return f"from ({rows}) order by all"

    @contextmanager
    def _chosen_rows(self, origin: Connection, cache_key: int | None) -> Iterator[None]:
        """Temporary views named shared_..., which are gone when the transaction rolls back."""
        try:
            origin.run("begin")
            origin.call("share_counts", corpora=self.corpora, cache_key=cache_key or 0)
            if origin.has_text:
                names = frame_of("full_name short_name", short_names(origin).items())
                with origin.reading(short_names=names):
                    origin.call("share_text", has_text=self.has_text)
            origin.call("share_no_paths", has_text=self.has_text)
            if not self.has_text:
                with origin.reading(new_labels=labels(origin, cache_key or 0)):
                    origin.run("create temp table labels as from new_labels")
            yield
        finally:
            with suppress(PvduckError):
                origin.run("rollback")


def _rows_of_text(origin: Connection, table: str, order: str) -> str:
    """Choosing rows loses their order, and to sort them again takes longer than to copy them."""
    is_chosen = "document_id in (from shared_document_ids)"
    if origin.value(f"select exists (from {table} where not {is_chosen})"):
        return f"from {table} where {is_chosen} order by {order}"
    return f"from {table}"


def _copy(origin: Connection, target: Connection, table: str, rows: str) -> None:
    """Only the columns that pvduck defines, as the user may have added others."""
    columns = ", ".join(map(identifier, columns_of(target, table)))
    with origin.plain_errors():
        relation = origin.duckdb.sql(f"select {columns} from ({rows})")
    with target.reading(shared_rows=relation):
        target.run(f"insert into {table} select * from shared_rows")
