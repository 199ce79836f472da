"""A table for a game that has only its rules: the view's fields, and the moves to choose from."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from tablee.cli.terminal.game_table import GameTable, Names
from tablee.cli.terminal.keyboard import Keyboard
from tablee.cli.terminal.screen import Line, Screen
from tablee.core.events import Event
from tablee.core.game import AnyGame
from tablee.core.plain import to_plain
from tablee.narration import narrate, title_of
from tablee.narration.wordless import spelt

_MOST_LISTED = 30
_TOLD_OTHERWISE = ("seat", "to_move", "winners")


def plain_table(game: AnyGame) -> GameTable:
    def draw_table(screen: Screen, view: Any, names: Names) -> None:
        mover = names[view.to_move - 1] if view.to_move else ""
        screen.heading(title_of(game, screen.language), mover)
        for name, value in to_plain(view).items():
            if name not in _TOLD_OTHERWISE:
                screen.say("terminal_plain.field", name=spelt(name), value=spelt(value))

    def list_moves(screen: Screen, view: Any) -> None:
        moves = list(map(game.format_move, islice(game.legal_moves(view), _MOST_LISTED + 1)))
        if len(moves) > _MOST_LISTED:
            moves[-1] = "…"
        screen.say("terminal_plain.moves", "bold", moves=", ".join(moves))

    def story(events: Sequence[Event], names: Names) -> Iterator[Line]:
        return (Line(phrase) for event in events for phrase in narrate(game, event, names))

    return GameTable(
        catalogue="terminal_plain",
        usual_players=game.table_size(2),
        draw_table=draw_table,
        draw_hand=list_moves,
        ask_move=_ask_move,
        read_move=lambda view, line: line,
        ends_turn=lambda events: False,  # a seat that moves again keeps the screen
        story=story,
    )


def _ask_move(keyboard: Keyboard, view: Any, names: Names) -> str:
    return keyboard.ask(keyboard.screen.words("terminal_plain.ask"), "terminal_plain.help.line")
