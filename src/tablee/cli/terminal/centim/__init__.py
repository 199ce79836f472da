"""Centim in the terminal."""

from collections.abc import Iterator, Sequence

from tablee.cli.terminal.centim.drawing import draw_hand, draw_table
from tablee.cli.terminal.centim.guide import Guide
from tablee.cli.terminal.keyboard import Keyboard
from tablee.cli.terminal.screen import ACCENT, FEAST, QUIET, Line
from tablee.core.events import Event
from tablee.games.centim.events import Started
from tablee.games.centim.view import View
from tablee.narration.centim import narrate

__all__ = ["ask_move", "draw_hand", "draw_table", "ends_turn", "read_move", "story"]

USUAL_PLAYERS = 2
_STYLES = {
    **dict.fromkeys(("discarded", "drew", "own_draw", "own_bid", "reshuffled"), QUIET),
    "round_began": ACCENT,
    "won": FEAST,
}


def ask_move(keyboard: Keyboard, view: View, names: Sequence[str]) -> str:
    return Guide(keyboard, view, names).ask_move()


def read_move(view: View, line: str) -> str:
    return line


def ends_turn(events: Sequence[Event]) -> bool:
    return True


def story(events: Sequence[Event], names: Sequence[str]) -> Iterator[Line]:
    is_deal = bool(events) and isinstance(events[0], Started)
    for event in events[:1] if is_deal else events:  # everyone draws six: that is no news
        yield from (Line(phrase, _STYLES.get(event.kind, "")) for phrase in narrate(event, names))
