"""An open database, and what every kind of query on it needs."""

from collections.abc import Callable, Collection
from contextlib import ExitStack
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from pvduck.errors import PvduckError, UsageError, warn
from pvduck.storage.connection import Connection, Resources
from pvduck.storage.erasure import PENDING, rewrite
from pvduck.storage.files import log_of, logs_of
from pvduck.storage.messages import without_text
from pvduck.storage.opening import create_file, in_this_format, open_file
from pvduck.storage.statements import statement

StrPath = str | PathLike[str]
# A polars frame for Python's users, and plain rows for the command line, which starts faster so.
Table = TypeVar("Table")


class Session(Generic[Table]):
    def __init__(
        self,
        path: StrPath,
        fetch: Callable[..., Table],
        *,
        write: bool = False,
        memory_limit: str | None = None,
        spill_limit: str | None = None,
        threads: int | None = None,
    ) -> None:
        self.path, self._fetch = Path(path).expanduser(), fetch
        self._is_new = write and not self.path.exists()
        resources = Resources(memory_limit, spill_limit, threads)
        if self._is_new:
            create_file(self.path, resources)
        self._connection: Connection = open_file(self.path, resources, write=write)
        self._cleanup = ExitStack()
        if write and PENDING in self._connection.settings:
            self._erase()

    def close(self) -> None:
        """Close the file. A `with` block does this."""
        self._cleanup.close()
        self._connection.close()
        if self._connection.has_committed and (log := log_of(self.path)).exists():
            warn(
                f"The changes are saved, but partly in {log.name}, as the disk may be full. "
                "Keep that file beside the database until the next change has succeeded."
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        self.close()
        # A first load that fails leaves no empty database behind.
        if error_type and self._is_new and not self._connection.has_committed:
            for file in (*logs_of(self.path), self.path):
                file.unlink(missing_ok=True)

    @property
    def has_text(self) -> bool:
        """False for a snapshot that was made without text."""
        return self._connection.has_text

    def info(self) -> Table:
        """The size of each corpus."""
        return self._table("select corpus, documents, sentences, tokens, kind from corpus_sizes")

    def sql(self, query: str, /, **arguments: Any) -> Table:
        """Run SQL, all or nothing. It cannot reach other files.

        A keyword argument is the value of the parameter `$keyword` or, if it is a polars frame,
        a table of that name.
        """
        from pvduck.storage.own_query import running

        frames = {key: one for key, one in arguments.items() if hasattr(one, "__arrow_c_stream__")}
        parameters = {key: one for key, one in arguments.items() if key not in frames}
        with running(self._connection, query, frames):
            return self._table(query, **parameters)

    def _erase(self) -> None:
        """Write the file anew, so that deleted text leaves its bytes, and its space is free."""
        old = self._connection
        old.close()
        try:
            rewrite(self.path, old.resources)
        except (PvduckError, OSError) as error:
            warn(
                f"The change is saved, but what it deleted is still in the bytes of {self.path}: "
                f"{error} The next command that writes to it tries again."
            )
        finally:
            self._connection = open_file(self.path, old.resources, write=True)
            self._connection.has_committed = old.has_committed

    def _use_this_format(self) -> None:
        """Upgrade a file of an earlier format or, if it is open for reading, a temporary copy."""
        original = self._connection
        if original.is_writable:
            with original.transaction():
                return
        self._connection = self._cleanup.enter_context(in_this_format(original))
        self._cleanup.callback(setattr, self, "_connection", original)

    def _table(self, sql: str, /, **parameters: object) -> Table:
        return self._fetch(self._connection, sql, **parameters)

    def _statement(self, name: str, /, **parameters: object) -> Table:
        """The result of a query in sql/statements/."""
        return self._table(statement(name), **parameters)

    def _column(self, sql: str, /, **parameters: object) -> list[str]:
        return [row[0] for row in self._connection.run(sql, **parameters)]

    def _require_text(self, purpose: str) -> None:
        """`purpose` is the subject of the message, such as "listing examples"."""
        if not self.has_text:
            raise PvduckError(without_text(self.path, purpose))

    def _check_corpus(self, corpus: str) -> None:
        sizes = dict(self._connection.run("select corpus, tokens from corpus_sizes"))
        if corpus not in sizes:
            raise PvduckError(f"{self.path} has no corpus {corpus!r}. It has: {', '.join(sizes)}.")
        if not sizes[corpus]:
            raise PvduckError(
                f"the corpus {corpus!r} is empty. Fill it with: pvduck load DB PATH..."
            )


def check_choice(kind: str, given: str, choices: Collection[str]) -> None:
    if given not in choices:
        raise UsageError(f"unknown {kind} {given!r}. Choose from: {', '.join(choices)}.")


def suggestion(given: str, known: Collection[str]) -> str:
    """A sentence that offers near matches, or nothing."""
    near = get_close_matches(given, known, n=4)
    return f" Did you mean {', '.join(map(repr, near))}?" if near else ""
