"""What a bot is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tablee.core.events import Event


@dataclass(frozen=True, slots=True)
class Level:
    """`choose(view, history, random)` gives a move.

    A level that `searches` needs Numba, reads the history, and takes long enough that a server
    runs it in another process. The others get an empty history.
    """

    choose: Callable[[Any, Sequence[Event], Random], Any]
    searches: bool = False
