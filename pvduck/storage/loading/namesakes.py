"""Tell which stored file a new one is a version of, if it comes from another place."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import TypeVar

from pvduck.errors import InputError
from pvduck.ingest.readers.frame import Source
from pvduck.storage.connection import Connection
from pvduck.storage.loading.intake import Intake
from pvduck.storage.loading.versions import Succession, has_lost_text, resembling
from pvduck.storage.sources import PART, File
from pvduck.storage.texts import SHORT_LETTERS

New = TypeVar("New", File, Source)


def moved_versions(connection: Connection, intake: Intake, *, replace: bool) -> list[Succession]:
    """An old version may have been loaded from an archive, or from a folder that has moved."""
    handled = {*intake.unchanged, *(one.old for one in intake.successions)}
    others = [file for file in intake.stored if file not in handled]
    pairs = [pair for pair in namesakes(others, intake.read) if _may_succeed(*pair)]
    if not pairs:
        return []
    intake.texts.fill(old for old, _ in pairs)
    alike = resembling(connection, pairs)
    found = {old for old, new in namesakes(others, intake.files) if old.checksum == new.checksum}
    found |= {old for old, _ in alike}
    found |= {one.old for one in intake.successions if not one.is_change}
    again = came_again(intake.stored, found, len(intake.files), replace=replace)

    successions = []
    for old, new in pairs:
        is_in_folder = old.container in again and old.text_column == new.text_column
        if not is_in_folder and (old, new) not in alike:
            continue
        is_edited = has_lost_text(old, new)
        if old.is_gone and (replace or not is_edited):
            successions.append(Succession(old, new, old.corpora))
        elif replace:
            shared = [corpus for corpus in old.corpora if corpus in new.corpora + new.joins]
            successions.append(Succession(old, new, shared))
        elif not is_edited:  # both stay, and share their short texts
            successions.append(Succession(old, new, []))
        elif (old, new) in alike:
            raise InputError(
                new.name,
                f"is an edited version of {old.location or old.name}. Use --replace to "
                "load it in place of that, or another --corpus to keep both.",
            )
    return successions


def _may_succeed(old: File, new: File) -> bool:
    """A new file has corpora only if it has already taken the place of another."""
    if set(old.corpora).isdisjoint(new.corpora + new.joins) or old.checksum == PART + new.checksum:
        return False
    if old.text_column != new.text_column:  # they may be one column, which was named only once
        is_named_once = None in (old.text_column, new.text_column)
        return is_named_once and old.checksum != new.checksum and not new.corpora
    return not (new.corpora and os.path.lexists(old.location or ""))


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
