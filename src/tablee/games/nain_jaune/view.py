"""What one seat, or a spectator, may see of a Nain Jaune game (N14)."""

from collections.abc import Mapping
from dataclasses import dataclass

from tablee.games.nain_jaune.cards import Cards
from tablee.games.nain_jaune.options import Options
from tablee.games.nain_jaune.state import State


@dataclass(frozen=True, slots=True)
class View:
    """`hand` is that of `seat`; a spectator has none. All else is public, as `State` defines it."""

    seat: int | None
    hand: Cards
    options: Options
    chips: tuple[int, ...]
    board: Mapping[str, int]
    deal: int
    opener: int
    hand_sizes: tuple[int, ...]
    talon_size: int
    need: str | None
    said_sans: tuple[Cards, ...]
    laid: Cards
    laid_by: tuple[int, ...]
    run: Cards
    passes: int
    to_move: int | None
    winners: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.chips)


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=state.hands[seat - 1] if seat else (),
        options=state.options,
        chips=state.chips,
        board=dict(state.board),
        deal=state.deal,
        opener=state.opener,
        hand_sizes=tuple(map(len, state.hands)),
        talon_size=len(state.talon),
        need=state.need,
        said_sans=state.said_sans,
        laid=state.laid,
        laid_by=state.laid_by,
        run=state.laid[state.run_start :],
        passes=state.passes,
        to_move=state.to_move,
        winners=state.winners,
    )
