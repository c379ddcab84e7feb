"""A database on disk: the file, and the log that DuckDB keeps beside it while it writes."""

import os
from contextlib import suppress
from pathlib import Path

from pvduck.errors import PvduckError

# The databases that this process has open. Closing any handle on one would release its lock.
open_databases: list[os.stat_result] = []


def is_open(path: Path) -> bool:
    with suppress(OSError):
        return any(os.path.samestat(path.stat(), one) for one in open_databases)
    return False


def is_database(path: Path) -> bool:
    """Whether DuckDB wrote this file, whatever it is called."""
    with suppress(OSError):
        if not path.is_file():
            return False
        if is_open(path):
            return True
        with path.open("rb") as file:
            return file.read(12)[8:] == b"DUCK"
    return False


def require_file(path: Path) -> None:
    if path.is_dir():
        raise PvduckError(f"{path} is a folder. The database comes first: pvduck load DB PATH...")
    if not path.is_file():
        raise PvduckError(f"{path}: no such database. Create it with: pvduck load {path} PATH...")


def log_of(path: Path, suffix: str = "") -> Path:
    """DuckDB takes what follows a question mark for the query of a URL."""
    name, mark, rest = str(path.resolve()).partition("?")
    return Path(f"{name}.wal{suffix}{mark}{rest}")


def logs_of(path: Path) -> list[Path]:
    return [log_of(path, suffix) for suffix in ("", ".checkpoint", ".recovery")]


def set_logs_aside(path: Path) -> None:
    """A new file must not inherit the log of an earlier one, which may have been moved."""
    for log in filter(Path.exists, logs_of(path)):
        log.replace(f"{log}.old")
