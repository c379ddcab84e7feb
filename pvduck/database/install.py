"""Create the tables, views and macros of sql/ in a database."""

from collections.abc import Iterable

from pvduck.database.connection import Connection, literal
from pvduck.database.schema import Definition, definitions, upstream


def install(connection: Connection, wanted: Iterable[Definition]) -> None:
    installed = list(wanted)
    for definition in installed:
        connection.run(definition.sql)
    _pass_on_comments(connection, [one.name for one in installed])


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
