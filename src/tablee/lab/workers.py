"""Where batches run. A batch is a picklable call whose result depends on nothing but itself."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from multiprocessing import get_context
from typing import Any, Protocol, TypeVar

from tablee.core.errors import Refusal

Result = TypeVar("Result")

MAX_JOBS = 61 if sys.platform == "win32" else 1024  # Windows waits on no more processes
_QUEUED_PER_WORKER = 3
_POLL_SECONDS = 0.2  # Windows notices Ctrl-C only between two waits

_meeting: Any = None  # in a worker: the barrier at which all of them wait for the start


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


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int, warm_up: Callable[[], object]) -> Iterator[Workers]:
    """`jobs` processes that have each run `warm_up`. They end with the block, or with this one."""
    warm_up()  # here first, so that the kernel is compiled once and the others only load it
    jobs = min(jobs, MAX_JOBS)
    if jobs == 1:
        yield ThisProcess()
        return

    context = get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, context, _start, (lifeline, context.Barrier(jobs)))
    try:
        with _deaf_to_interrupts():
            starting = [executor.submit(_get_ready, warm_up) for _ in range(jobs)]
        for future in starting:
            future.result()
        yield Pool(executor, jobs)
        executor.shutdown(cancel_futures=True)
    except BrokenProcessPool:
        raise Refusal("cli_simulate.error.worker_lost") from None
    finally:
        held.close()
        executor.shutdown(cancel_futures=True)
        lifeline.close()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """Processes started meanwhile ignore Ctrl-C from their first line, and print no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start(lifeline: Any, meeting: Any) -> None:
    global _meeting  # noqa: PLW0603  # a barrier reaches a process only as it starts
    _meeting = meeting
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_when_cut, args=(lifeline,), daemon=True).start()


def _leave_when_cut(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)


def _get_ready(warm_up: Callable[[], object]) -> None:
    try:
        warm_up()
    finally:
        _meeting.wait()
