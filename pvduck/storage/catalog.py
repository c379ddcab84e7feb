"""What a file holds, found out without running anything that it defines."""

from pvduck.storage.connection import CATALOG, Connection
from pvduck.storage.schema import SCHEMAS, unordered


def relations(connection: Connection) -> dict[str, str]:
    """Whether each name in main, or in a schema of pvduck's, is a table or a view."""
    return {
        f"{schema}.{name}".lower().removeprefix("main."): kind
        for database, schema, name, kind in connection.call("list_relations")
        if database == CATALOG and schema.lower() in ("main", *SCHEMAS)
    }


def contents(connection: Connection) -> dict[str, str]:
    """The relations in main, and its macros as name(), each with the words that `drop` wants."""
    in_main = relations(connection).items()
    return {name: kind for name, kind in in_main if not name.startswith(SCHEMAS)} | {
        f"{name.lower()}()": "macro table" if kind == "table_macro" else "macro"
        for database, schema, name, kind in connection.call("list_functions")
        if (database, schema) == (CATALOG, "main") and kind != "type"
    }


def table_names() -> set[str]:
    return {key for key, one in unordered().items() if one.kind == "table"}


def find_disguise(connection: Connection) -> str | None:
    """Something that would run where pvduck's SQL means a built-in function or a plain table."""
    names: dict[str, set[tuple[str, str]]] = {"system": set(), CATALOG: set()}
    for database, _, name, kind in connection.call("list_functions"):
        if database in names:
            names[database].add((name.lower(), "type" if kind == "type" else "macro"))
    for name, kind in sorted(names["system"] & names[CATALOG]):
        if f"{name}()" not in unordered():  # a later DuckDB may bring a function of the same name
            return f"a {kind} named {name!r}, which hides DuckDB's own"
    tables = table_names()
    for name, kind in relations(connection).items():
        if kind == "view" and name in tables:
            return f"a view named {name!r}, where pvduck keeps a table"
    return None
