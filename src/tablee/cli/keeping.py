"""Files that nobody named, and which so must never cost anyone another."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tablee.core.errors import Refusal
from tablee.core.files import write_atomically
from tablee.lab.own_bot import BotFailed


def write_beside(data: bytes, wished: Path) -> Path:
    """At `wished`, or with a number after it if that holds something else."""
    path, numbers = wished, count(2)
    while os.path.lexists(path):
        with suppress(OSError):
            if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
                return path
        path = wished.with_stem(f"{wished.stem}.{next(numbers)}")
    write_atomically(data, path)
    return path


@contextmanager
def keeping_failure(folder: Path) -> Iterator[None]:
    """Saves the position in which someone's bot has failed, and says where."""
    try:
        yield
    except BotFailed as failure:
        name = f"{failure.record.game}-bot-failure.json"
        for place in (folder, Path(tempfile.gettempdir())):
            try:
                path = write_beside(failure.record.to_bytes(), place / name)
            except Refusal:
                continue
            raise failure.saved_in(path) from None
        raise
