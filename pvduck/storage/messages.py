"""DuckDB's errors in plain words."""

import re
from pathlib import Path

import duckdb

from pvduck.storage.files import DATABASE_FIRST
from pvduck.storage.schema import needs_text, unordered

# What the file's definitions lack shows up as one of these.
MISSING_NAME = (duckdb.CatalogException, duckdb.BinderException)


def is_lock(error: BaseException | None) -> bool:
    return bool(re.search("Could not set lock|used by another process|handle conflict", str(error)))


def about_the_file(path: Path, error: duckdb.Error) -> str | None:
    """For the errors that any statement can meet."""
    message = str(error)
    if "Unique file handle conflict" in message:
        return f"{path} is already open in this program, and a writer cannot share it. Close it."
    if is_lock(error):
        holder = re.search(r"(?:held|open) in\s+(.+? \(PID \d+\))", message)
        user = holder[1] if holder else "another program"
        return f"{path} is in use by {user}. Close it there, or wait, and try again."
    if "not a valid DuckDB database file" in message:
        return f"{path} is not a pvduck database. {DATABASE_FIRST}"
    if "database file with version number" in message:
        return f"{path} was written by a newer DuckDB. Install a newer pvduck."
    if "max_temp_directory_size" in message:
        return (
            f"{path}: the work outgrew its room in the temporary folder (TMPDIR). Give the command "
            "more, as in --spill-limit 100GB or --memory-limit 8GB."
        )
    if isinstance(error, duckdb.OutOfMemoryException):
        return f"{path}: out of memory. Give the command more, as in --memory-limit 8GB."
    if not isinstance(error, duckdb.OperationalError | duckdb.FatalException):
        return None
    if re.search("No space left|File too large|quota exceeded", message):
        return f"{path} could not be written: the disk is full. Make room and try again."
    if re.search("Permission denied|Read-only file system", message):
        return f"{path} cannot be opened: permission denied. Work on a copy of your own."
    if re.search("Corrupt database|Could not read enough bytes", message):
        return f"{path} is damaged, or was cut short. Copy or download it again."
    return None


def about_left_out(path: Path, error: duckdb.Error) -> str | None:
    """For a name that a snapshot without text does not have."""
    missing = re.search(r'with name "?([\w.]+)"? does not exist', str(error))
    name = missing[1].lower() if missing else ""
    is_left_out = any(one.short_name == name and needs_text(k) for k, one in unordered().items())
    return without_text(path, name) if is_left_out else None


def without_text(path: Path, purpose: str) -> str:
    return (
        f"{purpose} needs the text, and {path} is a snapshot without it (--no-text). "
        "Use the database that it was made from."
    )


def about_a_query(error: duckdb.Error) -> str:
    """For SQL that the user wrote."""
    # DuckDB counts lines in a query of its own that wraps the user's.
    message = re.sub(r"(?m)^LINE \d+:", lambda found: " " * len(found[0]), str(error))
    if isinstance(error, duckdb.PermissionException) or re.search(r"in the \w+ extension", message):
        return (
            "a query cannot reach other files or the network, or load extensions. To join a file "
            "of your own, add --table NAME=FILE. To save the result, add -o FILE."
        )
    if "read-only mode" in message:
        return "the database is open for reading. To change it, add --write (write=True in Python)."
    return f"the query failed. {message}"
