"""Temporary folders. They may hold corpus text, so one that a killed run left is cleared."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = ".pvduck-scratch-"
_LOCK = ".in-use"


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A private folder in `parent` or TMPDIR, which is deleted when the block ends."""
    parent = parent or Path(tempfile.gettempdir())
    for lock in parent.glob(f"{_PREFIX}*/{_LOCK}"):
        with suppress(OSError):  # it is in use, or someone else's
            _clear(lock)
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
    try:
        with (folder / _LOCK).open("wb", buffering=0) as held:
            with suppress(OSError):  # some file systems have no locks
                _lock(held.fileno(), wait=True)
                held.write(b"!")  # only from now on does a free lock mean that its run has ended
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _clear(lock: Path) -> None:
    if lock.stat().st_size:
        with lock.open("r+b") as file:
            _lock(file.fileno(), wait=False)
        if sys.platform == "win32":
            lock.unlink()  # which fails while its owner has it open
        shutil.rmtree(lock.parent)


def _lock(descriptor: int, *, wait: bool) -> None:
    """The system releases it when its process ends, in whatever way."""
    if os.name == "posix":
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
