"""A Nain Jaune position, hidden cards included."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tablee.games.nain_jaune.cards import Cards
from tablee.games.nain_jaune.options import Options


@dataclass(frozen=True, slots=True)
class State:
    """`chips`, `hands` and `said_sans` have one item a seat."""

    options: Options
    chips: tuple[int, ...]
    board: Mapping[str, int]
    deal: int
    opener: int
    hands: tuple[Cards, ...]
    talon: Cards
    to_move: int | None
    need: str | None  # the rank asked for; None is a free lead
    said_sans: tuple[Cards, ...]  # the ranks that each seat has said « sans » to in this deal
    laid: Cards = ()  # this deal's cards, in the order they were laid
    laid_by: tuple[int, ...] = ()
    run_start: int = 0  # where in `laid` the latest run begins
    passes: int = 0  # « sans » in a row for `need`
    winners: tuple[int, ...] = ()


def position(state: State) -> dict[str, Any]:
    return {
        "winners": list(state.winners),
        "to_move": state.to_move,
        "deal": state.deal,
        "need": state.need,
        "chips": list(state.chips),
        "board": dict(state.board),
        "hands": [list(hand) for hand in state.hands],
    }
