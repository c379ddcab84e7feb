"""A database on disk: the file, and the log that DuckDB keeps beside it while it writes."""

from pathlib import Path

from pvduck.errors import PvduckError
from pvduck.locks import is_database

DATABASE_FIRST = "The database (a .duckdb file) comes first, before the other arguments."


def require_file(path: Path) -> None:
    if not path.is_file():
        problem = f"{path} is a folder" if path.is_dir() else f"{path}: no such database"
        raise PvduckError(f"{problem}. {_advice(path)}")
    if not path.stat().st_size:
        raise PvduckError(f"{path} is an empty file, not a pvduck database. Delete it first.")


def _advice(path: Path) -> str:
    if is_database(beside := Path(f"{path}.duckdb")):
        return f"Did you mean {beside}?"
    if path.suffix.lower() in (".duckdb", ".db") and not path.is_dir():
        return f"Create it with: pvduck load {path} PATH..."
    return DATABASE_FIRST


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
