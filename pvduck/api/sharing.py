"""Share a database, and keep it up to date."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from pvduck.api.session import Session, StrPath, Table
from pvduck.atomic import check_suffix
from pvduck.errors import PvduckError, UsageError
from pvduck.storage.files import is_database
from pvduck.storage.opening import check_not_in_use, in_this_format
from pvduck.storage.targets import check_target


@dataclass(frozen=True)
class SnapshotSummary:
    """What a snapshot holds."""

    path: Path
    size: int  # bytes
    has_text: bool
    decisions: int
    left_out: list[str]  # the user's own tables, views and macros


class Sharing(Session[Table]):
    def snapshot(
        self,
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
        from pvduck.storage.catalog import contents
        from pvduck.storage.install import own_names
        from pvduck.storage.snapshot import Snapshot

        target, origin = Path(path).expanduser(), self._connection
        corpora = [corpus] if isinstance(corpus, str) else list(corpus)
        if not corpora:
            raise UsageError(
                'the list of corpora is empty. Name one, or give "all" for everything.'
            )
        for unknown in set(corpora).difference(self._column("select corpus from corpora")):
            self._check_corpus(unknown)
        self._check_target(target, force)
        snapshot = Snapshot(corpora, text and self.has_text, progress)
        with in_this_format(origin) as upgraded:
            snapshot.write(upgraded, target, overwrite=force)
        return SnapshotSummary(
            target,
            target.stat().st_size,
            snapshot.has_text,
            decisions=origin.value("select count(*) from decisions"),
            left_out=sorted(contents(origin).keys() - own_names(origin)),
        )

    def upgrade(self, *, progress: Callable[[str], None] = lambda step: None) -> None:
        """Bring the file to this pvduck's format and views, and count the text again.

        Documents, decisions and your own tables and views stay as they are.
        """
        from pvduck.storage.upgrade import upgrade

        with self._connection.transaction(prepare=False):
            upgrade(self._connection, progress)
        progress("Compacting the file")
        self._erase()

    def _check_target(self, target: Path, force: bool) -> None:
        check_target(target, self._connection)
        check_suffix(target, [".duckdb", ".ddb", ".db"])
        if target.is_file() and not force:
            raise PvduckError(
                f"{target} exists. Choose another name, or add --force to replace it."
            )
        if is_database(target):
            # Whoever has it open would go on writing to a file without a name.
            check_not_in_use(target)
