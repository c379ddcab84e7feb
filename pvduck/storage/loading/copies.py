"""Choose among the copies of a text: its annotations, and a joined document and its parts."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from pvduck.storage.connection import Connection
from pvduck.storage.loading.joined import joined_documents
from pvduck.storage.loading.summary import LoadSummary
from pvduck.storage.sources import File, Item, StoredTexts, id_frame
from pvduck.storage.texts import Text, save_texts


class Copies:
    """Works on the items of the files that were read, once each counts as some text."""

    def __init__(self, connection: Connection, read: list[File], summary: LoadSummary) -> None:
        self._connection, self._summary = connection, summary
        self._items = {item: file for file in read for item in file.items}
        self._new = {item.text: file for item, file in reversed(self._items.items())}
        self.superseded: dict[Text, list[Text]] = {}  # stored texts, and what takes their place

    def choose_annotations(self, *, replace: bool, unread: list[File]) -> None:
        """The stored one stays, unless it is replaced. Of new ones, a parsed one comes first."""
        copies: dict[Text, list[Item]] = defaultdict(list)
        for item in self._items:
            copies[item.counted_as[0]].append(item)
        copies = {k: items for k, items in copies.items() if any(i.text is not k for i in items)}
        rivals = {*copies, *(item.text for items in copies.values() for item in items)}
        digests = self._about(rivals, "annotation_digests")
        names = self._about(copies, "names_of_documents")
        # Their files are in this load too, so they are as new as any.
        confirmed = {i.text for file in unread for i in file.items if i.is_annotation_kept}
        for kept, items in copies.items():
            best = max((item.text for item in items), key=lambda text: digests[text][0])
            is_given = any(digests[item.text] == digests[kept] for item in items)
            if kept not in self._new and (is_given or kept in confirmed or not replace):
                best = kept
            elif best is not kept:
                self._hand_over(kept, best)
            for item in items:
                item.counted_as = [best]
                if digests[item.text] != digests[best]:
                    item.is_annotation_kept = False
                    winner = self._new[best].name if best in self._new else names[best][1]
                    self._summary.other_annotation[self._items[item].name] = winner
                if item.text is not items[0].text and kept in self._new:
                    self._summary.repeated.append((item.name, items[0].name))

    def _hand_over(self, kept: Text, best: Text) -> None:
        best.text_id, best.letters_before = kept.text_id, kept.letters_before
        best.contexts = kept.contexts
        if kept not in self._new:
            self.superseded[kept] = [best]
            if (name := self._new[best].name) not in self._summary.new_annotation[-1:]:
                self._summary.new_annotation.append(name)

    def split_joined(self, texts: StoredTexts) -> None:
        """A joined document counts as its parts, which keep the use_ids that it had."""
        joined = joined_documents(self._connection)
        found: dict[str, list[Text]] = defaultdict(list)
        for text in texts.like({*joined, *(part for parts in joined.values() for part in parts)}):
            if text not in self.superseded:
                found[text.fingerprint].append(text)
        split: dict[Text, list[Text]] = {}
        for whole in (text for fingerprint in joined for text in found[fingerprint]):
            split[whole], letters = [], whole.letters_before
            for fingerprint in joined[whole.fingerprint]:
                found[fingerprint].append(part := found[fingerprint].pop(0))  # each copy in turn
                if part in self._new and whole not in self._new:
                    part.text_id, part.letters_before = whole.text_id, letters
                split[whole].append(part)
                letters += part.letters
        for item in self._items:
            item.counted_as = split.get(item.counted_as[0], item.counted_as)
        self.superseded = {old: split.get(new, [new]) for old, (new,) in self.superseded.items()}
        self.superseded |= {old: parts for old, parts in split.items() if old not in self._new}
        self._summary.split += [
            name for name, _ in self._about(split, "names_of_documents").values()
        ]
        save_texts(self._connection, {part for parts in split.values() for part in parts})

    def _about(self, texts: Iterable[Text], statement: str) -> dict[Text, list[Any]]:
        if not (by_id := {text.document_id: text for text in texts}):
            return {}
        with self._connection.reading(wanted_documents=id_frame("document_id", by_id)):
            return {by_id[one]: rest for one, *rest in self._connection.call(statement)}
