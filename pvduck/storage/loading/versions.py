"""Tell which stored file, and which of its documents, an edited file is a new version of."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass

from pvduck.storage.connection import Connection
from pvduck.storage.sources import PART, File, Item, StoredTexts, frame_of, id_frame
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


def namesakes(
    stored: Iterable[File], files: list[File], texts: StoredTexts
) -> list[tuple[File, File]]:
    """Each stored file and new file of one corpus and one name, but for the folders before it."""
    by_name, by_ending = defaultdict(list), defaultdict(list)
    for old in sorted(stored, key=lambda file: file.source_id):
        if old.location != "":  # tokens from Python, which have no name of their own
            by_name[old.name].append(old)
            for ending in _endings(old.name):
                by_ending[ending].append(old)
    pairs = [
        (old, new)
        for new in files
        for old in by_ending[new.name] + [f for e in _endings(new.name)[1:] for f in by_name[e]]
        if set(old.corpora) & {*new.corpora, *new.joins}
        and old.text_column == new.text_column
        and old.checksum != PART + new.checksum
    ]
    texts.fill(old for old, _ in pairs)
    return pairs


def _endings(name: str) -> list[str]:
    parts = name.split("/")
    return ["/".join(parts[first:]) for first in range(len(parts))]


def lost_texts(old: File, new: File) -> Counter[str]:
    return Counter(_fingerprints(old)) - Counter(_fingerprints(new))


def _fingerprints(file: File) -> Iterator[str]:
    return (item.text.fingerprint for item in file.items)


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
    if not rows:
        return []
    with connection.reading(compared=frame_of("group_id is_new unit_id document_id", rows)):
        return connection.call("similar_texts", minimum=minimum)


def came_again(stored: list[File], files: list[File]) -> Callable[[File], bool]:
    """Whether the folder or archive of a stored file is being loaded again from elsewhere."""
    listed = {(_endings(file.name)[-1], file.checksum) for file in files}
    # Another folder of answers may well have the same short files.
    telling = {
        old: (_endings(old.name)[-1], old.checksum) in listed
        for old in stored
        if not old.is_short or old.is_gone
    }
    sizes = Counter(old.container for old in telling)
    found = Counter(old.container for old, is_listed in telling.items() if is_listed)

    def is_known(old: File) -> bool:
        if others := sizes[old.container] - (old in telling):
            return 2 * (found[old.container] - telling.get(old, False)) >= others
        return old.is_gone

    return is_known


class Revisions:
    """Pairs the documents of files with those of their old versions."""

    def __init__(self, connection: Connection, successions: list[Succession]) -> None:
        self._connection = connection
        self.successions = successions
        self._pairs = [(one.old, one.new) for one in successions if one.new]
        ids = {item.text.document_id for old, _ in self._pairs for item in old.items}
        self._attributes: dict[int, dict[str, str]] = defaultdict(dict)
        with connection.reading(wanted_documents=id_frame("document_id", ids)):
            for document_id, attribute, value in connection.call("attributes_of"):
                self._attributes[document_id][attribute] = value

    def match_unchanged(self) -> None:
        """Of several equal short texts, each keeps to the one that had its attributes."""
        for old, new in self._pairs:
            names = sorted({name for item in new.items for name in item.attributes})
            taken = {text for item in new.items for text in item.counted_as}
            for compared in (names, [name for name in names if name not in _ID_ATTRIBUTES], []):
                waiting: dict[Hashable, list[Text]] = defaultdict(list)
                for text in (item.text for item in old.items[::-1] if item.text not in taken):
                    values = map(self._attributes[text.document_id].get, compared)
                    waiting[text.fingerprint, *values].append(text)
                for item in (item for item in new.items if not item.counted_as):
                    if texts := waiting[item.text.fingerprint, *map(item.attributes.get, compared)]:
                        item.counted_as = [texts.pop()]
                        taken.update(item.counted_as)

    def edited(self) -> set[tuple[int, int, int]]:
        """The old file's source_id, an old document's id, and the id of its edited text."""
        found, rows = set(), []
        leftovers = [self._leftovers(*pair) for pair in self._pairs]
        for number, (lost, gained) in enumerate(leftovers):
            if lost and gained and len(self._pairs[number][0].items) > 1:
                rows += [(number, False, i, i) for i in map(_document_id, lost)]
                rows += [(number, True, i, i) for i in map(_document_id, gained)]
        similar = dict(_similar(self._connection, rows, 1))
        paired = set(similar.values())
        for (old, new), (lost, gained) in zip(self._pairs, leftovers, strict=True):
            by_name = {item.name.rpartition("#")[2]: item for item in gained}
            for item in lost:
                heir = by_name.get(item.name.rpartition("#")[2])
                if len(old.items) == len(new.items) == 1 and gained:
                    heir_id = _document_id(gained[0])
                elif _document_id(item) in similar:
                    heir_id = similar[_document_id(item)]
                elif (
                    heir and _document_id(heir) not in paired and self._agree(item, heir, old, new)
                ):
                    heir_id = _document_id(heir)
                else:
                    continue
                found.add((old.source_id, _document_id(item), heir_id))
        return found

    def _leftovers(self, old: File, new: File) -> tuple[list[Item], list[Item]]:
        before = {text for item in old.items for text in item.counted_as}
        after = {text for item in new.items for text in item.counted_as}
        return (
            [item for item in old.items if after.isdisjoint(item.counted_as)],
            [item for item in new.items if before.isdisjoint(item.counted_as)],
        )

    def _agree(self, item: Item, heir: Item, old: File, new: File) -> bool:
        """Whether two documents of one name are one. A row's number says so if none has moved."""
        has_moved = re.search(r"#\d+$", item.name) and len(old.items) != len(new.items)
        stored = self._attributes[item.text.document_id]
        return not has_moved and all(stored.get(k, v) == v for k, v in heir.attributes.items())


def _document_id(item: Item) -> int:
    return item.counted_as[0].document_id
