"""An Excel workbook in which text is never a formula."""

import math
from collections.abc import Sequence
from datetime import date
from io import BytesIO
from typing import Any

import xlsxwriter

from pvduck.errors import UsageError
from pvduck.output.cells import Row, is_number
from pvduck.text import exact_text

MOST_ROWS = 1_048_575
LONGEST_TEXT = 32_767


def workbook(names: Sequence[str], rows: Sequence[Row]) -> bytes:
    if len(rows) > MOST_ROWS:
        raise UsageError(
            f"the result has {len(rows):,} rows, but an xlsx sheet holds {MOST_ROWS:,}. "
            "Use --top, or write csv or parquet."
        )
    buffer = BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        bold, day = book.add_format({"bold": True}), book.add_format({"num_format": "yyyy-mm-dd"})
        sheet.set_row(0, None, bold)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(names) - 1)
        for column, name in enumerate(names):
            longest = max((len(exact_text(row[column])) for row in rows[:200]), default=0)
            sheet.set_column(column, column, min(max(longest, len(name) + 2) + 2, 80))
        for number, row in enumerate((names, *rows)):
            for column, value in enumerate(row):
                _write_cell(sheet, (number, column), value, day)
    return buffer.getvalue()


def _write_cell(sheet: Any, place: tuple[int, int], value: Any, day: object) -> None:
    if value is None or (isinstance(value, float) and not math.isfinite(value)):
        return
    if isinstance(value, bool):
        sheet.write_boolean(*place, value)
    elif isinstance(value, float) or (is_number(value) and abs(value) < 1e15):  # Excel's 15 digits
        sheet.write_number(*place, value)
    elif type(value) is date and value.year > 1900:
        sheet.write_datetime(*place, value, day)
    elif len(text := exact_text(value)) > LONGEST_TEXT:
        raise UsageError(
            f"row {place[0]} has a text of {len(text):,} characters, but an xlsx cell holds "
            f"{LONGEST_TEXT:,}. Write csv or parquet instead."
        )
    elif text.startswith("<r>") and text.endswith("</r>"):  # xlsxwriter would take it for XML
        sheet.write_rich_string(*place, text[0], text[1], text[2:])
    else:
        sheet.write_string(*place, text)
