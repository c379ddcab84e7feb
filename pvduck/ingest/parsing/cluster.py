"""Run tasks on a Dask cluster. This is the only code that opens a network connection."""

import asyncio
import operator
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from pvduck.errors import PvduckError, UsageError, require_extra
from pvduck.ingest.parsing.pools import Pool

CONNECT_SECONDS = 10.0
SECONDS_WITHOUT_WORKERS = 120.0  # a cluster may start them only when it has work
_POLL_SECONDS = 1.0


class _Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address

    def workers(self) -> int:
        with self._reporting_failure():
            return max(1, sum(self._client.nthreads().values()))

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Any:
        # Dask would search lists for futures, item by item. It does not look into a partial.
        with self._reporting_failure():
            return self._client.submit(operator.call, partial(function, *arguments), pure=False)

    def result(self, future: Any) -> Any:
        """Dask itself gives a lost worker's tasks to the others."""
        last_seen = time.monotonic()
        with self._reporting_failure():
            while time.monotonic() - last_seen < SECONDS_WITHOUT_WORKERS:
                try:
                    return future.result(timeout=_POLL_SECONDS)
                except TimeoutError:
                    if future.status == "error":
                        raise
                if self._client.nthreads():
                    last_seen = time.monotonic()
        raise PvduckError(
            f"the cluster at {self._address} has no workers. Start some with: "
            f"dask worker {self._address} --nworkers -1 --nthreads 1"
        )

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except PvduckError as error:
            raise PvduckError(f"on a worker of {self._address}: {error}") from None
        except (Exception, asyncio.CancelledError) as error:
            raise PvduckError(
                f"the cluster at {self._address} failed ({type(error).__name__}: "
                f"{str(error)[:300]}). Check that it is running, with the same pvduck on the "
                "scheduler and every worker. Then run the command again to resume."
            ) from None


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    if not address.strip():  # Dask would start a cluster of its own
        raise UsageError("--scheduler needs an address, such as tcp://HOST:8786.")
    require_extra("distributed", "cluster", "--scheduler")
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # each of Dask's transports has errors of its own
        raise PvduckError(
            f"cannot reach a Dask scheduler at {address} ({error}). Check the address that "
            "`dask scheduler` printed, or leave out --scheduler to parse on this machine."
        ) from None
    try:
        cluster = _Cluster(client, address)
        yield Pool(cluster.workers, cluster.submit, cluster.result)
    finally:
        client.close()
