"""The shared consoles, and text that is safe to print on them."""

import re
import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

# Characters that command a terminal, break a line or reverse the direction of writing.
CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]"
_CONTROLS = re.compile(CONTROLS)


def plain(text: str) -> str:
    r"""Make control characters visible (escape becomes \x1b). Tabs and newlines stay."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """Like `plain`, with spaces for tabs and newlines."""
    return plain(text).replace("\t", " ").replace("\n", " ")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def note(message: str) -> None:
    """Tell the user something on stderr, without the cost of importing rich."""
    print(plain(message), file=sys.stderr)


@cache
def console(*, stderr: bool = False) -> "Console":
    """The console for results, or for progress and messages. Neither interprets markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
