import duckdb
import pytest

from benchmarks import compare

SCORES = """select * from (values ('look', 1, 0.75::double), ('rely', 2, 0.5), ('rely', 2, 0.5))
    as scores (verb, rank, score)"""


@pytest.mark.parametrize(
    ("query", "last_line"),
    [
        ("select *, 1 as added from old order by rank desc", None),
        ("select verb, rank from old", '"score" was DOUBLE, and is missing'),
        ("select verb, rank::bigint as rank, score from old", '"rank" was INTEGER, and is BIGINT'),
        ("select rank, verb, score from old", "the columns are in another order"),
        ("select * from old where rank = 1", "0 rows gained"),
        (
            "select verb, rank, nextafter(score, 1::double) as score from old",
            '"score" differs in 3 rows, by at most 1.11e-16',
        ),
    ],
)
def test_differences(query, last_line, tmp_path):
    with duckdb.connect() as before, duckdb.connect() as after:
        before.execute(f"create view scores as {SCORES}")
        after.execute(f"create view scores as with old as ({SCORES}) {query}")
        found = list(compare.differences(before, after, "scores", tmp_path))
    assert found[-1:] == ([last_line] if last_line else [])


def test_a_large_relation_has_only_its_columns_named(monkeypatch, tmp_path):
    monkeypatch.setattr(compare, "MOST_ROWS_TO_PAIR", 2)
    with duckdb.connect() as before, duckdb.connect() as after:
        before.execute(f"create view scores as {SCORES}")
        after.execute(f"create view scores as {SCORES.replace('look', 'see')}")
        found = list(compare.differences(before, after, "scores", tmp_path))
    assert found == ['3 rows before and 3 after; columns that differ: "verb"']
