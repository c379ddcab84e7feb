"""An Excel workbook in which text is never a formula."""

import math
from datetime import date
from itertools import chain
from typing import Any, BinaryIO

import xlsxwriter

from pvduck.errors import UsageError
from pvduck.output.cells import is_number
from pvduck.scratch import scratch_folder
from pvduck.storage.rows import Rows
from pvduck.text import exact_text

MOST_ROWS = 1_048_575
LONGEST_TEXT = 32_767


def write_workbook(rows: Rows, limit: int | None, file: BinaryIO) -> None:
    length = len(rows) if limit is None else min(limit, len(rows))
    if length > MOST_ROWS:
        raise UsageError(
            f"the result has {length:,} rows, but an xlsx sheet holds {MOST_ROWS:,}. "
            "Use --top, or write csv or parquet."
        )
    with scratch_folder() as folder:
        book = xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": str(folder)})
        sheet = book.add_worksheet()
        bold, day = book.add_format({"bold": True}), book.add_format({"num_format": "yyyy-mm-dd"})
        sheet.set_row(0, None, bold)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, length, len(rows.columns) - 1)
        start = rows.rows(200)
        for column, name in enumerate(rows.columns):
            longest = max((len(exact_text(row[column])) for row in start), default=0)
            sheet.set_column(column, column, min(max(longest, len(name) + 2) + 2, 80))
        for number, row in enumerate(
            chain([rows.columns], chain.from_iterable(rows.batches(limit)))
        ):
            for column, value in enumerate(row):
                _write_cell(sheet, (number, column), value, day)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None  # the OSError, such as a full disk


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
