"""Connections that a file from a stranger cannot misuse, with errors in plain words."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from pvduck.database.rows import Rows, to_frame
from pvduck.database.statements import statement
from pvduck.errors import PvduckError, UsageError

if TYPE_CHECKING:
    import polars as pl

# Files are written so that DuckDB 1.4 and later open them.
STORAGE_VERSION = "v1.4.0"
DEFAULT_MEMORY_LIMIT = "2GB"
# The name of the open file within a connection, whatever the file is called.
CATALOG = "pvduck"


class Connection:
    """One DuckDB file. It is attached first, and `seal` then cuts off every other file."""

    def __init__(
        self,
        path: Path,
        *,
        write: bool,
        memory_limit: str | None = None,
        threads: int | None = None,
    ) -> None:
        self.path, self.is_writable = path, write
        self._spill_folder = tempfile.mkdtemp(prefix="pvduck-")
        self.duckdb = duckdb.connect(
            config={"autoload_known_extensions": False, "autoinstall_known_extensions": False}
        )
        try:
            self._configure(memory_limit, threads)
            self.attach(path, CATALOG, write=write)
            self.run(f"use {CATALOG}")
        except BaseException:
            self.close()
            raise

    def attach(self, path: Path, name: str, *, write: bool) -> None:
        # An explicit type, or DuckDB would take a CSV or SQLite file for a database too.
        mode = f"storage_version '{STORAGE_VERSION}'" if write else "read_only"
        with plain_errors(path):
            self.duckdb.execute(
                f"attach {literal(str(path.absolute()))} as {name} (type duckdb, {mode})"
            )

    def seal(self) -> None:
        """From here on, no SQL can reach the network or another file."""
        self.run("set enable_external_access = false")
        self.run("set lock_configuration = true")

    def run(self, sql: str, /, **parameters: object) -> list[tuple[Any, ...]]:
        """Run SQL to its end, and return the rows of its last statement."""
        with plain_errors(self.path):
            return self.duckdb.execute(sql, parameters).fetchall()

    def call(self, name: str, /, **parameters: object) -> list[tuple[Any, ...]]:
        """Run a file of sql/statements/, giving each statement the parameters that it names."""
        rows = []
        for one in self.duckdb.extract_statements(statement(name)):
            rows = self.run(one.query, **{key: parameters[key] for key in one.named_parameters})
        return rows

    def rows(self, sql: str, /, **parameters: object) -> Rows:
        with plain_errors(self.path):
            return Rows(self.duckdb.sql(sql, params=parameters or None))

    def frame(self, sql: str, /, **parameters: object) -> "pl.DataFrame":
        with plain_errors(self.path):
            return to_frame(self.duckdb.sql(sql, params=parameters or None))

    def value(self, sql: str, /, **parameters: object) -> Any:
        return self.run(sql, **parameters)[0][0]

    @contextmanager
    def reading(self, **frames: "pl.DataFrame") -> Iterator[None]:
        """Make polars frames visible to SQL, under their keywords."""
        for name, frame in frames.items():
            self.duckdb.register(name, _ArrowStream(frame))
        yield
        for name in frames:
            self.duckdb.unregister(name)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if not self.is_writable:
            raise UsageError(f"{self.path} is open for reading. Open it with write=True.")
        self.run("begin")
        try:
            yield
            self.run("commit")
        except BaseException:
            # A failed commit has rolled back already.
            with suppress(duckdb.Error):
                self.duckdb.rollback()
            raise

    def close(self) -> None:
        self.duckdb.close()
        shutil.rmtree(self._spill_folder, ignore_errors=True)

    def _configure(self, memory_limit: str | None, threads: int | None) -> None:
        self.run(f"set temp_directory = {literal(self._spill_folder)}")
        self.run("set enable_progress_bar = false; set python_enable_replacements = false")
        try:
            self.duckdb.execute(
                f"set memory_limit = {literal(memory_limit or DEFAULT_MEMORY_LIMIT)}"
            )
        except duckdb.Error:
            raise UsageError(
                f"{memory_limit!r} is not a memory limit. Write it as in 2GB."
            ) from None
        if threads is not None:
            self.run(f"set threads = {int(threads)}")


class _ArrowStream:
    """Shows DuckDB only the Arrow stream of a frame, which it reads without pyarrow."""

    def __init__(self, frame: "pl.DataFrame") -> None:
        self._frame = frame

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._frame.__arrow_c_stream__()


def literal(text: str) -> str:
    """A SQL string, for the statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    """Turn DuckDB's errors into pvduck's."""
    try:
        yield
    except (RuntimeError, duckdb.InterruptException) as error:
        if "interrupt" in str(error).lower():
            raise KeyboardInterrupt from None
        raise
    except duckdb.Error as error:
        raise PvduckError(_explain(path, error)) from error


def _explain(path: Path, error: duckdb.Error) -> str:
    message = str(error)
    if lock := re.search(r"Conflicting lock is held in (.+? \(PID \d+\))", message):
        return f"{path} is in use by {lock[1]}. Close it there, or wait, and try again."
    if "already attached" in message or "Unique file handle conflict" in message:
        return f"{path} is already open in this program. Close it first."
    if "not a valid DuckDB database file" in message:
        return f"{path} is not a pvduck database. The database comes first: pvduck load DB PATH..."
    if re.search("No space left|File too large|quota exceeded", message):
        return f"{path} could not be written: the disk is full. Make room and try again."
    if isinstance(error, duckdb.OutOfMemoryException):
        return f"{path}: out of memory. Give the command more, as in --memory-limit 8GB."
    return f"{path}: {message}"
