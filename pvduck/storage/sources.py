"""The files that a database knows, each with the texts that it holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import polars as pl

from pvduck.storage.connection import Connection
from pvduck.storage.texts import Text, column_of

PART = "part of "  # starts the checksum of a file of which some documents are left out


@dataclass(eq=False)
class Item:
    """A document as one file gives it."""

    name: str
    text: Text
    attribute_names: list[str]
    attributes: dict[str, str] = field(default_factory=dict)  # only if the file has just been read
    is_annotation_kept: bool = True
    # What it counts as: its own text, an earlier copy of that, or the parts that it joins.
    counted_as: list[Text] = field(default_factory=list)

    @property
    def document_id(self) -> int:
        return self.counted_as[0].document_id


@dataclass(eq=False)
class File:
    """A row of the table `sources`."""

    source_id: int
    name: str
    location: str | None
    checksum: str
    format: str
    tagset: str
    annotator: str | None
    text_column: str | None = None
    options: str | None = None
    corpora: list[str] = field(default_factory=list)
    is_annotation_kept: bool = True  # for all its documents
    letters: int = 0  # in all its documents, if it is stored
    items: list[Item] = field(default_factory=list)
    joins: list[str] = field(default_factory=list)  # the corpora that it is being loaded into

    @property
    def whole_checksum(self) -> str:
        """That of the file itself, even if only some of its documents are here."""
        return self.checksum.removeprefix(PART)

    @property
    def container(self) -> str:
        """The folder or archive that it was loaded from."""
        return (self.location or "").removesuffix(self.name)

    @cached_property
    def is_gone(self) -> bool:
        """A member of an archive is there as long as the archive is."""
        path = Path(self.location or "")
        return bool(self.location) and not any(map(Path.is_file, (path, *path.parents)))


def texts_of(files: Iterable[File]) -> set[Text]:
    return {text for file in files for item in file.items for text in item.counted_as}


def stored_files(connection: Connection) -> list[File]:
    return [File(*row) for row in connection.call("stored_sources")]


class StoredTexts:
    """Fetches texts on demand, as one object each."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._texts: dict[int, Text] = {}

    def fill(self, files: Iterable[File]) -> None:
        """Give stored files their items."""
        wanted = {file.source_id: file for file in files if not file.items}
        if not wanted:
            return
        with self._connection.reading(wanted_sources=frame_of("source_id", zip(wanted))):
            rows = self._connection.call("source_items")
        for source_id, name, attribute_names, is_kept, *row in rows:
            text = self._texts.setdefault(row[0], Text(*row))
            wanted[source_id].items.append(Item(name, text, attribute_names, {}, is_kept, [text]))

    def remember(self, texts: Iterable[Text]) -> None:
        self._texts |= {text.document_id: text for text in texts}

    def like(self, fingerprints: Iterable[str]) -> list[Text]:
        """The stored texts with these fingerprints."""
        with self._connection.reading(wanted_texts=frame_of("fingerprint", zip(fingerprints))):
            rows = self._connection.call("texts_like")
        return [self._texts.setdefault(row[0], Text(*row)) for row in rows]


def frame_of(columns: str, rows: Iterable[tuple[object, ...]]) -> pl.DataFrame:
    """Rows for SQL to read. Even without a row, a column has a type, which its name tells."""

    def type_of(name: str) -> pl.DataType:
        if name.endswith(("_id", "place")):
            return pl.Int32()
        if name.endswith("_names"):
            return pl.List(pl.String)
        return pl.Boolean() if name.startswith("is_") else pl.String()

    table = list(rows)
    return pl.DataFrame(
        {
            name: column_of((row[place] for row in table), type_of(name))
            for place, name in enumerate(columns.split())
        }
    )
