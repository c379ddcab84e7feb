"""Large results as CSV, TSV or JSON, written by polars instead of row by row."""

from io import BytesIO

import polars as pl

from pvduck.text import CONTROLS, FORMULA, guard


def bulk_text(frame: pl.DataFrame, format: str) -> bytes | None:
    """The frame's text, or None if it has a type that polars would spell differently."""
    simple = (pl.String, pl.Boolean, pl.Date, pl.Float64, pl.Null)
    if not all(kind.is_integer() or kind in simple for kind in frame.dtypes):
        return None
    buffer = BytesIO()
    if format == "json":
        frame.write_json(buffer)
        buffer.write(b"\n")
    elif format == "tsv":
        frame.write_csv(buffer, separator="\t")
    else:
        pl.DataFrame([_guarded(column) for column in frame]).write_csv(buffer)
    return buffer.getvalue()


def _guarded(column: pl.Series) -> pl.Series:
    if column.dtype == pl.String:
        risky = column.filter(column.str.contains(f"{FORMULA}|{CONTROLS}")).unique().to_list()
        if risky:
            column = column.replace(risky, [guard(text) for text in risky])
    return column.alias(guard(column.name))
