"""The files of sql/, each named after what it creates, in an order in which they can be run."""

import re
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from pvduck.database.statements import SQL_FOLDER

_TEXT_LAYER = "2_text"


@dataclass(frozen=True)
class Definition:
    name: str
    kind: str  # table, view or macro
    layer: str
    sql: str
    reads: frozenset[str]


@cache
def definitions() -> dict[str, Definition]:
    """Every table, view and macro, each after those that it reads."""
    files = {path.stem: path for path in sorted(SQL_FOLDER.glob("[0-9]_*/*.sql"))}
    found = {name: _parse(path, set(files)) for name, path in files.items()}
    order = TopologicalSorter({name: sorted(one.reads) for name, one in found.items()})
    return {name: found[name] for name in order.static_order()}


@cache
def upstream(name: str) -> tuple[str, ...]:
    """Everything that it reads, directly or not, the nearest first."""
    direct = sorted(definitions()[name].reads)
    return tuple(dict.fromkeys([*direct, *(far for near in direct for far in upstream(near))]))


@cache
def needs_text(name: str) -> bool:
    """Whether a snapshot without text has to do without it."""
    definition = definitions()[name]
    in_text_layer = definition.kind == "table" and definition.layer >= _TEXT_LAYER
    return in_text_layer or any(map(needs_text, definition.reads))


def _parse(path: Path, names: set[str]) -> Definition:
    sql = path.read_text("utf-8")
    code = re.sub(r"--.*|'[^']*'", "", sql)
    mentions = re.findall(r"(?:from|join)\s+(\w+)|(\w+)\(", code)
    reads = {relation or call for relation, call in mentions} & names - {path.stem}
    return Definition(path.stem, code.split()[1], path.parent.name, sql, frozenset(reads))
