"""Let a new version of a file take the place of the old one."""

from collections.abc import Iterator
from contextlib import contextmanager

from pvduck.database.connection import Connection


@contextmanager
def replacing_sources(connection: Connection, successors: dict[int, str]) -> Iterator[None]:
    """Delete these sources. What the block loads under their successors' checksums inherits from
    them: their corpora and, document by document, their subcorpora and attributes.
    """
    if successors:
        old_ids, checksums = list(successors), list(successors.values())
        connection.call("drop_sources", source_ids=old_ids, checksums=checksums)
        connection.call("forget_documents")
    yield
    if successors:
        connection.call("inherit_from_sources")
