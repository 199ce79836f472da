"""What one seat, or a spectator, may see of a Centim game (C14)."""

from dataclasses import dataclass

from tablee.games.centim.cards import Cards, cards_showing
from tablee.games.centim.options import Options
from tablee.games.centim.state import State


@dataclass(frozen=True, slots=True)
class View:
    """`hand` and `bid` are those of `seat`; a spectator has neither. All else is public."""

    seat: int | None
    hand: Cards
    bid: int | None
    options: Options
    scores: tuple[int, ...]
    score_cards: tuple[Cards, ...]
    hand_sizes: tuple[int, ...]
    has_bid: tuple[bool, ...]
    pile_size: int
    tens_on_top: int
    discard: Cards
    round: int
    first: int
    to_move: int | None
    winners: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.scores)


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=state.hands[seat - 1] if seat else (),
        bid=state.bids[seat - 1] if seat else None,
        options=state.options,
        scores=state.scores,
        score_cards=tuple(map(cards_showing, state.scores)),
        hand_sizes=tuple(map(len, state.hands)),
        has_bid=tuple(bid is not None for bid in state.bids),
        pile_size=len(state.pile),
        tens_on_top=state.tens_on_top,
        discard=state.discard,
        round=state.round,
        first=state.first,
        to_move=state.to_move,
        winners=state.winners,
    )
