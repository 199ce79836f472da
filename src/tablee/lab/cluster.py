"""Batches on a Dask cluster. Needs the extra `cluster`.

A batch travels as bytes, and is opened only by a worker that has this very edition of Tablée. So
the scheduler needs no Tablée, and a worker that joins late is checked like the others.
"""

import logging
import pickle
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from tablee.core.errors import Refusal
from tablee.core.text import printable
from tablee.lab.edition import edition
from tablee.lab.workers import Workers, run_ahead

Result = TypeVar("Result")

CONNECT_SECONDS = 5
PATIENCE_SECONDS = 30  # for a cluster with no worker, which may be about to get one
_CENSUS_SECONDS = 1.0
_MAX_ADDRESS_LENGTH = 300


class _Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._threads, self._counted_at = 0, -_CENSUS_SECONDS
        self._manned_at = time.monotonic()

    def run(self, batches: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        executor = self._client.get_executor(pure=False)
        return map(_opened, run_ahead(executor, map(_sealed, batches), self._count_threads))

    def get_ready(self, warm_up: Callable[[], object]) -> None:
        """Each worker is checked, and compiles, before the clock starts."""
        while not self._count_threads():
            time.sleep(_CENSUS_SECONDS / 10)
        for batch in (bool, warm_up):
            starting = [
                self._client.submit(
                    _sealed(batch), workers=[worker], allow_other_workers=True, pure=False
                )
                for worker in self._client.nthreads()
            ]
            while not all(future.done() for future in starting):
                self._count_threads()
                time.sleep(_CENSUS_SECONDS / 50)
            for future in starting:
                _opened(future.result())

    def _count_threads(self) -> int:
        now = time.monotonic()
        if now - self._counted_at >= _CENSUS_SECONDS or not self._threads:
            if self._client.status != "running":
                raise Refusal("cluster.error.cluster_lost", address=self._address)
            self._threads, self._counted_at = sum(self._client.nthreads().values()), now
        if self._threads:
            self._manned_at = now
        elif now - self._manned_at > PATIENCE_SECONDS:
            raise Refusal(
                "cluster.error.no_workers", address=self._address, seconds=PATIENCE_SECONDS
            )
        return self._threads


@contextmanager
def cluster_workers(address: str, warm_up: Callable[[], object]) -> Iterator[Workers]:
    """The workers of the scheduler at `address`. Dask replays the batches of one that dies."""
    try:
        import distributed
    except ImportError:
        raise Refusal("cluster.error.needs_dask") from None

    dask: Any = distributed
    shown = printable(address[:_MAX_ADDRESS_LENGTH])
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its tracebacks help no player
    try:
        if not address.strip():  # Dask would start a cluster of its own
            raise ValueError(address)
        with warnings.catch_warnings(action="ignore"):
            client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise Refusal("cluster.error.no_cluster", address=shown) from None
    try:
        cluster = _Cluster(client, shown)
        cluster.get_ready(warm_up)
        yield cluster
    except (OSError, CancelledError, dask.client.ClosedClientError):
        raise Refusal("cluster.error.cluster_lost", address=shown) from None
    except dask.KilledWorker:
        raise Refusal("cluster.error.workers_die") from None
    finally:
        client.close()


def _sealed(batch: Callable[[], object]) -> Callable[[], tuple[str, str | None, bytes]]:
    # Nested, so that Dask sends its code: a worker with no Tablée can still say so.
    def run_batch(wanted: str, packed: bytes) -> tuple[str, str | None, bytes]:
        from distributed import get_worker

        worker = str(get_worker().address)
        try:
            from tablee.lab.edition import edition
        except ImportError:
            return worker, None, b""
        found = edition()
        return worker, found, pickle.dumps(pickle.loads(packed)()) if found == wanted else b""

    return partial(run_batch, edition(), pickle.dumps(batch))


def _opened(answer: tuple[str, str | None, bytes]) -> Any:
    worker, found, packed = answer
    figures = {"worker": printable(worker), "wanted": edition()}
    if found is None:
        raise Refusal("cluster.error.other_version.missing", **figures)
    if found != edition():
        raise Refusal("cluster.error.other_version.found", found=printable(found), **figures)
    return pickle.loads(packed)
