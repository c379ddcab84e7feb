"""The warnings that pvduck gives, and the errors that it raises. Any other error is a bug."""

from collections.abc import Collection
from importlib.util import find_spec

from pvduck.text import first_few, plain

_MOST_NAMED = 100


class PvduckError(Exception):
    """A refusal whose message names the cause and the remedy."""


class InputError(PvduckError):
    """A user's file cannot be read."""

    def __init__(self, file: object, problem: str, line: int | None = None) -> None:
        super().__init__(file, problem, line)
        self.file, self.problem, self.line = str(file), problem, line

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.problem}"


class UsageError(PvduckError):
    """An argument is unknown, or contradicts another."""


def require_extra(module: str, extra: str, purpose: str) -> None:
    """Refuse, with the install command, if an optional dependency is missing."""
    if find_spec(module) is None:
        raise PvduckError(
            f'{purpose} needs {module}. In your pvduck checkout, run: pip install ".[{extra}]"'
        )


def warn(message: str) -> None:
    """It goes to stderr, unless the program has set up logging."""
    import logging

    logging.getLogger("pvduck").warning(plain(message))


def warn_of(items: Collection[str], what: str) -> None:
    """Say what happened to these items, how many they are, and which. Silent if there are none."""
    if items:
        warn(f"{what} ({len(items):,}): {first_few(items, _MOST_NAMED)}.")
