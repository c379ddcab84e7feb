"""The one check that an output replaces nothing that pvduck reads."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pvduck.errors import UsageError
from pvduck.storage.files import logs_of
from pvduck.storage.statements import statement

if TYPE_CHECKING:
    from pvduck.storage.connection import Connection


def check_target(
    path: str | os.PathLike[str] | None,
    connection: "Connection | None",
    inputs: Iterable[object] = (),
) -> None:
    """Refuse the database, its logs, a file loaded into it, or an input, under any of its names."""
    if path is None:
        return
    target = Path(os.path.realpath(Path(path).expanduser()))  # resolve() fails on a loop of links
    if _is_among(target, [one for one in inputs if isinstance(one, str | os.PathLike)]):
        raise UsageError(f"{path} is an input of this command. Write to another file.")
    if connection is None:
        return
    logs = logs_of(connection.path)
    if target in logs or _is_among(target, [connection.path, *logs]):
        raise UsageError(f"{path} is the database, or one of its files. Choose another name.")
    if target.is_file():
        # The location of an archive's member starts with that of the archive.
        # Only a file that has text, and is of format 2 or later, records its metadata tables.
        is_complete = connection.has_text and connection.format > 1
        query = statement("loaded_files") if is_complete else "select location from sources"
        locations = [Path(location) for (location,) in connection.run(query) if location]
        places = {place for location in locations for place in (location, *location.parents)}
        as_stored = Path(str(target).encode(errors="backslashreplace").decode())
        if as_stored in places or _is_among(target, places):
            raise UsageError(f"{path} was loaded into {connection.path}. Choose another name.")


def _is_among(target: Path, paths: Iterable[str | os.PathLike[str]]) -> bool:
    for path in paths:
        with suppress(OSError, ValueError, RuntimeError):
            if target.is_file() and target.samefile(Path(path).expanduser()):
                return True
    return False
