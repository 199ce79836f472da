"""What a challenge may ask for. A goal is read from the player's own view and events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tablee.core.events import Event
from tablee.games.nain_jaune.events import BoxForgotten, BoxTaken, Laid, WentOut, WinnerPaid

GoalKind = Literal["win", "exactly", "at_least", "lay", "boxes", "go_out", "owe"]


@dataclass(frozen=True, slots=True)
class Goal:
    kind: GoalKind
    number: int = 0
    cards: tuple[str, ...] = ()

    def is_met(self, view: Any, events: Sequence[Event]) -> bool:
        """`events` are those that are about the player."""
        return _TESTS[self.kind](self, view, events)

    def is_out_of_reach(self, events: Sequence[Event]) -> bool:
        return any(isinstance(each, BoxForgotten) and each.card in self.cards for each in events)


def _boxes(goal: Goal, view: Any, events: Sequence[Event]) -> bool:
    return set(goal.cards) <= {each.card for each in events if isinstance(each, BoxTaken)}


def _go_out(goal: Goal, view: Any, events: Sequence[Event]) -> bool:
    return any(isinstance(each, WentOut) for each in events)


def _owe(goal: Goal, view: Any, events: Sequence[Event]) -> bool:
    is_little = any(isinstance(each, WinnerPaid) and each.owed <= goal.number for each in events)
    return is_little or _go_out(goal, view, events)


_TESTS: Mapping[GoalKind, Callable[[Goal, Any, Sequence[Event]], bool]] = {
    "win": lambda goal, view, events: view.winners == (view.seat,),
    "exactly": lambda goal, view, events: view.scores[view.seat - 1] == goal.number,
    "at_least": lambda goal, view, events: view.scores[view.seat - 1] >= goal.number,
    "lay": lambda goal, view, events: sum(isinstance(e, Laid) for e in events) >= goal.number,
    "boxes": _boxes,
    "go_out": _go_out,
    "owe": _owe,
}
