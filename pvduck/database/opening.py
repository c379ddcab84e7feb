"""Open a pvduck file, or create one."""

from pathlib import Path

from pvduck.database.connection import Connection
from pvduck.errors import PvduckError

FORMAT_VERSION = 1


def open_file(
    path: Path, *, write: bool, memory_limit: str | None = None, threads: int | None = None
) -> Connection:
    """A sealed connection to a file that has passed the checks."""
    if not path.is_file():
        raise PvduckError(f"{path}: no such database. Create it with: pvduck load {path} PATH...")
    connection = Connection(path, write=write, memory_limit=memory_limit, threads=threads)
    try:
        connection.seal()
        _check_format(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def create_file(path: Path) -> None:
    """An empty database. It appears whole or not at all."""
    from pvduck.database.caches import recounting
    from pvduck.database.install import install
    from pvduck.database.schema import definitions
    from pvduck.output.atomic import replacing

    with replacing(path) as draft:
        connection = Connection(draft, write=True)
        try:
            with connection.transaction():
                install(connection, definitions().values())
                with recounting(connection):
                    connection.call("start_database", format_version=FORMAT_VERSION)
            connection.run("checkpoint")
        finally:
            connection.close()


def _check_format(connection: Connection) -> None:
    try:
        version = int(
            connection.value("select value from settings where setting = 'format_version'")
        )
    except (PvduckError, IndexError, ValueError):
        raise PvduckError(f"{connection.path} is a DuckDB file, but not one of pvduck's.") from None
    if version > FORMAT_VERSION:
        raise PvduckError(
            f"{connection.path} has format {version}, and this pvduck reads up to "
            f"{FORMAT_VERSION}. Install a newer pvduck."
        )
