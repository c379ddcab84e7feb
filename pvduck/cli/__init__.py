"""The command line, and the one place where errors become messages."""

import gc
import signal
import sys
import threading
from types import FrameType

from pvduck.errors import PvduckError, UsageError
from pvduck.output.terminal import drop_stdout, note

REFUSED, MISUSED, INTERRUPTED = 1, 2, 130


def main() -> None:
    interruptions: list[int] = []

    def interrupt(number: int, frame: FrameType | None) -> None:
        interruptions.append(number)
        if not _is_importing(frame):
            raise KeyboardInterrupt
        # DuckDB aborts the process if its import is cut short, so come back in a moment.
        threading.Timer(0.05, signal.raise_signal, [number]).start()

    # A job scheduler's SIGTERM gets the same tidy end as Ctrl-C.
    stops = [
        one for one in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(one) != signal.SIG_IGN
    ]
    try:
        try:
            for number in stops:
                signal.signal(number, interrupt)
            _run()
        finally:
            for number in stops:
                signal.signal(number, signal.SIG_IGN)
    except BaseException as error:
        # Libraries wrap Ctrl-C in errors of their own.
        sys.exit(INTERRUPTED if interruptions else _report(error))


def _is_importing(frame: FrameType | None) -> bool:
    while frame and "importlib._bootstrap" not in frame.f_code.co_filename:
        frame = frame.f_back
    return frame is not None


def _run() -> None:
    # Collecting garbage during the imports and at exit would be a fifth of a quick command.
    gc.set_threshold(200_000)
    from pvduck.cli.app import app

    try:
        app()
    finally:
        gc.freeze()


def _report(error: BaseException) -> int:
    """Explain the error, and return the exit code."""
    # Typer turns a closed pipe into an exit.
    if isinstance(error, BrokenPipeError) or isinstance(error.__context__, BrokenPipeError):
        drop_stdout()
        return 0
    if isinstance(error, PvduckError):
        note("\n".join([f"error: {error}", *getattr(error, "__notes__", [])]))
        return MISUSED if isinstance(error, UsageError) else REFUSED
    if isinstance(error, OSError):
        note(f"error: {error.filename or 'pvduck'}: {error.strerror or error}.")
        return REFUSED
    raise error
