"""What a hint is, and what a game needs to give one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tablee.locales import Phrase


@dataclass(frozen=True, slots=True)
class Hint:
    """Three steps: `nudge`, then `pointer`, then `actions` with their `reasons`.

    The pointer is about `cards`, in the hand, and `tapped`, in the score.
    """

    move: str
    nudge: Phrase
    pointer: Phrase
    cards: tuple[Any, ...]
    tapped: tuple[Any, ...]
    actions: tuple[Phrase, ...]
    reasons: tuple[Phrase, ...]

    def steps(self) -> tuple[tuple[Phrase, ...], ...]:
        return (self.nudge,), (self.pointer,), (*self.actions, *self.reasons)


@dataclass(frozen=True, slots=True)
class Adviser:
    explain: Callable[[Any, Any], Hint]  # (the mover's view, a move)
    sure_move: Callable[[Any], Any]  # a win that needs no search, or `None`
    # (the view, a bot's move): the move to advise to a person
    temper: Callable[[Any, Any], Any] = lambda view, move: move
