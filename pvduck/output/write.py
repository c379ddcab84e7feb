"""Write a result to stdout or a file, in any output format."""

import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

from pvduck.atomic import replacing
from pvduck.errors import UsageError
from pvduck.output import text_formats
from pvduck.output.cells import Row
from pvduck.output.layout import lay_out
from pvduck.output.terminal import note
from pvduck.text import plain

if TYPE_CHECKING:
    import polars as pl

FORMATS = ("table", "csv", "tsv", "json", "markdown", "parquet", "xlsx")
TERMINAL_ROWS = 25
BULK_ROWS = 20_000  # from here on, importing polars pays for itself

_SUFFIXES = {f".{name}": name for name in FORMATS} | {".md": "markdown"}
_FOREIGN_SUFFIXES = {
    *(".xls", ".xlsm", ".xlsb", ".ods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pptx"),
    *(".pdf", ".html", ".htm", ".xml", ".tex", ".tdl", ".png", ".svg", ".jpg", ".jpeg"),
    *(".jsonl", ".ndjson", ".yaml", ".yml", ".sqlite", ".arrow", ".feather", ".rds", ".sav"),
    *(".zip", ".gz", ".bz2", ".xz", ".zst"),
}
_LINES = {
    "csv": text_formats.csv_lines,
    "tsv": text_formats.tsv_lines,
    "json": text_formats.json_lines,
    "markdown": text_formats.markdown_lines,
}


class Table(Protocol):
    """A polars frame, or a lighter result whose `frame()` gives one."""

    @property
    def columns(self) -> list[str]: ...

    def __len__(self) -> int: ...

    def head(self, n: int) -> "Table": ...

    def rows(self) -> list[Row]: ...


def choose_format(format: str | None, path: Path | None) -> str:
    """The format asked for, or else that of the path's suffix, or else the terminal table."""
    if format is None:
        if path and path.suffix.lower() in _FOREIGN_SUFFIXES:
            raise UsageError(
                f"{path}: this command cannot write {path.suffix} files. End the name in .xlsx, "
                ".csv, .tsv, .json, .md, .parquet or .txt, or give --format."
            )
        return _SUFFIXES.get(path.suffix.lower(), "table") if path else "table"
    if format not in FORMATS:
        raise UsageError(f"unknown format {format!r}. Choose from {', '.join(FORMATS)}.")
    if format in ("parquet", "xlsx") and path is None and sys.stdout.isatty():
        raise UsageError(f"{format} cannot be shown in a terminal. Add -o FILE.{format}.")
    return format


def write(
    table: Table, format: str | None = None, path: Path | None = None, top: int | None = None
) -> None:
    """Write the first `top` rows. 0 means all, and so does None, except in the terminal table."""
    format = choose_format(format, path)
    if top is not None and top < 0:
        raise UsageError(f"--top is {top}. Give a number of rows, or 0 for all of them.")
    if format == "table" and path is None:
        _show(table, top)
    elif path is None:
        _print(_render(table, format, top or None))
    else:
        with replacing(path) as draft:
            draft.write_bytes(_render(table, format, top or None))


def write_lines(lines: Iterable[str], path: Path | None = None) -> None:
    """Write text that is laid out, and made safe, already."""
    if path is None:
        _send(_join(lines))
    else:
        with replacing(path) as draft:
            draft.write_bytes(_join(lines))


def is_styled() -> bool:
    """Whether stdout may have bold and colour."""
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.name != "nt"


def _show(table: Table, top: int | None) -> None:
    rows, total = shown_rows(table, top), len(table)
    # A pipe has no width, so it loses no column.
    width = shutil.get_terminal_size((80 if sys.stdout.isatty() else sys.maxsize, 0)).columns
    lines, left_out = lay_out(table.columns, rows, width, is_styled())
    _send(_join(lines))
    if not total:
        note("No rows.")
    if top is None and total > len(rows):
        note(f"Showing {len(rows)} of {total:,} rows. Use --top N for more, or --top 0 for all.")
    if left_out:
        note(f"No room for {', '.join(left_out)}. Widen the terminal, or use --format tsv.")


def shown_rows(table: Table, top: int | None) -> list[Row]:
    """The rows that the terminal table has."""
    return table.head(TERMINAL_ROWS if top is None else top or len(table)).rows()


def _render(table: Table, format: str, limit: int | None) -> bytes:
    table = table.head(limit or len(table))
    if format == "parquet":
        buffer = BytesIO()
        _frame(table).write_parquet(buffer)
        return buffer.getvalue()
    if format in ("csv", "tsv", "json") and len(table) > BULK_ROWS:
        from pvduck.output.bulk import bulk_text

        if text := bulk_text(_frame(table), format):
            return text
    rows = table.rows()
    if format == "xlsx":
        from pvduck.output.workbook import workbook

        return workbook(table.columns, rows)
    if format == "table":
        return _join(lay_out(table.columns, rows, sys.maxsize)[0])
    return _join(_LINES[format](_distinct(table.columns), rows))


def _frame(table: Any) -> "pl.DataFrame":
    return cast("pl.DataFrame", table.frame() if hasattr(table, "frame") else table)


def _distinct(names: Sequence[str]) -> list[str]:
    """A query may repeat a column name, but a JSON object keeps one value for each."""
    distinct: list[str] = []
    for name in names:
        candidates = (f"{name}_{n}" if n else name for n in range(len(names)))
        distinct.append(next(new for new in candidates if new not in distinct))
    return distinct


def _join(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _print(data: bytes) -> None:
    """Files and pipes get exact text, but a terminal must not obey it."""
    _send(plain(data.decode()).encode() if sys.stdout.isatty() else data)


def _send(data: bytes) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()
