"""Share a database, and keep it up to date."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from pvduck.arguments import StrPath
from pvduck.atomic import check_suffix
from pvduck.errors import PvduckError, UsageError
from pvduck.locks import is_database
from pvduck.queries.checks import check_corpus
from pvduck.storage.catalog import contents
from pvduck.storage.connection import Connection
from pvduck.storage.install import own_names
from pvduck.storage.opening import check_not_in_use, erase, in_this_format
from pvduck.storage.targets import check_target


@dataclass(frozen=True)
class SnapshotSummary:
    """What a snapshot holds."""

    path: Path
    size: int  # bytes
    has_text: bool
    decisions: int
    left_out: list[str]  # the user's own tables, views and macros


def snapshot(
    connection: Connection,
    path: StrPath,
    *,
    corpus: str | Iterable[str] = "all",
    text: bool = True,
    force: bool = False,
    progress: Callable[[str], None] = lambda step: None,
) -> SnapshotSummary:
    """Write one compact file to share, with these corpora and the review decisions.

    Without `text`, it has counts, scores and the thesaurus, but no sentence.
    `force` lets it replace a file.
    """
    from pvduck.storage.snapshot import Snapshot

    target = Path(path)
    corpora = [corpus] if isinstance(corpus, str) else list(corpus)
    if not corpora:
        raise UsageError('the list of corpora is empty. Name one, or give "all" for everything.')
    for unknown in set(corpora).difference(connection.column("select corpus from corpora")):
        check_corpus(connection, unknown)
    _check_target(connection, target, force)
    shared = Snapshot(corpora, text and connection.has_text, progress)
    with in_this_format(connection) as upgraded:
        shared.write(upgraded, target, overwrite=force)
    return SnapshotSummary(
        target,
        target.stat().st_size,
        shared.has_text,
        decisions=connection.value("select count(*) from decisions"),
        left_out=sorted(contents(connection).keys() - own_names(connection)),
    )


def upgrade(connection: Connection, *, progress: Callable[[str], None] = lambda step: None) -> None:
    """Bring the file to this pvduck's format and views, and count the text again.

    Documents, decisions and your own tables and views stay as they are.
    """
    from pvduck.storage.upgrade import upgrade as replace_views

    with connection.transaction(prepare=False):
        replace_views(connection, progress)
    progress("Compacting the file")
    erase(connection)


def _check_target(connection: Connection, target: Path, force: bool) -> None:
    check_target(target, connection)
    check_suffix(target, [".duckdb", ".ddb", ".db"])
    if target.is_file() and not force:
        raise PvduckError(f"{target} exists. Choose another name, or add --force to replace it.")
    if is_database(target):
        # Whoever has it open would go on writing to a file without a name.
        check_not_in_use(target)
