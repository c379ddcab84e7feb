"""Keep this process's locks on the databases that it has open."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

# The databases that this process has open. Closing any handle on one releases the process's lock.
_open: Counter[tuple[int, int]] = Counter()
_spare_handles: dict[tuple[int, int], BinaryIO] = {}


@contextmanager
def holding(path: Path) -> Iterator[None]:
    """Around a connection. If it leaves another reader behind, the lock is taken again."""
    identity = _identity(path)
    _open[identity] += 1
    try:
        yield
    finally:
        _open[identity] -= 1
        if handle := _spare_handles.pop(identity, None):
            handle.close()
        if _open[identity] and sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                handle = _spare_handles[identity] = path.open("rb")
                fcntl.lockf(handle, fcntl.LOCK_SH | fcntl.LOCK_NB)


def is_open(path: Path) -> bool:
    with suppress(OSError):
        return _open[_identity(path)] > 0
    return False


def is_database(path: Path) -> bool:
    """Whether DuckDB wrote this file, whatever it is called. It keeps this process's lock."""
    with suppress(OSError):
        if not path.is_file():
            return False
        if is_open(path):
            return True
        with path.open("rb") as file:
            return file.read(12)[8:] == b"DUCK"
    return False


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
