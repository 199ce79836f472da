"""What the terminal needs from each game."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from tablee.cli.terminal.keyboard import Keyboard
from tablee.cli.terminal.screen import Line, Screen
from tablee.core.events import Event
from tablee.core.game import AnyGame


class GameTable(Protocol):
    """The package `terminal.<game>`. It is given views and events, never a hidden card."""

    USUAL_PLAYERS: int

    def draw_table(self, screen: Screen, view: Any, names: Sequence[str]) -> None:
        """All that is public."""

    def draw_hand(self, screen: Screen, view: Any) -> None:
        """All that is the seat's own."""

    def ask_move(self, keyboard: Keyboard, view: Any, names: Sequence[str]) -> str:
        """Talk a person through one move. It may raise a `Refusal`, and is then asked again."""

    def read_move(self, view: Any, line: str) -> str:
        """A piped line, in the game's notation."""

    def ends_turn(self, events: Sequence[Event]) -> bool:
        """Whether this move closes a turn, even if the same seat moves next."""

    def story(self, events: Sequence[Event], names: Sequence[str]) -> Iterator[Line]:
        """One turn's events, as they are told."""


def table_of(game: AnyGame) -> GameTable:
    return cast(GameTable, import_module(f"{__package__}.{game.slug}"))
