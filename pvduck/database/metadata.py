"""Attach the rows of a metadata table to the documents that they name."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import polars as pl

from pvduck.database.connection import Connection
from pvduck.errors import InputError
from pvduck.inputs.metadata import read_metadata


class Metadata:
    def __init__(self, path: Path) -> None:
        self._path, self._rows = path, read_metadata(path)

    def attach(self, connection: Connection, checksums: list[str]) -> int:
        """Describe the documents of these sources, and return how many have no row."""
        documents = connection.call("documents_of_sources", checksums=checksums)
        rows, unmatched = [], 0
        for document_id, document, source, _ in documents:
            # A document's own row wins over its file's.
            keys = [key for key in (*_file_names(source or ""), document) if key in self._rows]
            attributes = {name: value for key in keys for name, value in self._rows[key].items()}
            rows += [(document_id, *pair) for pair in attributes.items()]
            unmatched += not keys
        if unmatched == len(documents):
            raise InputError(
                self._path,
                f"no row names a file or document of this load, such as {documents[0][1]!r}. "
                "Put the file or document names in the first column.",
            )
        schema = {"document_id": pl.Int32, "attribute": pl.String, "value": pl.String}
        with connection.reading(new_attributes=pl.DataFrame(rows, schema, orient="row")):
            connection.call("set_attributes")
        return unmatched


def _file_names(source: str) -> Iterator[str]:
    """For news/a.txt.gz: a, news/a, a.txt, news/a.txt and so on, the fullest last."""
    path = PurePosixPath(source)
    parts = path.name.split(".")
    for length in range(1, len(parts) + 1):
        name = ".".join(parts[:length])
        yield from (name, str(path.parent / name))
