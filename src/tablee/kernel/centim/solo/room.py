"""Refuses a long computation at once, where memory would run out before its end."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from pathlib import Path

import numpy as np

from tablee.core.errors import Refusal

_MEGABYTE = 10**6
_COMPILER = 300 * _MEGABYTE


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
    limits = []
    with suppress(OSError, IndexError):
        limits.append(1024 * _number(root / "proc/meminfo", "MemAvailable:"))
    for group in _control_groups(root):  # a container, or a session with a quota
        for limit, used in (("memory.max", "anon "), ("memory.limit_in_bytes", "total_rss ")):
            with suppress(OSError, IndexError):
                limits.append(max(_number(group / limit) - _number(group / "memory.stat", used), 0))
    return min(limits, default=None)


def _control_groups(root: Path) -> Iterator[Path]:
    """This process's own and those above it, where either version of Linux's groups keeps them."""
    names = [""]
    with suppress(OSError):
        listed = (root / "proc/self/cgroup").read_text(encoding="utf-8")
        names += re.findall(r"^\d+:(?:memory)?:/(.*)", listed, re.MULTILINE)
    for name in map(Path, names):
        for group in (name, *name.parents):
            yield root / "sys/fs/cgroup" / group
            yield root / "sys/fs/cgroup/memory" / group


def _number(path: Path, label: str = "") -> int:
    text = path.read_text(encoding="utf-8")
    return int(re.findall(rf"^{label}\s*(\d+)", text, re.MULTILINE)[0])
