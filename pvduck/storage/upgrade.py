"""Replace a file's views, macros and caches with those of this pvduck. No data is lost."""

from collections.abc import Callable

from pvduck.errors import PvduckError, warn_of
from pvduck.storage.caches import UNCOUNTED, recounting, store_spans
from pvduck.storage.catalog import contents, relations
from pvduck.storage.connection import Connection, StatementError
from pvduck.storage.install import install, own_names, record_installation
from pvduck.storage.migrations import migrate
from pvduck.storage.schema import CACHE, DEFINE, HELPER, installable, reads, unordered
from pvduck.storage.statements import identifier
from pvduck.storage.texts import SHORT_LETTERS
from pvduck.storage.token_writer import SPAN_TOKENS

OnStep = Callable[[str], None]
_ABOUT_REPEATS = (
    "Nothing was deleted, but some texts count twice. To count each once, remove the corpus with "
    "the copies, or load this database into a new one. Documents with the same text"
)
_ABOUT_NAMES = (
    "Your own tables, views or macros keep these names, so pvduck's are missing. To get those, "
    "rename yours and upgrade again"
)
_ABOUT_VIEWS = "These views of yours read names that pvduck no longer has. See the changelog"


def upgrade(connection: Connection, on_step: OnStep = lambda _: None) -> None:
    """Inside the caller's transaction. Without text, the counts are all there is, and stay."""
    has_text, own = connection.has_text, own_names(connection)
    wanted, present = installable(has_text=has_text), contents(connection)
    taken = {one.key for one in wanted} & present.keys() - own
    for name in sorted(taken & {read for one in wanted for read in reads(one.key)}):
        raise PvduckError(
            f"{connection.path} has its user's own {name!r}, a name that this pvduck needs. "
            "Rename it with: pvduck sql --write"
        )
    warn_of(sorted(taken), _ABOUT_NAMES)
    wanted = [one for one in wanted if one.key not in taken]

    on_step("Replacing the views")
    _drop(
        connection,
        {name: kind for name, kind in present.items() if name in own and kind != "table"},
    )
    for schema in (HELPER, DEFINE, CACHE) if has_text else (HELPER, DEFINE):
        connection.run(f"drop schema if exists {schema} cascade")
    migrate(connection)
    existing = relations(connection)
    for lost in (one.name for one in wanted if one.is_data and one.name not in existing):
        raise PvduckError(
            f"{connection.path} has lost its table {lost}, which cannot be computed again. "
            "Use a copy that has it."
        )
    try:
        install(connection, wanted, existing)
    except StatementError as error:
        if has_text:
            raise
        raise PvduckError(
            f"{connection.path} is a snapshot without text, and lacks counts that this pvduck "
            "needs. It was left as it is, and pvduck sql still reads it. "
            "Make a new snapshot from the full database."
        ) from error
    record_installation(connection, has_text=has_text, users_own=taken)
    if has_text:
        fill_caches(connection, on_step)
        repeats = connection.call("repeated_texts", short=SHORT_LETTERS)
        warn_of([f"{later} as {first}" for later, first in repeats], _ABOUT_REPEATS)
    users_views = (name for name, kind in present.items() if name not in own and kind == "view")
    warn_of([name for name in users_views if _is_broken(connection, name)], _ABOUT_VIEWS)


def drop_users_objects(connection: Connection) -> None:
    """Those whose names pvduck needs. Only for a temporary copy."""
    taken = unordered().keys() - own_names(connection)
    _drop(connection, {name: kind for name, kind in contents(connection).items() if name in taken})


def fill_caches(connection: Connection, on_step: OnStep) -> None:
    """Find the uses in every token, and count them. The caches start empty."""
    on_step("Finding uses")
    for first_token, last_token in connection.call("sentence_spans", size=SPAN_TOKENS):
        store_spans(connection, first_token, last_token)
    connection.run("update corpora set cache_key = $key", key=UNCOUNTED)
    with recounting(connection, on_step):
        pass


def _drop(connection: Connection, kinds: dict[str, str]) -> None:
    for name, kind in kinds.items():
        connection.run(f"drop {kind} {identifier(name.removesuffix('()'))}")


def _is_broken(connection: Connection, view: str) -> bool:
    try:
        connection.run(f"describe from {identifier(view)}")
    except StatementError:
        return True
    return False
