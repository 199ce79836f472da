"""Centim in the terminal."""

from collections.abc import Iterator, Sequence

from tablee.cli.terminal.centim.drawing import draw_hand, draw_table
from tablee.cli.terminal.centim.guide import Guide
from tablee.cli.terminal.centim.speech import read_move
from tablee.cli.terminal.game_table import GameTable
from tablee.cli.terminal.screen import ACCENT, FEAST, QUIET, Line
from tablee.core.events import Event
from tablee.games.centim.events import Started
from tablee.narration.centim import narrate

_STYLES = {
    **dict.fromkeys(("discarded", "drew", "own_draw", "own_bid", "reshuffled"), QUIET),
    "round_began": ACCENT,
    "won": FEAST,
}


def story(events: Sequence[Event], names: Sequence[str]) -> Iterator[Line]:
    is_deal = bool(events) and isinstance(events[0], Started)
    for event in events[:1] if is_deal else events:  # everyone draws a hand: that is no news
        yield from (Line(phrase, _STYLES.get(event.kind, "")) for phrase in narrate(event, names))


TABLE = GameTable(
    catalogue="terminal_centim",
    usual_players=2,
    draw_table=draw_table,
    draw_hand=draw_hand,
    ask_move=lambda keyboard, view, names: Guide(keyboard, view, names).ask_move(),
    read_move=read_move,
    ends_turn=lambda events: True,
    story=story,
)
