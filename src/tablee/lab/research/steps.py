"""How one game is cut into numbered actions, and shown as numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tablee.core.events import Event
from tablee.core.parts import Parts

Actions = tuple[int, ...]
Features = dict[str, list[float]]
Seen = Sequence[Sequence[Event]]  # what one seat saw at the deal, then at each move


@dataclass(frozen=True, slots=True)
class Steps:
    """A `draft` is the actions taken so far in a move. All but `imagine` work from a view."""

    actions: tuple[str, ...]
    cards: tuple[Any, ...]  # the outcomes of a chance node
    longest_move: Callable[[Mapping[str, Any]], int]  # in actions, under these house rules
    allowed: Callable[[Any, Actions], Actions]  # ascending; each leads to a legal move
    move_of: Callable[[Any, Actions], Any]  # `None` until the draft is a whole move
    actions_of: Callable[[Any, Any], Actions]
    features: Callable[[Any, Actions], Features]  # each from 0 to 1
    # Shuffles and moves that would have shown a seat the same things: (view, seen, moves, random).
    imagine: Callable[[Any, Seen, Sequence[Any], Random], tuple[list[list[Any]], list[Any]]]


RESEARCH_STEPS: Parts[Steps] = Parts("research")


@RESEARCH_STEPS.register("centim")
def _centim() -> Steps:
    from tablee.lab.research.centim import STEPS

    return STEPS


@RESEARCH_STEPS.register("nain-jaune")
def _nain_jaune() -> Steps:
    from tablee.lab.research.nain_jaune import STEPS

    return STEPS


def marked(chosen: Iterable[object], among: Iterable[object]) -> list[float]:
    members = set(chosen)
    return [float(item in members) for item in among]
