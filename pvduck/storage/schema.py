"""The tables, views and macros that the files of sql/ create, and the order to create them in."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from pvduck.storage.statements import SQL_FOLDER

# It goes up when a table of data changes. Views, macros and caches may change within a format.
FORMAT_VERSION = 2

# Each folder reads only itself and those before it.
FOLDERS = [
    "data",
    "formulas",
    "uses",
    "counts",
    "baldwin",
    "mccarthy",
    "scores",
    "rankings",
    "evidence",
]
# The schemas beside main, which has the documented names. They start with pv_, as DuckDB cannot
# tell a schema "data" from a file "data.duckdb".
DATA, CACHE, DEFINE, HELPER = SCHEMAS = "pv_data", "pv_cache", "pv_define", "pv_helper"
# With the counts, the only tables in a snapshot without text. No row stands for a document.
DATA_WITHOUT_TEXT = ("corpora", "decisions", "settings", "sources")

# A definition starts with the comment lines right above it.
_CREATE = re.compile(r"(?m)^((?:--.*\n)*)create (table|view|macro) ([\w.]+)(?:\((\w*))?")


@dataclass(frozen=True)
class Definition:
    name: str  # with its schema, unless that is main
    kind: str  # table, view or macro
    path: Path
    sql: str
    about: str = ""  # the comment above it
    first_parameter: str = ""  # of a macro, or of the definition of a cache

    @property
    def key(self) -> str:
        """A macro and a table may have the same name."""
        return f"{self.name}()" if self.kind == "macro" else self.name

    @property
    def schema(self) -> str:
        return self.name.rpartition(".")[0] or "main"

    @property
    def short_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def is_data(self) -> bool:
        """A table that cannot be computed again from the others."""
        return self.kind == "table" and self.schema != CACHE

    @property
    def is_counts(self) -> bool:
        """A cache with rows for each corpus. The others have rows for spans of tokens."""
        return self.schema == CACHE and self.first_parameter == "corpus_name"


@cache
def definitions() -> dict[str, Definition]:
    """Everything by its key, each after what it reads."""
    ordered: dict[str, Definition] = {}

    def add(key: str) -> None:
        if key not in ordered:
            for needed in reads(key):
                add(needed)
            ordered[key] = unordered()[key]

    for key in unordered():
        add(key)
    return ordered


@cache
def unordered() -> dict[str, Definition]:
    """Every command asks for these, so they do not wait for the order."""
    return {one.key: one for path, sql in _files().items() for one in _parse(path, sql)}


@cache
def reads(key: str) -> list[str]:
    """The keys of what it names. A query's own CTE hides a view of the same name.

    A macro gets a relation as a quoted name: as a default, or in a call of a macro NAME_of.
    """
    code = re.sub(r"--.*|(?s:\ncomment on.*)|\bmain\.", "", unordered()[key].sql)
    own = re.findall(r"(\w+) as (?:not )?(?:materialized )?\(\n", code)
    relations = set(re.findall(r"(?:from\s+|join\s+|(?<=_of)\('|:= ')([\w.]+)", code)) - set(own)
    macros = {f"{name}()" for name in re.findall(r"([\w.]+)\(", code)}
    return sorted((relations | macros) & unordered().keys() - {key})


@cache
def upstream(key: str) -> tuple[str, ...]:
    """Everything that it reads, directly or not, the nearest first."""
    return tuple(
        dict.fromkeys([*reads(key), *(far for near in reads(key) for far in upstream(near))])
    )


@cache
def needs_text(key: str) -> bool:
    """Whether a snapshot without text has to do without it."""
    one = unordered()[key]
    if one.kind == "table":
        return not (one.is_counts or key in DATA_WITHOUT_TEXT)
    return one.schema == DEFINE or any(map(needs_text, reads(key)))


def installable(*, has_text: bool) -> list[Definition]:
    return [one for key, one in definitions().items() if has_text or not needs_text(key)]


@cache
def checksum() -> str:
    """Of all the SQL that a file holds."""
    return f"{zlib.crc32(''.join(_files().values()).encode()):08x}"


@cache
def _files() -> dict[Path, str]:
    paths = (path for folder in FOLDERS for path in sorted((SQL_FOLDER / folder).glob("*.sql")))
    return {path: path.read_text("utf-8") for path in paths}


def _parse(path: Path, sql: str) -> Iterator[Definition]:
    """A macro in pv_define also stands for a table in pv_cache, which has its columns."""
    for found, following in pairwise([*_CREATE.finditer(sql), None]):
        assert found
        comment, kind, name, parameter = found.groups("")
        about = " ".join(line.removeprefix("--").strip() for line in comment.splitlines())
        own_sql = sql[found.start() : following and following.start()]
        yield Definition(name, kind, path, own_sql, about, parameter)
        if name.startswith(DEFINE):
            table = name.replace(DEFINE, CACHE)
            rows = (
                f"0 as cache_key, * from {name}('')"
                if parameter == "corpus_name"
                else f"* from {name}(0, 0)"
            )
            create = f"create table {table} as select {rows} limit 0"
            yield Definition(table, "table", path, create, about, parameter)
