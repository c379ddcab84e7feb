"""What `pvduck.open` returns."""

from collections.abc import Callable
from functools import wraps
from inspect import getmembers, isfunction
from typing import Any

from pvduck.api.corpora import Corpora
from pvduck.api.lexicon import Lexicon
from pvduck.api.loading import Loading
from pvduck.api.reporting import Reporting
from pvduck.api.session import Table
from pvduck.api.sharing import Sharing
from pvduck.api.thesaurus import Thesaurus
from pvduck.arguments import checked
from pvduck.errors import UsageError
from pvduck.storage.connection import StatementError
from pvduck.storage.schema import FORMAT_VERSION


class Database(
    Loading[Table],
    Reporting[Table],
    Lexicon[Table],
    Thesaurus[Table],
    Sharing[Table],
    Corpora[Table],
):
    """A pvduck file. Use it in a `with` block, or `close` it."""

    _is_closed = False

    def close(self) -> None:
        """Close the file. A `with` block does this."""
        self._is_closed = True
        super().close()


def _while_open(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(self: Database[Any], /, *args: Any, **kwargs: Any) -> Any:
        if self._is_closed:
            raise UsageError(f"{self.path} is closed. Open it again with pvduck.open.")
        try:
            return method(self, *args, **kwargs)
        except StatementError:
            # A file of an earlier format is read with its own views, as far as they go.
            if self._connection.format == FORMAT_VERSION or method.__name__ in ("sql", "upgrade"):
                raise
        self._use_this_format()
        return method(self, *args, **kwargs)

    return call


for _name, _method in getmembers(Database, isfunction):
    if not _name.startswith("_") and _name != "close":
        setattr(Database, _name, _while_open(checked(_method)))
