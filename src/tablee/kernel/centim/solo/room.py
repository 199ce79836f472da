"""Refuses a long computation at once, where memory would run out before its end."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from pathlib import Path

import numpy as np

from tablee.core.errors import Refusal

_MEGABYTE = 10**6
_COMPILER = 200 * _MEGABYTE


@contextmanager
def enough_room(needed: int) -> Iterator[None]:
    needed += _COMPILER
    megabytes = ceil(needed / _MEGABYTE)
    free = free_memory()
    if free is not None and free < needed:
        raise Refusal("solver.error.memory.known", needed=megabytes, free=free // _MEGABYTE)
    try:
        np.empty(needed, np.uint8)  # Windows, or a limit on the process, says no here
        yield
    except MemoryError:
        raise Refusal("solver.error.memory.unknown", needed=megabytes) from None


def free_memory(root: Path = Path("/")) -> int | None:
    """Linux grants any request and kills the process later, so it has to be asked first."""

    def number(path: str, label: str = "") -> int:
        text = (root / path).read_text(encoding="utf-8")
        return int(re.findall(rf"^{label}\s*(\d+)", text, re.MULTILINE)[0])

    limits = []
    with suppress(OSError, IndexError):
        limits.append(1024 * number("proc/meminfo", "MemAvailable:"))
    with suppress(OSError, IndexError):  # in a container
        used = number("sys/fs/cgroup/memory.stat", "anon ")
        limits.append(max(number("sys/fs/cgroup/memory.max") - used, 0))
    return min(limits, default=None)
