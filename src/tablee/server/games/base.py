"""The shape of what the server knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablee.coach.sums import Sum
from tablee.core.events import Event
from tablee.locales import Language


@dataclass(frozen=True, slots=True)
class Draft:
    """A move being put together. If the player `adds`, `total` is the total that they claim."""

    move: str
    adds: bool
    total: int | None
    language: Language


@dataclass(frozen=True, slots=True)
class Manners:
    pausing_events: frozenset[str]  # with `pauses`, bots wait for people after one of these
    blind_events: frozenset[str]  # these draw and show no card
    preview: Callable[[Any, Draft], dict[str, Any]]  # what a draft would do, from the mover's view
    totals: Callable[[Any], Sequence[int]]  # what each seat has to its name, from any view
    # The sum behind a draft, from the mover's view; and the one that a seat owes in these events.
    drafted_sum: Callable[[Any, str], Sum | None] = lambda view, move: None
    owed_sum: Callable[[Any, Sequence[Event]], Sum | None] = lambda view, events: None
    is_decision: Callable[[Mapping[str, Any], str], bool] = lambda rules, move: True
    # The least time that a searching bot takes, where its speed would give its hand away.
    thinking_seconds: Callable[[Mapping[str, Any]], float] = lambda rules: 0
