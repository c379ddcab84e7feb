"""The files of sql/, each named after what it creates, in an order in which they can be run."""

import re
import zlib
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from pvduck.database.statements import SQL_FOLDER, statement

# It goes up when a table of data changes. Views, macros and caches may change within a format.
FORMAT_VERSION = 2

# The only tables in a snapshot without text. No row of theirs stands for a token or a document.
TABLES_WITHOUT_TEXT = frozenset(
    {
        "corpora",
        "decisions",
        "settings",
        "sources",
        "stored_arguments",
        "stored_contexts",
        "stored_entries",
        "stored_frames",
        "stored_neighbours",
        "stored_objects",
        "stored_overlaps",
        "stored_pairs",
        "stored_prepositions",
        "stored_skews",
        "stored_three_word_verbs",
        "stored_totals",
        "stored_verbs",
    }
)
_FILL_CACHES = ("add_occurrences", "store_counts", "store_neighbours", "store_overlaps")
_CREATED_KIND = re.compile(r"^create (\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Definition:
    name: str
    kind: str  # table, view or macro
    layer: str
    sql: str
    reads: frozenset[str]

    @property
    def key(self) -> str:
        """A macro and a table may have the same name."""
        return f"{self.name}()" if self.kind == "macro" else self.name

    @property
    def is_data(self) -> bool:
        """A table that cannot be computed again from the others."""
        is_cache = self.name.startswith("stored_") or self.name.endswith("_occurrences")
        return self.kind == "table" and not is_cache


@cache
def definitions() -> dict[str, Definition]:
    """Every table, view and macro, each after those that it reads."""
    names = {path.stem for path in _files()}
    found = {path.stem: _parse(path, sql, names) for path, sql in _files().items()}
    order = TopologicalSorter({name: sorted(one.reads) for name, one in found.items()})
    return {name: found[name] for name in order.static_order()}


@cache
def table_names() -> set[str]:
    """Every command asks for these, so they do not wait for `definitions`."""
    return {path.stem for path, sql in _files().items() if _kind(sql) == "table"}


@cache
def checksum() -> str:
    """Of all the SQL that a file holds, or that fills its caches."""
    sql = "".join([*_files().values(), *map(statement, _FILL_CACHES)])
    return f"{zlib.crc32(sql.encode()):08x}"


@cache
def upstream(name: str) -> tuple[str, ...]:
    """Everything that it reads, directly or not, the nearest first."""
    direct = sorted(definitions()[name].reads)
    return tuple(dict.fromkeys([*direct, *(far for near in direct for far in upstream(near))]))


@cache
def needs_text(name: str) -> bool:
    """Whether a snapshot without text has to do without it."""
    definition = definitions()[name]
    is_left_out = definition.kind == "table" and name not in TABLES_WITHOUT_TEXT
    return is_left_out or any(map(needs_text, definition.reads))


def installable(*, has_text: bool) -> list[Definition]:
    return [one for one in definitions().values() if has_text or not needs_text(one.name)]


@cache
def _files() -> dict[Path, str]:
    return {path: path.read_text("utf-8") for path in sorted(SQL_FOLDER.glob("[0-9]_*/*.sql"))}


def _kind(sql: str) -> str:
    return str(_CREATED_KIND.findall(sql)[0])


def _parse(path: Path, sql: str, names: set[str]) -> Definition:
    code = re.sub(r"--.*|'[^']*'", "", sql)
    mentions = re.findall(r"(?:from|join)\s+(\w+)|(\w+)\(", code)
    reads = {relation or call for relation, call in mentions} & names - {path.stem}
    return Definition(path.stem, _kind(sql), path.parent.name, sql, frozenset(reads))
