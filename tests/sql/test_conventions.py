import re
from collections import Counter

import pytest

import pvduck
from pvduck.database.schema import definitions
from pvduck.database.statements import SQL_FOLDER, statement

FILES = sorted(SQL_FOLDER.glob("[0-9]_*/*.sql"))


@pytest.fixture
def fresh(empty_path):
    with pvduck.open(empty_path) as db:
        yield db


def test_every_table_view_and_function_has_a_comment(fresh):
    comments = dict(fresh.sql(statement("object_comments")).rows())

    assert {name for name, one in definitions().items() if one.kind != "macro"} <= set(comments)
    assert [name for name, comment in comments.items() if not comment] == []


def test_every_column_has_a_comment(fresh):
    columns = fresh.sql(statement("column_comments")).rows()

    assert ("contingency", "o11") in [column[:2] for column in columns]
    assert [f"{relation}.{name}" for relation, name, comment in columns if not comment] == []


def test_each_file_creates_the_one_thing_that_it_is_named_after():
    created = {
        path: re.findall(r"(?mi)^create \w+ (\w+)", path.read_text("utf-8")) for path in FILES
    }

    assert {path: names for path, names in created.items() if names != [path.stem]} == {}
    assert Counter(path.stem for path in FILES) == Counter(list(definitions()))


def test_no_layer_reads_a_higher_one():
    everything = definitions().values()
    upwards = [
        f"{one.layer}/{one.name} reads {other.layer}/{other.name}"
        for one in everything
        for other in everything
        if other.layer > one.layer and other.name in one.reads and reads(one.sql, other.name)
    ]

    assert reads(definitions()["frame_summaries"].sql, "frames")
    assert upwards == []


def reads(sql, name):
    """A CTE or an alias may have the name of a view."""
    is_cte = re.search(rf"\b{name} as (not )?(materialized )?\(", sql)
    return re.search(rf"(from|join)\s+{name}\b(?!\.)|\b{name}\(", sql) and not is_cte
