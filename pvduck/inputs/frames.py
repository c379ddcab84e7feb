"""The frames of multiword verbs, and their lexical types in the English Resource Grammar."""

from pvduck.delimited import Row
from pvduck.inputs.user_table import UserTable

LEXICAL_TYPES = {
    "V P NP": "v_pp_e_le",  # refer to it
    "V NP P NP": "v_np-pp_e_le",  # accuse them of it
    "V Prt": "v_p_le",  # break down
    "V Prt NP": "v_p-np_le",  # look it up
    "V Prt P NP": "v_p-pp_e_le",  # put up with it
}

_BY_SPELLING = {frame.lower(): frame for frame in LEXICAL_TYPES}


def read_frame(table: UserTable, row: Row, column: int | None) -> str | None:
    """The frame that a row gives, if any."""
    if column is None or not (cell := row.cells[column]):
        return None
    if frame := _BY_SPELLING.get(" ".join(cell.lower().split())):
        return frame
    choices = ", ".join(LEXICAL_TYPES)
    raise table.error(f"{cell[:40]!r} is not a frame. Leave it empty, or write: {choices}.", row)
