"""Find the documents that are one text.

A long text is known by its letters alone. A short one, which people really repeat, is known by its
letters and by what stands around it: in its file or, if it has a file to itself, in its folder.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from posixpath import basename, dirname

from pvduck.storage.sources import File, Item
from pvduck.storage.texts import SHORT_LETTERS, Text, digest

TEXT_ID_DIGITS = 16


def sequences(files: Iterable[File]) -> list[list[Item]]:
    """The runs of documents that are each other's context."""
    found: dict[object, list[Item]] = defaultdict(list)
    for file in files:
        if len(file.items) == 1:
            folder = dirname(file.location or ""), dirname(file.items[0].name), file.format
            found[folder] += file.items
        else:
            found[file] = file.items
    for key, items in found.items():
        if not isinstance(key, File):
            items.sort(key=lambda item: item.name)
    return list(found.values())


def add_contexts(sequence: list[Item]) -> None:
    """Tie each short text to the whole sequence, and to the long texts before and after it."""
    if not any(item.text.is_short for item in sequence):
        return
    whole = digest(*(item.text.fingerprint for item in sequence))
    if sum(item.text.letters for item in sequence) < SHORT_LETTERS:  # too little to go by
        whole = digest(whole, *(basename(item.name).partition(".")[0] for item in sequence))
    contexts = [(item, digest(whole, place)) for place, item in enumerate(sequence)]
    contexts += [*_chained(sequence, "after"), *_chained(sequence[::-1], "before")]
    for item, context in contexts:
        if item.text.is_short and context not in item.text.contexts:
            item.text.contexts.append(context)


def _chained(items: list[Item], direction: str) -> Iterator[tuple[Item, str]]:
    chain = None
    for item in items:
        if not item.text.is_short:
            chain = item.text.fingerprint
        elif chain:
            chain = digest(direction, chain, item.text.fingerprint)
            yield item, chain


class KnownTexts:
    """The stored texts, and then each new one."""

    def __init__(self, texts: Iterable[Text]) -> None:
        self._by_key: dict[str, Text] = {}
        self._text_ids: set[str] = set()
        for text in texts:
            self._add(text)

    def match(self, sequence: list[Item]) -> None:
        """Settle what each item counts as. Two short texts of one sequence are never one."""
        settled = {item.text: item.counted_as[0] for item in sequence if item.counted_as}
        taken = {text for text in settled.values() if text.is_short}
        for item in sequence:
            if item.text not in settled:
                found = filter(None, map(self._by_key.get, _keys(item.text)))
                settled[item.text] = next((one for one in found if one not in taken), item.text)
            if (text := settled[item.text]).is_short:
                taken.add(text)
                text.contexts += [key for key in item.text.contexts if key not in text.contexts]
            item.counted_as = item.counted_as or [text]
            self._add(text)

    def name(self, text: Text) -> None:
        """Give it a text_id: the same in any database, unless this one has that id already."""
        text_id = text.text_id or _keys(text)[0][:TEXT_ID_DIGITS]
        while text_id in self._text_ids:
            text_id = digest(text_id)[:TEXT_ID_DIGITS]
        text.text_id = text_id
        self._text_ids.add(text_id)

    def _add(self, text: Text) -> None:
        if not text.text_id:
            self.name(text)
        self._text_ids.add(text.text_id)
        for key in _keys(text):
            self._by_key.setdefault(key, text)


def _keys(text: Text) -> list[str]:
    if not text.is_short:
        return [text.fingerprint]
    return [text.text_id + text.fingerprint, *text.contexts] if text.text_id else text.contexts
