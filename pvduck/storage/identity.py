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
    """The runs of documents that are each other's context: those of a file, or of a folder.

    Folders with only short texts make one run together. Each may be one person's answers, and
    then is no copy of another that happens to be the same.
    """
    found: list[list[Item]] = []
    folders: dict[object, list[File]] = defaultdict(list)
    for file in files:
        if len(file.items) == 1:
            # A shard's document is named after the file that was parsed, with that one's folder.
            folder = dirname(file.location or ""), dirname(file.items[0].name)
            folders[folder, file.format].append(file)
        else:
            found.append(file.items)
    runs: dict[object, list[Item]] = defaultdict(list)
    for key, members in folders.items():
        items, first = [file.items[0] for file in members], members[0]
        is_short = all(item.text.is_short for item in items)
        runs[(first.format, *(first.joins or first.corpora)) if is_short else key] += items
    return [sorted(items, key=lambda item: item.name) for items in runs.values()] + found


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
    """Each short text, with a digest of all the texts from the last long one up to it."""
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

    def match(self, sequence: list[Item], others: Iterable[Text] = ()) -> None:
        """Settle what each item counts as, unless that is settled already.

        Two short texts of one sequence are never one, and none of them is one of the `others`.
        """
        settled = {item.text: item.counted_as[0] for item in sequence if item.counted_as}
        taken = {text for text in (*settled.values(), *others) if text.is_short}
        for item in sequence:
            text = settled.get(item.text) or self._earlier_copy(item.text, taken) or item.text
            settled[item.text] = text
            if text.is_short:
                taken.add(text)
                text.contexts += [key for key in item.text.contexts if key not in text.contexts]
            item.counted_as = item.counted_as or [text]
            self._add(text)

    def _earlier_copy(self, text: Text, taken: set[Text]) -> Text | None:
        for key in _keys(text):
            if key in self._by_key and self._by_key[key] not in taken:
                return self._by_key[key]
        return None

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
    """Two texts that share a key are one."""
    if not text.is_short:
        return [text.fingerprint]
    return [text.text_id + text.fingerprint, *text.contexts] if text.text_id else text.contexts
