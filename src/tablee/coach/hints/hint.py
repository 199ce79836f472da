"""What a hint is."""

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
