"""What `pvduck.open` returns."""

import inspect
from collections.abc import Callable
from contextlib import ExitStack
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar, overload

from pvduck.arguments import StrPath, checked_arguments
from pvduck.errors import PvduckError, UsageError, warn
from pvduck.queries import (
    codes,
    corpora,
    counting,
    decisions,
    embedding,
    evaluation,
    evidence,
    examples,
    lexicon,
    loading,
    own_sql,
    rankings,
    senses,
    sharing,
    teaching,
    thesaurus,
    uses,
)
from pvduck.queries.report import page
from pvduck.storage.connection import Connection, Resources, StatementError
from pvduck.storage.erasure import PENDING
from pvduck.storage.files import log_of, logs_of
from pvduck.storage.opening import create_file, erase, in_this_format, open_file
from pvduck.storage.rows import Rows
from pvduck.storage.schema import FORMAT_VERSION

if TYPE_CHECKING:
    import polars as pl

P = ParamSpec("P")
Result = TypeVar("Result")
# These are about the file as it is, so an upgraded one cannot stand in.
_ON_THE_FILE_ITSELF = (own_sql.sql, own_sql.stream, sharing.upgrade)


@overload
def _method(
    function: Callable[Concatenate[Connection, P], Rows],
) -> "Callable[Concatenate[Database, P], pl.DataFrame]": ...
@overload
def _method(
    function: Callable[Concatenate[Connection, P], Result],
) -> "Callable[Concatenate[Database, P], Result]": ...
def _method(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function of pvduck.queries as a method, which gives a polars frame in place of `Rows`."""

    @wraps(function)
    def method(self: "Database", /, *args: Any, **kwargs: Any) -> Any:
        result = self.call(function, *args, **kwargs)
        with self._connection.plain_errors():
            return result.frame() if isinstance(result, Rows) else result

    signature = inspect.signature(function)
    first, *others = signature.parameters.values()
    returned = signature.return_annotation
    vars(method)["__signature__"] = signature.replace(
        parameters=[inspect.Parameter("self", first.kind), *others],
        return_annotation="pl.DataFrame" if returned is Rows else returned,
    )
    return method


class Database:
    """A pvduck file. Use it in a `with` block, or `close` it."""

    load = _method(loading.load)
    load_docs = _method(loading.load_docs)
    load_frame = _method(loading.load_frame)
    embed = _method(embedding.embed)
    info = _method(corpora.info)
    attributes = _method(corpora.attributes)
    subcorpus = _method(corpora.subcorpus)
    shared_documents = _method(corpora.shared_documents)
    removal = _method(corpora.removal)
    remove = _method(corpora.remove)
    rank_prepositional = _method(rankings.rank_prepositional)
    rank_phrasal = _method(rankings.rank_phrasal)
    direction_of = _method(rankings.direction_of)
    sample = _method(rankings.sample)
    show = _method(evidence.show)
    compare = _method(evidence.compare)
    readings = _method(examples.readings)
    examples = _method(examples.examples)
    uses = _method(uses.uses)
    count = _method(counting.count)
    import_codes = _method(codes.import_codes)
    drop_code = _method(codes.drop_code)
    codes = _method(codes.codes)
    senses = _method(senses.senses)
    neighbours = _method(thesaurus.neighbours)
    compare_neighbours = _method(thesaurus.compare_neighbours)
    shared_arguments = _method(thesaurus.shared_arguments)
    candidates = _method(lexicon.candidates)
    frame_evidence = _method(lexicon.frame_evidence)
    export = _method(lexicon.export)
    export_tdl = _method(lexicon.export_tdl)
    teaching_list = _method(teaching.teaching_list)
    decide = _method(decisions.decide)
    import_decisions = _method(decisions.import_decisions)
    decisions = _method(decisions.decisions)
    evaluate_prepositional = _method(evaluation.evaluate_prepositional)
    evaluate_phrasal = _method(evaluation.evaluate_phrasal)
    report = _method(page.report)
    snapshot = _method(sharing.snapshot)
    upgrade = _method(sharing.upgrade)
    sql = _method(own_sql.sql)

    def __init__(self, path: StrPath, resources: Resources, *, write: bool) -> None:
        self.path = Path(path)
        try:
            self._is_new = write and not self.path.exists()
            if self._is_new:
                create_file(self.path, resources)
            self._connection = open_file(self.path, resources, write=write)
        except OSError as error:
            raise PvduckError(f"{self.path}: {error.strerror or error}.") from error
        self._is_closed, self._cleanup = False, ExitStack()
        if write and PENDING in self._connection.settings:
            erase(self._connection)

    @property
    def has_text(self) -> bool:
        """False for a snapshot that was made without text."""
        return self._connection.has_text

    def call(
        self,
        function: Callable[Concatenate[Connection, P], Result],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Result:
        """For pvduck's own use: run a function of pvduck.queries, and leave its result as it is."""
        if self._is_closed:
            raise UsageError(f"{self.path} is closed. Open it again with pvduck.open.")
        given = checked_arguments(function, self._connection, *args, **kwargs)
        try:
            return function(*given.args, **given.kwargs)
        except StatementError:
            # A file of an earlier format is read with its own views, as far as they go.
            if self._connection.format == FORMAT_VERSION or function in _ON_THE_FILE_ITSELF:
                raise
        self._use_this_format()
        given.arguments["connection"] = self._connection
        return function(*given.args, **given.kwargs)

    def close(self) -> None:
        """Close the file. A `with` block does this."""
        self._is_closed = True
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

    def _use_this_format(self) -> None:
        """Upgrade a file of an earlier format or, if it is open for reading, a temporary copy."""
        original = self._connection
        if original.is_writable:
            with original.transaction():
                return
        self._connection = self._cleanup.enter_context(in_this_format(original))
        self._cleanup.callback(setattr, self, "_connection", original)
