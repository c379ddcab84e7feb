"""Create the tables, views and macros of sql/ in a database."""

from collections.abc import Container, Iterable

import pvduck
from pvduck.database.connection import Connection, literal
from pvduck.database.schema import Definition, checksum, definitions, upstream
from pvduck.database.statements import identifier


def install(
    connection: Connection, wanted: Iterable[Definition], existing: Container[str] = ()
) -> None:
    """An `existing` table only gets its comments."""
    installed = list(wanted)
    for definition in installed:
        sql = definition.sql
        connection.run(sql[sql.index("\ncomment on") :] if definition.name in existing else sql)
    _pass_on_comments(connection, [one.name for one in installed])


def record_installation(connection: Connection, *, has_text: bool = True) -> None:
    """Note which pvduck made the views, and which names are its own rather than the user's."""
    connection.call(
        "record_installation",
        version=pvduck.__version__,
        checksum=checksum(),
        names=" ".join(_current_names()),
        text="included" if has_text else "left out",
    )
    connection.read_settings()


def own_names(connection: Connection) -> set[str]:
    """The tables, views and macros that pvduck put in this file."""
    return set(connection.settings.get("own_names", "").split() or _current_names())


def _current_names() -> list[str]:
    return sorted(one.key for one in definitions().values())


def columns_of(connection: Connection, table: str) -> list[str]:
    return [name for name, *_ in connection.run(f"describe {identifier(table)}")]


def _pass_on_comments(connection: Connection, names: list[str]) -> None:
    """A column without a comment of its own gets that of the nearest column of its name."""
    columns = connection.call("column_comments")
    comments: dict[str, dict[str, str]] = {name: {} for name in definitions()}
    for relation, column, comment in columns:
        if relation in comments and comment:
            comments[relation][column] = comment
    missing = [
        (relation, column)
        for relation, column, comment in columns
        if relation in names and not comment
    ]
    for relation, column in missing:
        nearest = (comments[name] for name in (*upstream(relation), *comments))
        if comment := next((found[column] for found in nearest if column in found), None):
            connection.run(f'comment on column {relation}."{column}" is {literal(comment)}')
