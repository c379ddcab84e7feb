"""Where the SQL files are, and the parameterised statements among them."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries sql/ inside the package; a checkout has it alongside.
SQL_FOLDER = _PACKAGE / "sql" if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent / "sql"


@cache
def statement(name: str) -> str:
    return (SQL_FOLDER / "statements" / f"{name}.sql").read_text("utf-8")


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
