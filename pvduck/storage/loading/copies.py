"""Choose among the copies of a text: its annotations, and a joined document and its parts."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pvduck.storage.connection import Connection
from pvduck.storage.loading.joined import joined_documents
from pvduck.storage.loading.summary import LoadSummary
from pvduck.storage.sources import File, Item, StoredTexts, frame_of
from pvduck.storage.texts import Text, save_texts


class _Annotation(NamedTuple):
    document: str
    file: str
    is_parsed: bool
    digest: int


class Copies:
    """Works on the items of the files that were read, once each counts as some text."""

    def __init__(self, connection: Connection, read: list[File], summary: LoadSummary) -> None:
        self._connection, self._summary = connection, summary
        self._items = {item: file for file in read for item in file.items}
        # Each text that was read, with the first file that has it.
        self._new = {item.text: file for item, file in reversed(self._items.items())}
        self._superseded: dict[Text, list[Text]] = {}  # stored texts, and what takes their place

    def choose_annotations(self, *, replace: bool, unread: list[File]) -> None:
        """The stored one stays, unless it is replaced. Of new ones, a parsed one comes first."""
        copies: dict[Text, list[Item]] = defaultdict(list)
        for item in self._items:
            copies[item.counted_as[0]].append(item)
        copies = {
            kept: items
            for kept, items in copies.items()
            if any(item.text is not kept for item in items)
        }
        rivals = {*copies, *(item.text for items in copies.values() for item in items)}
        annotations = self._annotations(rivals)
        # Their files are in this load too, so they are as new as any.
        confirmed = {item.text for file in unread for item in file.items if item.is_annotation_kept}
        for kept, items in copies.items():
            texts = [item.text for item in items]
            best = max(texts, key=lambda text: annotations[text].is_parsed)
            is_given = any(annotations[text].digest == annotations[kept].digest for text in texts)
            if kept not in self._new and (is_given or kept in confirmed or not replace):
                best = kept
            elif best is not kept:
                self._hand_over(kept, best)
            for item in items:
                item.counted_as = [best]
                if annotations[item.text].digest != annotations[best].digest:
                    item.is_annotation_kept = False
                    winner = self._new[best].name if best in self._new else annotations[best].file
                    # Two plain texts differ only in where their paragraphs end.
                    file, rival = self._items[item], self._new.get(best)
                    if not (file.annotator and rival and rival.annotator == file.annotator):
                        self._summary.other_annotation[file.name] = winner
                if item.text is not items[0].text and kept in self._new:
                    self._summary.repeated.append((item.name, items[0].name))

    def _hand_over(self, kept: Text, best: Text) -> None:
        """The better annotation gets the identity of the text, and so the same use_ids."""
        best.text_id, best.letters_before = kept.text_id, kept.letters_before
        best.contexts = kept.contexts
        if kept not in self._new:
            self._superseded[kept] = [best]
            if (name := self._new[best].name) not in self._summary.new_annotation[-1:]:
                self._summary.new_annotation.append(name)

    def split_joined(self, texts: StoredTexts) -> None:
        """A joined document counts as its parts, which keep the use_ids that it had."""
        if not (joined := joined_documents(self._connection)):
            return
        found: dict[str, list[Text]] = defaultdict(list)
        for text in texts.like({*joined, *(part for parts in joined.values() for part in parts)}):
            if text not in self._superseded:
                found[text.fingerprint].append(text)
        split: dict[Text, list[Text]] = {}
        for whole in (text for fingerprint in joined for text in found[fingerprint]):
            split[whole], letters = [], whole.letters_before
            for fingerprint in joined[whole.fingerprint]:
                part = found[fingerprint].pop(0)
                found[fingerprint].append(part)  # so that equal short texts take turns
                if part in self._new and whole not in self._new:
                    part.text_id, part.letters_before = whole.text_id, letters
                split[whole].append(part)
                letters += part.letters
        for item in self._items:
            item.counted_as = split.get(item.counted_as[0], item.counted_as)
        for old, (new,) in self._superseded.items():
            self._superseded[old] = split.get(new, [new])
        self._superseded |= {old: parts for old, parts in split.items() if old not in self._new}
        self._summary.split += [one.document for one in self._annotations(split).values()]
        save_texts(self._connection, {part for parts in split.values() for part in parts})

    def superseded_ids(self) -> set[tuple[int, int]]:
        """The id of a stored document, and that of one that takes its place."""
        return {
            (old.document_id, new.document_id)
            for old, texts in self._superseded.items()
            for new in texts
        }

    def _annotations(self, texts: Iterable[Text]) -> dict[Text, _Annotation]:
        if not (by_id := {text.document_id: text for text in texts}):
            return {}
        with self._connection.reading(wanted_documents=frame_of("document_id", zip(by_id))):
            rows = self._connection.call("annotations")
        return {by_id[document_id]: _Annotation(*rest) for document_id, *rest in rows}
