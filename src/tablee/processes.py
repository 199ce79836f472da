"""The one way to run work in other processes: for the server, the lab and the terminal."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from multiprocessing import get_context
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

SPAWN = get_context("spawn")  # the only way that every system has
LOW_PRIORITY, LOWEST_PRIORITY = 5, 19
_WINDOWS_PRIORITIES = {LOW_PRIORITY: 0x4000, LOWEST_PRIORITY: 0x40}

_handed: Any = None


class ProcessPool(Executor):
    """Workers start at need, and again after one has died, which fails the jobs then under way.

    They leave Ctrl-C to this process, and end at `shutdown` or with this process, however it ends.
    Each is `handed` what can reach a process only as it starts, such as a barrier.
    """

    def __init__(self, size: int, niceness: int = 0, handed: object = None) -> None:
        self._lifeline, self._held = SPAWN.Pipe(duplex=False)
        self._size, self._settings = size, (self._lifeline, niceness, handed)
        self._open()

    def submit(
        self,
        function: Callable[Arguments, Result],
        /,
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Future[Result]:
        self._jobs += 1
        try:
            with _deaf_to_interrupts() if self._jobs <= self._size else nullcontext():
                return self._executor.submit(function, *arguments, **keywords)
        except BrokenProcessPool:
            if self._held.closed:
                raise
            self._open()
            return self.submit(function, *arguments, **keywords)

    def cut(self) -> None:
        """Fails every job, now and from now on: one may be in the middle of a long compilation."""
        self._held.close()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self.cut()
        self._executor.shutdown(wait, cancel_futures=cancel_futures)
        self._lifeline.close()

    def _open(self) -> None:
        self._executor = ProcessPoolExecutor(self._size, SPAWN, _start, self._settings)
        self._jobs = 0


def handed() -> Any:
    """In a worker: what its pool handed to it."""
    return _handed


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """Processes started meanwhile ignore Ctrl-C from their first line, and print no traceback."""
    with ExitStack() as afterwards:
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            afterwards.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            afterwards.callback(signal.signal, signal.SIGINT, handler)
        yield


def _start(lifeline: Any, niceness: int, given: object) -> None:
    global _handed  # noqa: PLW0603
    _handed = given
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_when_cut, args=(lifeline,), daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _WINDOWS_PRIORITIES[niceness])


def _leave_when_cut(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
