"""What a puzzle is, and what each kind of puzzle must offer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tablee.coach.puzzles.dice import Dice
from tablee.coach.sums import Sum
from tablee.locales import Phrase


@dataclass(frozen=True, slots=True)
class Puzzle:
    """All that the player is shown, and no answer. `to_plain` makes it JSON.

    `hand` is in the order to show. `score`, `score_cards` and `target` are Centim's; `boxes` is
    what Nain Jaune's board holds for the board cards in the hand.
    """

    game: str
    kind: str
    level: int
    seed: int
    question: Phrase
    hand: tuple[Any, ...]
    score: int | None
    score_cards: tuple[int, ...]
    target: int | None
    boxes: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Setting:
    """The part of a puzzle that its kind draws. `wording` and `figures` make the question."""

    hand: tuple[Any, ...]
    score: int | None = None
    score_cards: tuple[int, ...] = ()
    target: int | None = None
    boxes: Mapping[str, int] = field(default_factory=dict)
    wording: str = ""
    figures: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Verdict:
    """`slip` is the code of the slip, when the fault is in the adding."""

    right: bool
    phrase: Phrase
    slip: str | None = None


@dataclass(frozen=True, slots=True)
class Solution:
    """`answer` is what `judge` takes. `cards` are those played from the hand, in order."""

    answer: str
    phrase: Phrase
    cards: tuple[Any, ...] = ()
    tapped: tuple[int, ...] = ()
    total: int | None = None


@dataclass(frozen=True, slots=True)
class Kind:
    """`draw` makes one try at a puzzle of that level, and gives `None` if it does not fit."""

    game: str
    draw: Callable[[int, Dice], Setting | None]
    judge: Callable[[Puzzle, str], Verdict]
    solve: Callable[[Puzzle], Solution]
    addition: Callable[[Puzzle, str], Sum | None]
    is_fair: Callable[[Puzzle], bool] = lambda puzzle: True  # needs no rule above its level


def right(key: str, /, **figures: Any) -> Verdict:
    return Verdict(True, Phrase(f"page_puzzles.right.{key}", figures))


def not_yet(key: str, /, **figures: Any) -> Verdict:
    return Verdict(False, Phrase(f"page_puzzles.not_yet.{key}", figures))
