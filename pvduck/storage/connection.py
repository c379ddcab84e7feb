"""Connections that a file from a stranger cannot misuse, with errors in plain words."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from pvduck.errors import PvduckError, UsageError
from pvduck.locks import holding
from pvduck.scratch import scratch_folder
from pvduck.storage import messages
from pvduck.storage.files import logs_of
from pvduck.storage.rows import Rows, queried, to_frame
from pvduck.storage.schema import checksum
from pvduck.storage.statements import literal, statement

if TYPE_CHECKING:
    import polars as pl

# Files are written so that DuckDB 1.4 and later open them.
STORAGE_VERSION = "v1.4.0"
BLOCK_SIZE = 64 * 1024
DEFAULT_MEMORY_LIMIT = "2GB"
DEFAULT_SPILL_BYTES = 20 * 10**9  # or half of the free space, if that is less
# The name of the open file within a connection, whatever the file is called.
CATALOG = "pvduck"
_NEW_FILE = f"storage_version '{STORAGE_VERSION}', block_size {BLOCK_SIZE}"


@dataclass(frozen=True)
class Resources:
    """What DuckDB may use. None is the default."""

    memory_limit: str | None = None
    spill_limit: str | None = None
    threads: int | None = None


class Connection:
    """One DuckDB file. Every other file, and the network, is cut off before it is attached."""

    def __init__(
        self,
        path: Path,
        resources: Resources,
        *,
        write: bool,
        draft: Path | None = None,
        copy: Path | None = None,
    ) -> None:
        """With `draft`, a blank file is created there, and `path` only names it in messages.

        `copy` is the one other file within reach, for `write_copy`.
        """
        self.path, self.resources, self.is_writable = path, resources, write
        self.settings: dict[str, str] = {}  # the file's table of that name
        self.has_committed = False
        # Runs first in each transaction that is not the user's own SQL.
        self.prepare: Callable[[Connection], None] = lambda _: None
        self._file, self._copy = _place_of(draft or path), copy and _place_of(copy)
        self._mode = _NEW_FILE if draft else "read_write" if write else "read_only"
        self.connect()

    def connect(self) -> None:
        """At first, and again after `close`."""
        with ExitStack() as cleanup:
            spill_folder = cleanup.enter_context(scratch_folder())
            after_closing = cleanup.enter_context(ExitStack())
            self.duckdb = duckdb.connect(config=_WITHOUT_EXTRAS)
            cleanup.callback(_close, self.duckdb)
            self._configure(spill_folder)
            self._seal(self._file)
            self._attach(self._file, CATALOG, self._mode)
            after_closing.enter_context(holding(self._file))
            self.close = cleanup.pop_all().close

    @property
    def has_text(self) -> bool:
        return self.settings.get("text") != "left out"

    @property
    def is_current(self) -> bool:
        """Whether the file's views and caches come from this pvduck's SQL."""
        return self.settings.get("sql_checksum") == checksum()

    @property
    def format(self) -> int:
        return int(self.settings["format_version"])

    def write_copy(self, change: str = "checkpoint") -> None:
        """Copy everything, the user's own tables too, and make a last change to the copy."""
        assert self._copy
        self._attach(self._copy, "copied", _NEW_FILE)
        self.run(f"use {CATALOG}.main; copy from database {CATALOG} to copied; use copied.main")
        self.run(f"{change}; checkpoint; use {CATALOG}.main; detach copied")

    def read_settings(self) -> None:
        self.settings = dict(self.run("select setting, value from settings"))

    def run(self, sql: str, /, **parameters: object) -> list[tuple[Any, ...]]:
        """Run SQL to its end, and return the rows of its last statement."""
        with self.plain_errors():
            return self.duckdb.execute(sql, parameters).fetchall()

    def call(self, name: str, /, **parameters: object) -> list[tuple[Any, ...]]:
        """Run a file of sql/operations/."""
        return self.script(statement(name), **parameters)

    def script(self, sql: str, /, **parameters: object) -> list[tuple[Any, ...]]:
        """Run several statements, giving each the parameters that it names."""
        rows = []
        for one in self.duckdb.extract_statements(sql):
            rows = self.run(one.query, **{key: parameters[key] for key in one.named_parameters})
        return rows

    def rows(self, sql: str, /, **parameters: object) -> Rows:
        with self.plain_errors():
            return queried(self.duckdb, sql, parameters, keep=True)

    def stream(self, sql: str, /, **parameters: object) -> Rows:
        """The query runs when its rows are read, which takes `plain_errors` again."""
        with self.plain_errors():
            return queried(self.duckdb, sql, parameters, keep=False)

    def frame(self, sql: str, /, **parameters: object) -> "pl.DataFrame":
        with self.plain_errors():
            return to_frame(self.duckdb.sql(sql, params=parameters or None))

    def frame_of(self, name: str, /, **parameters: object) -> "pl.DataFrame":
        """The result of a query in sql/operations/."""
        return self.frame(statement(name), **parameters)

    def column(self, sql: str, /, **parameters: object) -> list[str]:
        return [row[0] for row in self.run(sql, **parameters)]

    def value(self, sql: str, /, **parameters: object) -> Any:
        return self.run(sql, **parameters)[0][0]

    @contextmanager
    def reading(self, /, **frames: "pl.DataFrame | duckdb.DuckDBPyRelation") -> Iterator[None]:
        """Make polars frames, or another connection's results, visible under their keywords."""
        try:
            with self.plain_errors():
                for name in frames:
                    self.duckdb.register(name, _ArrowStream(frames, name))
            yield
        finally:
            for name in list(frames):
                del frames[name]  # DuckDB holds on to the stream until the transaction ends
                with suppress(duckdb.Error):  # a failed transaction drops them as it rolls back
                    self.duckdb.unregister(name)

    @contextmanager
    def transaction(self, *, prepare: bool = True) -> Iterator[None]:
        if not self.is_writable:
            raise UsageError(f"{self.path} is open for reading. Open it with write=True.")
        settings = self.settings
        try:
            self.run("begin")
            if prepare:
                self.prepare(self)
            yield
            self.run("commit")
            self.has_committed = True
        except BaseException:
            self.settings = settings
            # A failed commit has rolled back already.
            with suppress(duckdb.Error):
                self.duckdb.rollback()
            with suppress(duckdb.Error):
                self.duckdb.execute("set disabled_optimizers = ''").fetchall()
            raise

    @contextmanager
    def joining_as_written(self) -> Iterator[None]:
        """Join in the order written, with the right side in the hash table.

        DuckDB has no statistics on uncommitted rows. Without them, it has picked orders that ran
        out of memory.
        """
        self.run("set disabled_optimizers = 'join_order, build_side_probe_side'")
        yield
        self.run("set disabled_optimizers = ''")  # after an error, the transaction does this

    @contextmanager
    def plain_errors(self) -> Iterator[None]:
        """Turn DuckDB's errors into pvduck's."""
        try:
            yield
        except (RuntimeError, duckdb.InterruptException) as error:
            if "interrupt" in str(error).lower():
                raise KeyboardInterrupt from None
            raise
        except duckdb.Error as error:
            raise self._explain(error) from error

    def _explain(self, error: duckdb.Error) -> PvduckError:
        if message := messages.about_the_file(self.path, error):
            return PvduckError(message)
        if not self.has_text and (message := messages.about_left_out(self.path, error)):
            return PvduckError(message)
        failure = StatementError(f"{self.path}: {error}")
        if self.settings and isinstance(error, messages.MISSING_NAME) and not self.is_current:
            failure.add_note(
                f"Its views come from another version of pvduck. Run: pvduck upgrade {self.path}"
            )
        return failure

    def _configure(self, spill_folder: Path) -> None:
        self.run(f"set temp_directory = {literal(str(spill_folder))}")
        self.run("set enable_progress_bar = false; set python_enable_replacements = false")
        # So that fetching a few hundred sentences skips the row groups that have none of them.
        self.run("set dynamic_or_filter_threshold = 1000")
        # On a low estimate of its rows, DuckDB would turn an as-of join into a quadratic loop.
        self.run("set asof_loop_join_threshold = 0")
        room = min(DEFAULT_SPILL_BYTES, shutil.disk_usage(spill_folder).free // 2)
        self._limit("memory_limit", self.resources.memory_limit or DEFAULT_MEMORY_LIMIT, "memory")
        self._limit("max_temp_directory_size", self.resources.spill_limit or f"{room}B", "spill")
        # Trying these on every column costs a twentieth of a load, and saves a tenth of the file.
        self.run("set disabled_compression_methods = 'rle, roaring'")
        if self.resources.threads is not None:
            self.run(f"set threads = {int(self.resources.threads)}")

    def _limit(self, setting: str, size: str, kind: str) -> None:
        try:
            self.duckdb.execute(f"set {setting} = {literal(size)}").fetchall()
        except duckdb.Error:
            raise UsageError(f"{size!r} is not a {kind} limit. Write it as in 2GB.") from None

    def _seal(self, file: Path) -> None:
        """Attaching replays the log, which is the stranger's too, so this comes first."""
        files = [file, self._copy] if self._copy else [file]
        own_files = ", ".join(literal(str(one)) for f in files for one in (f, *logs_of(f)))
        self.run(f"set allowed_paths = [{own_files}]")
        self.run("set allowed_configs = ['disabled_optimizers']")
        self.run("set enable_external_access = false; set lock_configuration = true")

    def _attach(self, file: Path, name: str, mode: str) -> None:
        # An explicit type, or DuckDB would take a CSV or SQLite file for a database too.
        self.run(f"attach {literal(str(file))} as {name} (type duckdb, {mode}); use {name}.main")


def _close(connection: duckdb.DuckDBPyConnection) -> None:
    """After a Parquet file has failed, a thread of polars may still be fetching rows for it."""
    while True:
        with suppress(duckdb.ResourceInUseException):
            return connection.close()
        connection.interrupt()
        time.sleep(0.01)


def _place_of(path: Path) -> Path:
    """An absolute path, which DuckDB cannot take for a URL or a prefix such as md:."""
    place = path.resolve()
    name = place.as_posix()
    is_unicode = name == name.encode(errors="replace").decode()
    if "\\" in name or "?" in str(place.parent) or not is_unicode:
        raise PvduckError(
            f"DuckDB cannot open {name!a}: a path must be Unicode, with no backslash, "
            "and no question mark in a folder's name. Choose another."
        )
    return place


class StatementError(PvduckError):
    """DuckDB refused a statement, for a reason that lies in the statement. It is the cause."""


_WITHOUT_EXTRAS: dict[str, Any] = {
    "autoload_known_extensions": False,
    "autoinstall_known_extensions": False,
    "allow_persistent_secrets": False,
}


class _ArrowStream:
    """Shows DuckDB only the Arrow stream of a frame, which it reads without pyarrow."""

    def __init__(
        self, frames: "dict[str, pl.DataFrame | duckdb.DuckDBPyRelation]", name: str
    ) -> None:
        self._frames, self._name = frames, name

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._frames[self._name].__arrow_c_stream__()
