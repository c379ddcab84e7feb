"""The errors that pvduck raises on purpose. Anything else is a bug."""

from importlib.util import find_spec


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
