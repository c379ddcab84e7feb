"""Replace a file's views, macros and caches with those of this pvduck. No data is lost."""

from collections.abc import Callable

from pvduck.database.caches import UNCOUNTED, recounting
from pvduck.database.catalog import contents
from pvduck.database.connection import Connection
from pvduck.database.install import columns_of, install, own_names, record_installation
from pvduck.database.migrations import migrate
from pvduck.database.schema import Definition, definitions, installable
from pvduck.database.statements import identifier
from pvduck.database.texts import SHORT_LETTERS
from pvduck.database.token_writer import SPAN_TOKENS, find_occurrences
from pvduck.errors import PvduckError, warn_of

OnStep = Callable[[str], None]
_ABOUT_REPEATS = (
    "Nothing was deleted, but some texts count twice. To count each once, remove the corpus with "
    "the copies, or load this database into a new one. Documents with the same text"
)


def upgrade(connection: Connection, on_step: OnStep = lambda _: None) -> None:
    """Inside the caller's transaction. Without text, the counts are all there is, and stay."""
    has_text = connection.has_text
    wanted = installable(has_text=has_text)
    present = contents(connection)
    own, names = own_names(connection), set(present)
    _check_names(connection, wanted, names, own)
    kept = {one.name for one in wanted if one.is_data or (one.kind == "table" and not has_text)}

    on_step("Replacing the views")
    for name, kind in present.items():
        if name in own and name not in kept:
            connection.run(f"drop {kind} {identifier(name.removesuffix('()'))}")
    migrate(connection)
    names = set(contents(connection))
    if not has_text:
        _check_counts(connection, kept, names)
    install(connection, wanted, existing=kept & names)
    record_installation(connection, has_text=has_text)
    if has_text:
        fill_caches(connection, on_step)
        repeats = connection.call("repeated_texts", short=SHORT_LETTERS)
        warn_of([f"{later} as {first}" for later, first in repeats], _ABOUT_REPEATS)


def drop_users_objects(connection: Connection) -> None:
    """Those whose names pvduck needs. Only for a temporary copy."""
    taken = {one.key for one in definitions().values()} - own_names(connection)
    for name, kind in contents(connection).items():
        if name in taken:
            connection.run(f"drop {kind} {identifier(name.removesuffix('()'))}")


def fill_caches(connection: Connection, on_step: OnStep) -> None:
    """Find the occurrences in every token, and count them. The caches start empty."""
    on_step("Finding occurrences")
    for first_token, last_token in connection.call("sentence_spans", size=SPAN_TOKENS):
        find_occurrences(connection, first_token, last_token)
    connection.run("update corpora set counts_id = $id", id=UNCOUNTED)
    with recounting(connection, on_step):
        pass


def _check_names(
    connection: Connection, wanted: list[Definition], present: set[str], own: set[str]
) -> None:
    for one in wanted:
        if one.key in present - own:
            raise PvduckError(
                f"{connection.path} has its user's own {one.name!r}, a name that this pvduck "
                "needs. Rename it with: pvduck sql --write"
            )
        if one.is_data and one.name in own - present:
            raise PvduckError(
                f"{connection.path} has lost its table {one.name}, which cannot be computed "
                "again. Use a copy that has it."
            )


def _check_counts(connection: Connection, tables: set[str], present: set[str]) -> None:
    """The new views must find the columns that they read."""
    for table in sorted(tables):
        columns = columns_of(connection, table) if table in present else []
        # A temporary table takes precedence over the file's own.
        create = connection.duckdb.extract_statements(definitions()[table].sql)[0].query
        connection.run(create.replace("create table", "create temp table", 1))
        expected = columns_of(connection, table)
        connection.run(f"drop table temp.main.{table}")
        if not set(expected) <= set(columns):
            raise PvduckError(
                f"{connection.path} is a snapshot without text, and lacks counts that this pvduck "
                f"needs ({table}). It was left as it is, and pvduck sql still reads it. "
                "Make a new snapshot from the full database."
            )
