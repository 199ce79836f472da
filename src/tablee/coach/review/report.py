"""What a review says. `to_plain` makes it JSON."""

from dataclasses import dataclass
from typing import Any, Literal

from tablee.locales import Phrase

Verdict = Literal["forced", "best", "fine", "mistake", "unjudged"]
Measure = Literal["chance", "turns"]


@dataclass(frozen=True, slots=True)
class MoveVerdict:
    """`value` is where the move left its player, as far as they could know; see `Review.measure`.

    `loss` is how much `better` was worth on top, and `error` the standard error of that gap.
    """

    number: int
    seat: int
    move: str
    verdict: Verdict
    value: float | None = None
    better: str | None = None
    loss: float | None = None
    error: float | None = None


@dataclass(frozen=True, slots=True)
class Moment:
    """A move worth a look, in words. `advice` and `better` are empty for a player's best move.

    `cards` and `tapped` are those to point at, as in a hint: of `better`, or else of `move`.
    """

    number: int
    move: str
    played: tuple[Phrase, ...]
    reasons: tuple[Phrase, ...]
    cards: tuple[Any, ...]
    tapped: tuple[Any, ...]
    better: str | None = None
    advice: tuple[Phrase, ...] = ()


@dataclass(frozen=True, slots=True)
class SeatReview:
    seat: int
    summary: Phrase
    key_moves: tuple[Moment, ...]
    best_move: Moment | None


@dataclass(frozen=True, slots=True)
class Review:
    """Values are a `chance` of winning, from 0 to 1, or solo, the `turns` expected in all.

    Without a search there is no `measure`, and `note` says what is missing.
    """

    game: str
    measure: Measure | None
    note: Phrase | None
    moves: tuple[MoveVerdict, ...]
    seats: tuple[SeatReview, ...]
