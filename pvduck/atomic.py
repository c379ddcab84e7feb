"""Write a file whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pvduck.errors import PvduckError, UsageError
from pvduck.locks import is_database
from pvduck.scratch import scratch_folder

_REMEDIES = {
    errno.ENOSPC: "the disk is full. Free some space, or write to another disk.",
    errno.EACCES: "permission denied. Close any program that has it open, or choose another name.",
}


def check_suffix(path: Path | None, suffixes: Iterable[str]) -> None:
    """Refuse a name that promises another format. One without a suffix promises nothing."""
    allowed = dict.fromkeys(suffixes)
    if path and path.suffix[1:].strip("0123456789") and path.suffix.lower() not in allowed:
        raise UsageError(
            f"{path}: this command cannot write that as a {path.suffix} file. "
            f"End the name in one of: {' '.join(allowed)}"
        )


@contextmanager
def replacing(path: Path, *, overwrite_database: bool = False) -> Iterator[Path]:
    """Yield an unused path, whose file takes the place of `path` if the block succeeds.

    One slip on a command line could replace a corpus with a table, so a DuckDB file is
    only replaced on request.
    """
    try:
        if path.is_char_device() or path.is_fifo():  # /dev/stdout cannot be renamed over
            yield path
            return
        target = path.resolve()
        if problem := _obstacle(target, overwrite_database):
            raise PvduckError(f"cannot write {path}: {problem}")
        with scratch_folder(target.parent) as folder:
            draft = folder / path.name
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        problem = _REMEDIES.get(error.errno or 0, f"{error.strerror or error}.")
        raise PvduckError(f"cannot write {path}: {problem}") from error


def _obstacle(target: Path, overwrite_database: bool) -> str | None:
    if not target.parent.is_dir():
        return f"the folder {target.parent} does not exist. Create it, or choose another."
    if target.is_dir():
        return "it is a folder. Add a file name."
    if not target.exists():
        return None
    if not os.access(target, os.W_OK):
        return "it is read-only. Choose another name."
    if is_database(target) and not overwrite_database:
        return "it is a database, which would be lost. Choose another name."
    return None
