"""Compositionality ratings: a phrasal verb in each row, and a column for each judge."""

from pathlib import Path

import polars as pl

from pvduck.inputs.entries import Entries
from pvduck.inputs.judges import read_judges


def read_ratings(path: Path) -> pl.DataFrame:
    """The columns verb and particle, then one for each judge, null for "don't know"."""
    entries = Entries(path)
    entries.complete()
    table = entries.table
    lines: dict[tuple[str, str], int] = {}
    for row, item in zip(table.rows, entries.pairs("particle"), strict=True):
        if item in lines:
            raise table.error(
                f"{' '.join(item)!r} is on line {lines[item]} too. "
                "Give each verb one row, and each judge one column.",
                row,
            )
        lines[item] = row.line
    judges = read_judges(table, entries.columns)
    items = pl.DataFrame(list(lines), ["verb", "particle"], orient="row")
    return items.hstack(pl.DataFrame(judges, dict.fromkeys(judges, pl.Float64)))
