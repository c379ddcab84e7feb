"""Create the tables, views and macros of sql/ in a database."""

from collections.abc import Container

import pvduck
from pvduck.storage.connection import Connection
from pvduck.storage.schema import SCHEMAS, Definition, checksum, unordered, upstream
from pvduck.storage.statements import literal


def install(
    connection: Connection, wanted: list[Definition], existing: Container[str] = ()
) -> None:
    """An `existing` table only gets its comments."""
    statements = [f"create schema if not exists {schema};" for schema in SCHEMAS]
    for one in wanted:
        if one.key not in existing:
            statements.append(f"{one.sql};")
        elif one.is_data:
            statements.append(one.sql[one.sql.index("\ncomment on") :])
        if one.kind == "macro" and one.schema == "main" and "\ncomment on" not in one.sql:
            statements.append(f"comment on macro table {one.name} is {literal(one.about)};")
    connection.run("\n".join(statements))
    _pass_on_comments(connection, {one.key for one in wanted})


def record_installation(
    connection: Connection, *, has_text: bool = True, users_own: Container[str] = ()
) -> None:
    """Note which pvduck made the views, and which names are its own rather than the user's."""
    connection.call(
        "record_installation",
        version=pvduck.__version__,
        checksum=checksum(),
        names=" ".join(name for name in _current_names() if name not in users_own),
        text="included" if has_text else "left out",
    )
    connection.read_settings()


def own_names(connection: Connection) -> set[str]:
    """The tables, views and macros that pvduck put in the main schema of this file."""
    return set(connection.settings.get("own_names", "").split() or _current_names())


def _current_names() -> list[str]:
    return sorted(key for key, one in unordered().items() if one.schema == "main")


def columns_of(connection: Connection, table: str) -> list[str]:
    return [name for name, *_ in connection.run(f"describe {table}")]


def _pass_on_comments(connection: Connection, installed: set[str]) -> None:
    """A column without a comment of its own gets that of the nearest column of its name."""
    columns = [row for row in connection.call("column_comments") if row[0] in installed]
    comments: dict[str, dict[str, str]] = {key: {} for key in unordered()}
    for relation, column, comment in columns:
        if comment:
            comments[relation][column] = comment
    statements = []
    for relation, column, comment in columns:
        if not comment and "." not in relation:
            nearest = (comments[key] for key in (*upstream(relation), *comments))
            if comment := next((found[column] for found in nearest if column in found), None):
                statements.append(f'comment on column {relation}."{column}" is {literal(comment)};')
    connection.run("\n".join(statements))
