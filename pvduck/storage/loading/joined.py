"""Find documents that are only other documents joined end to end, as `cat` makes them."""

from collections.abc import Collection, Iterator

import xxhash

from pvduck.storage.connection import Connection
from pvduck.storage.texts import SHORT_LETTERS, letters_of


def joined_documents(connection: Connection) -> dict[str, list[str]]:
    """The fingerprint of each, with those of its parts."""
    sentences = connection.frame_of("possibly_joined", short=SHORT_LETTERS)
    if sentences.is_empty():
        return {}
    known = set(connection.frame("select fingerprint from pv_data.document_texts").to_series())
    found = {}
    for (fingerprint,), rows in sentences.group_by("fingerprint", maintain_order=True):
        pieces = [letters.encode() for letters in letters_of(rows["sentence"]) if letters]
        known.remove(fingerprint)
        if parts := _parts(pieces, known):
            found[fingerprint] = parts
        else:
            known.add(fingerprint)
    return found


def _parts(sentences: list[bytes], known: Collection[str]) -> list[str]:
    """A search in depth, which goes back when no known text starts where the last one ended."""

    def texts_from(start: int) -> Iterator[tuple[int, str]]:
        running = xxhash.xxh3_128()
        for end in range(start, len(sentences)):
            running.update(sentences[end])
            if (fingerprint := running.hexdigest()) in known:
                yield end + 1, fingerprint

    parts: list[str] = []
    searches, reached = [texts_from(0)], set[int]()
    # Going back is rare in a joined file, and must not take long in any other.
    while searches and len(reached) - len(parts) < 10:
        if step := next((step for step in searches[-1] if step[0] not in reached), None):
            parts.append(step[1])
            if step[0] == len(sentences):
                return parts
            reached.add(step[0])
            searches.append(texts_from(step[0]))
        else:
            searches.pop()
            del parts[-1:]
    return []
