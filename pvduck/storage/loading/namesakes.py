"""Tell which stored file a new one is a version of, if it comes from another place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import TypeVar

from pvduck.ingest.readers.frame import Source
from pvduck.storage.sources import File
from pvduck.storage.texts import SHORT_LETTERS

New = TypeVar("New", File, Source)


def namesakes(stored: Iterable[File], files: Iterable[New]) -> Iterator[tuple[File, New]]:
    """Each stored file and new file of one name, but for the folders before it."""
    by_name, by_ending = defaultdict(list), defaultdict(list)
    for old in stored:
        if old.location != "":  # tokens from Python have no name of their own
            by_name[old.name].append(old)
            for ending in _endings(old.name):
                by_ending[ending].append(old)
    for new in files:
        for ending in _endings(new.name):
            yield from ((old, new) for old in by_name[ending])
        yield from ((old, new) for old in by_name[new.name] + by_ending[new.name])


def _endings(name: str) -> list[str]:
    """For a/b/c.txt: b/c.txt and c.txt."""
    parts = name.split("/")
    return ["/".join(parts[first:]) for first in range(1, len(parts))]


def came_again(stored: list[File], found: Set[File], listed: int, *, replace: bool) -> set[str]:
    """The folders and archives that are being loaded again from another place.

    The load has `listed` files, and among them the stored files that are `found`.
    """
    containers = defaultdict(list)
    for file in stored:
        containers[file.container].append(file)
    again = set()
    for container, files in containers.items():
        same = [file for file in files if file in found]
        # Any two folders of answers have a "Yes." in common, so only what is unique is evidence.
        copies = Counter((file.checksum, file.text_column) for file in files)
        unique = sum(file.letters for file in same if copies[file.checksum, file.text_column] == 1)
        is_recognised = unique >= SHORT_LETTERS and 2 * len(same) >= len(files)
        # Without such evidence, all must be the same, but for a few that the user is replacing.
        size = max(len(files), listed)
        edits = max(1, size // 10) if replace else 0
        is_equal = len(same) >= size - edits and 2 * len(same) > size
        if is_recognised or is_equal or (size == 1 and files[0].is_gone):
            again.add(container)
    return again
