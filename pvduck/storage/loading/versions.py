"""Compare two versions of a file, and pair their documents."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass

from pvduck.storage.connection import Connection
from pvduck.storage.sources import File, Item, frame_of, texts_of
from pvduck.storage.texts import Text

# The runs of three words that two files must share, since any two lists of answers have "Yes."
FILE_RESEMBLANCE = 10
_ID_ATTRIBUTES = ("id", "doc_id", "document")  # which may be row numbers


@dataclass(frozen=True)
class Succession:
    """In these corpora, the new file takes the place of the old one."""

    old: File
    new: File | None
    corpora: list[str]

    @property
    def is_change(self) -> bool:
        """False if the file has only moved, or was read again just as before."""
        old, new = self.old, self.new
        return new is None or (new.checksum, new.options) != (old.checksum, old.options)


def has_lost_text(old: File, new: File) -> bool:
    """Whether it was edited, rather than only added to or saved in another form."""
    before, after = (Counter(item.text.fingerprint for item in file.items) for file in (old, new))
    return bool(before - after)


def resembling(connection: Connection, pairs: list[tuple[File, File]]) -> set[tuple[File, File]]:
    """The pairs in which the new file has at least half of the old one's wording."""
    rows = [
        (number, file is new, number, item.text.document_id)
        for number, (old, new) in enumerate(pairs)
        for file in (old, new)
        for item in file.items
    ]
    return {pairs[number] for number, _ in _similar(connection, rows, FILE_RESEMBLANCE)}


def _similar(
    connection: Connection, rows: list[tuple[int, bool, int, int]], minimum: int
) -> list[tuple[int, int]]:
    """The columns of `rows`, and the result, are explained in similar_texts.sql."""
    if not rows:
        return []
    with connection.reading(compared=frame_of("group_id is_new unit_id document_id", rows)):
        return connection.call("similar_texts", minimum=minimum)


class Revisions:
    """Pairs the documents of files with those of their old versions."""

    def __init__(self, connection: Connection, successions: list[Succession]) -> None:
        self._connection = connection
        self._pairs = [(one.old, one.new) for one in successions if one.new]
        ids = {item.text.document_id for old, _ in self._pairs for item in old.items}
        self._attributes: dict[int, dict[str, str]] = defaultdict(dict)
        with connection.reading(wanted=frame_of("document_id", zip(ids))):
            rows = connection.run("from document_attributes semi join wanted using (document_id)")
        for document_id, attribute, value, *_ in rows:
            self._attributes[document_id][attribute] = value

    def match_unchanged(self) -> None:
        """Of several equal short texts, each keeps to the one that had its attributes."""
        for old, new in self._pairs:
            names = sorted({name for item in new.items for name in item.attributes})
            without_ids = [name for name in names if name not in _ID_ATTRIBUTES]
            for compared in (names, without_ids, []):
                self._match(old, new, compared)

    def _match(self, old: File, new: File, attributes: list[str]) -> None:
        taken = texts_of([new])
        waiting: dict[Hashable, list[Text]] = defaultdict(list)
        for item in reversed(old.items):
            if item.text not in taken:
                values = map(self._attributes[item.text.document_id].get, attributes)
                waiting[item.text.fingerprint, *values].append(item.text)
        for item in new.items:
            if not item.counted_as:
                texts = waiting[item.text.fingerprint, *map(item.attributes.get, attributes)]
                item.counted_as = [texts.pop()] if texts else []

    def edited(self) -> set[tuple[int, int, int]]:
        """The old file's source_id, an old document's id, and the id of its edited text."""
        changes = [(old, new, _only_in(old, new), _only_in(new, old)) for old, new in self._pairs]
        rows = []
        for number, (old, _, lost, gained) in enumerate(changes):
            if lost and gained and len(old.items) > 1:
                rows += [(number, False, item.document_id, item.document_id) for item in lost]
                rows += [(number, True, item.document_id, item.document_id) for item in gained]
        by_wording = dict(_similar(self._connection, rows, 1))
        paired, found = set(by_wording.values()), set()
        for old, new, lost, gained in changes:
            by_name = {_own_name(item): item for item in gained if item.document_id not in paired}
            has_moved = len(old.items) != len(new.items)
            for item in lost:
                heir = by_name.get(_own_name(item))
                if len(old.items) == len(new.items) == 1 and gained:
                    found.add((old.source_id, item.document_id, gained[0].document_id))
                elif item.document_id in by_wording:
                    found.add((old.source_id, item.document_id, by_wording[item.document_id]))
                elif heir and self._agree(item, heir, has_moved=has_moved):
                    found.add((old.source_id, item.document_id, heir.document_id))
        return found

    def _agree(self, item: Item, heir: Item, *, has_moved: bool) -> bool:
        """Whether two documents of one name are one. A row's number says so if none has moved."""
        if has_moved and re.search(r"#\d+$", item.name):
            return False
        stored = self._attributes[item.text.document_id]
        return all(stored.get(name, value) == value for name, value in heir.attributes.items())


def _only_in(file: File, other: File) -> list[Item]:
    texts = texts_of([other])
    return [item for item in file.items if texts.isdisjoint(item.counted_as)]


def _own_name(item: Item) -> str:
    """Without the name of its file, which may have changed."""
    return item.name.rpartition("#")[2]
