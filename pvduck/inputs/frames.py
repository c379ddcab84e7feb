"""The frame that a row of a user's table names."""

from pvduck.delimited import Row
from pvduck.frames import FRAMES
from pvduck.inputs.user_table import UserTable

_BY_SPELLING = {frame.lower(): frame for frame in FRAMES}


def read_frame(table: UserTable, row: Row, column: int | None) -> str | None:
    """The frame that a row gives, if any."""
    if column is None or not (cell := row.cells[column]):
        return None
    if frame := _BY_SPELLING.get(" ".join(cell.lower().split())):
        return frame
    choices = ", ".join(FRAMES)
    raise table.error(f"{cell[:40]!r} is not a frame. Leave it empty, or write: {choices}.", row)
