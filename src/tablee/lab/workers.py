"""Where batches run. A batch is a picklable call whose result depends on nothing but itself."""

import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Protocol, TypeVar

from tablee.core.errors import Refusal
from tablee.processes import SPAWN, ProcessPool, handed

Result = TypeVar("Result")

MAX_JOBS = 61 if sys.platform == "win32" else 1024  # Windows waits on no more processes
_QUEUED_PER_WORKER = 3
_POLL_SECONDS = 0.2  # Windows notices Ctrl-C only between two waits


class Workers(Protocol):
    def run(self, batches: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        """Each batch's result, in any order. Only a few batches are taken ahead of time."""


class ThisProcess:
    def run(self, batches: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        return (batch() for batch in batches)


@dataclass(frozen=True, slots=True)
class Pool:
    """Any `Executor` that has `size` workers."""

    executor: Executor
    size: int

    def run(self, batches: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        return run_ahead(self.executor, batches, lambda: self.size)


def run_ahead(
    executor: Executor, batches: Iterable[Callable[[], Result]], size: Callable[[], int]
) -> Iterator[Result]:
    """`size` says how many workers there are now."""
    waiting = iter(batches)
    running: set[Future[Result]] = set()
    while True:
        room = max(size(), 1) * _QUEUED_PER_WORKER - len(running)
        running.update(map(executor.submit, islice(waiting, max(room, 0))))
        if not running:
            return
        done, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
        yield from (future.result() for future in done)


@contextmanager
def local_workers(jobs: int, warm_up: Callable[[], object]) -> Iterator[Workers]:
    """`jobs` processes that have each run `warm_up`. They end with the block, or with this one."""
    warm_up()  # here first, so that the kernel is compiled once and the others only load it
    jobs = min(jobs, MAX_JOBS)
    if jobs == 1:
        yield ThisProcess()
        return
    try:
        with ProcessPool(jobs, handed=SPAWN.Barrier(jobs)) as pool:
            for future in [pool.submit(_get_ready, warm_up) for _ in range(jobs)]:
                future.result()
            yield Pool(pool, jobs)
    except BrokenProcessPool:
        raise Refusal("cli_simulate.error.worker_lost") from None


def _get_ready(warm_up: Callable[[], object]) -> None:
    try:
        warm_up()
    finally:
        handed().wait()  # so that no worker takes this job twice
