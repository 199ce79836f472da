"""What the terminal needs from each game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tablee.cli.terminal.keyboard import Keyboard
from tablee.cli.terminal.screen import Line, Screen
from tablee.core.events import Event
from tablee.core.game import AnyGame
from tablee.core.parts import Parts

Names = Sequence[str]


@dataclass(frozen=True, slots=True)
class GameTable:
    """It is given views and events, never a hidden card."""

    catalogue: str  # it has `intro` and `help.line`
    usual_players: int
    draw_table: Callable[[Screen, Any, Names], None]  # all that is public
    draw_hand: Callable[[Screen, Any], None]  # all that is the seat's own
    # Talks a person through one move. It may raise a `Refusal`, and is then asked again.
    ask_move: Callable[[Keyboard, Any, Names], str]
    read_move: Callable[[Any, str], str]  # a piped line, in the game's notation
    # Whether a move's events close a turn, even if the same seat moves next.
    ends_turn: Callable[[Sequence[Event]], bool]
    story: Callable[[Sequence[Event], Names], Iterator[Line]]  # one turn's events, as they are told


TABLES: Parts[GameTable] = Parts("terminal")


@TABLES.register("centim")
def _centim() -> GameTable:
    from tablee.cli.terminal.centim import TABLE

    return TABLE


@TABLES.register("nain-jaune")
def _nain_jaune() -> GameTable:
    from tablee.cli.terminal.nain_jaune import TABLE

    return TABLE


def table_of(game: AnyGame) -> GameTable:
    from tablee.cli.terminal.plain_table import plain_table

    return TABLES.get(game) or plain_table(game)
