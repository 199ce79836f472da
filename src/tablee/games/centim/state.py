"""A Centim position, hidden cards included."""

from dataclasses import dataclass
from typing import Any

from tablee.games.centim.cards import Cards
from tablee.games.centim.options import Options


@dataclass(frozen=True, slots=True)
class State:
    """Tuples have one item a seat. Hands and `discard` are ascending; `pile` is top first."""

    options: Options
    scores: tuple[int, ...]
    hands: tuple[Cards, ...]
    bids: tuple[int | None, ...]
    pile: Cards
    discard: Cards
    tens_on_top: int  # how many 10s everyone saw go back on the pile, and are still there (C10)
    round: int
    first: int
    to_move: int | None
    winners: tuple[int, ...] = ()


def position(state: State) -> dict[str, Any]:
    return {
        "winners": list(state.winners),
        "to_move": state.to_move,
        "first": state.first,
        "scores": list(state.scores),
        "hands": [list(hand) for hand in state.hands],
        "bids": list(state.bids),
        "pile": list(state.pile),
        "discard": list(state.discard),
    }
