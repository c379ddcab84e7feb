"""The command line, and the one place where errors become messages."""

import os
import sys

from pvduck.errors import PvduckError, UsageError
from pvduck.output.terminal import note

REFUSED, MISUSED, INTERRUPTED = 1, 2, 130


def main() -> None:
    try:
        from pvduck.cli.app import app

        app()
    except PvduckError as error:
        note("\n".join([f"error: {error}", *getattr(error, "__notes__", [])]))
        sys.exit(MISUSED if isinstance(error, UsageError) else REFUSED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader has all that it wants. Python would complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        note(f"error: {error.filename or 'pvduck'}: {error.strerror or error}.")
        sys.exit(REFUSED)
