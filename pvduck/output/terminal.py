"""The shared consoles."""

import sys
from functools import cache
from typing import TYPE_CHECKING

from pvduck.text import plain

if TYPE_CHECKING:
    from rich.console import Console


def note(message: str) -> None:
    """Tell the user something on stderr, without the cost of importing rich."""
    print(plain(message), file=sys.stderr)


@cache
def console(*, stderr: bool = False) -> "Console":
    """The console for results, or for progress and messages. Neither interprets markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
