"""What a file holds, found out without running anything that it defines."""

from pvduck.database.connection import CATALOG, Connection
from pvduck.database.schema import definitions, table_names


def relations(connection: Connection) -> dict[str, str]:
    """Whether each name in the main schema is a table or a view."""
    return {
        name.lower(): kind
        for database, schema, name, kind in connection.call("list_relations")
        if (database, schema) == (CATALOG, "main")
    }


def contents(connection: Connection) -> dict[str, str]:
    """The relations, and the macros as name(), each with the words that `drop` wants for it."""
    return relations(connection) | {
        f"{name.lower()}()": "macro table" if kind == "table_macro" else "macro"
        for database, schema, name, kind in connection.call("list_functions")
        if (database, schema) == (CATALOG, "main") and kind != "type"
    }


def find_disguise(connection: Connection) -> str | None:
    """Something that would run where pvduck's SQL means a built-in function or a plain table."""
    names: dict[str, set[tuple[str, str]]] = {"system": set(), CATALOG: set()}
    for database, _, name, kind in connection.call("list_functions"):
        if database in names:
            names[database].add((name.lower(), "type" if kind == "type" else "macro"))
    for name, kind in sorted(names["system"] & names[CATALOG]):
        if name not in definitions():  # a later DuckDB may bring a function of the same name
            return f"a {kind} named {name!r}, which hides DuckDB's own"
    for name, kind in relations(connection).items():
        if kind == "view" and name in table_names():
            return f"a view named {name!r}, where pvduck keeps a table"
    return None
