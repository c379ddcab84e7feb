"""Where tasks run on this machine: in this process, or in one process a core."""

import gc
import operator
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from pvduck.errors import PvduckError, require_extra

# A worker takes as long to start as to parse about half as much.
BYTES_PER_WORKER = 150_000
_THREAD_SETTINGS = ("OMP", "OPENBLAS", "MKL", "BLIS")
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in _THREAD_SETTINGS}
ONE_THREAD["VECLIB_MAXIMUM_THREADS"] = "1"


class Pool(NamedTuple):
    """Somewhere to run tasks. By default it is this process, when a result is asked for."""

    workers: Callable[[], int] = lambda: 0
    submit: Callable[..., Any] = partial  # takes a function and its arguments, and gives a task
    result: Callable[[Any], Any] = operator.call  # waits for a task


@contextmanager
def local_pool(size: int, workers: int | None = None) -> Iterator[Pool]:
    """As many workers as asked for or, by default, as have a core and enough of `size` bytes."""
    if workers is None and size >= 2 * BYTES_PER_WORKER:
        workers = min(_loky().cpu_count(), size // BYTES_PER_WORKER)
    if workers is None or workers == 1:
        yield Pool()
        return
    # Unlike multiprocessing, loky neither copies a threaded process nor runs the script again.
    executor = _loky().ProcessPoolExecutor(
        workers, initializer=_start_worker, initargs=(os.getpid(),), env=ONE_THREAD
    )
    try:
        yield Pool(lambda: workers, executor.submit, operator.methodcaller("result"))
    except BrokenExecutor:
        raise PvduckError(
            "a parsing process was killed, perhaps for lack of memory. Run the command again, "
            "with fewer --workers."
        ) from None
    finally:
        executor.shutdown(kill_workers=True)


def _loky() -> Any:
    require_extra("loky", "text", "Parsing on several cores")
    import loky

    return loky


def _start_worker(parent: int) -> None:
    gc.set_threshold(200_000)  # parsing makes many objects, and few cycles
    _follow_parent(parent)


def _follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    if os.name == "posix":  # on Windows, a launcher may stand between the two
        threading.Thread(target=watch, daemon=True).start()
