"""An open database, and what every kind of query on it needs."""

from collections.abc import Callable, Collection
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Generic, Self, TypeVar

from pvduck.database.connection import Connection
from pvduck.database.opening import create_file, open_file
from pvduck.database.statements import statement
from pvduck.errors import PvduckError, UsageError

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
        threads: int | None = None,
    ) -> None:
        self.path, self._fetch = Path(path).expanduser(), fetch
        self._is_new = write and not self.path.exists()
        if self._is_new:
            create_file(self.path)
        try:
            self._connection: Connection = open_file(
                self.path, write=write, memory_limit=memory_limit, threads=threads
            )
        except BaseException:
            self._remove_if_new()
            raise

    def close(self) -> None:
        """Close the file. A `with` block does this."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        self.close()
        if error_type:
            self._remove_if_new()

    @property
    def has_text(self) -> bool:
        """False for a snapshot that was made without text."""
        query = "select count(*) from settings where setting = 'text' and value = 'left out'"
        return not self._connection.value(query)

    def info(self) -> Table:
        """The size of each corpus."""
        return self._table("select corpus, documents, sentences, tokens, kind from corpus_sizes")

    def sql(self, query: str, /, **parameters: object) -> Table:
        """Run SQL. A keyword argument gives the value of the parameter `$keyword`."""
        self._is_new = False
        return self._table(query, **parameters)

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
            raise PvduckError(
                f"{purpose} needs the text, and {self.path} is a snapshot without it "
                "(--no-text). Use the database that it was made from."
            )

    def _check_corpus(self, corpus: str) -> None:
        sizes = dict(self._connection.run("select corpus, tokens from corpus_sizes"))
        if corpus not in sizes:
            raise PvduckError(f"{self.path} has no corpus {corpus!r}. It has: {', '.join(sizes)}.")
        if not sizes[corpus]:
            raise PvduckError(
                f"the corpus {corpus!r} is empty. Fill it with: pvduck load DB PATH..."
            )

    def _remove_if_new(self) -> None:
        """A first load that fails leaves no empty database behind."""
        if self._is_new:
            self.path.unlink(missing_ok=True)


def check_choice(kind: str, given: str, choices: Collection[str]) -> None:
    if given not in choices:
        raise UsageError(f"unknown {kind} {given!r}. Choose from: {', '.join(choices)}.")


def suggestion(given: str, known: Collection[str]) -> str:
    """A sentence that offers near matches, or nothing."""
    near = get_close_matches(given, known, n=4)
    return f" Did you mean {', '.join(map(repr, near))}?" if near else ""
