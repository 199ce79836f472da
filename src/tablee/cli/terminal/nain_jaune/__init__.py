"""Nain Jaune in the terminal. « Qui prend ! » tests attention, so no prompt ever mentions it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tablee.cli.terminal.game_table import GameTable
from tablee.cli.terminal.keyboard import Keyboard
from tablee.cli.terminal.nain_jaune.drawing import draw_hand, draw_table
from tablee.cli.terminal.nain_jaune.speech import read_move, read_speech
from tablee.cli.terminal.screen import ACCENT, FEAST, GOOD, QUIET, WARNING, Line
from tablee.core.events import Event
from tablee.games.nain_jaune.cards import Cards
from tablee.games.nain_jaune.events import BoxPaid, DealSettled, Laid, OwnHand, WentOut, WinnerPaid
from tablee.games.nain_jaune.moves import playable
from tablee.games.nain_jaune.view import View
from tablee.locales import Phrase
from tablee.narration.nain_jaune import narrate

_STYLES = {
    **dict.fromkeys(("went_out", "grand_opera", "game_ended"), FEAST),
    "deal_began": ACCENT,
    "box_taken": GOOD,
    "box_forgotten": WARNING,
    "deal_settled": "bold",
    "free_lead": QUIET,
}


def ask_move(keyboard: Keyboard, view: View, names: Sequence[str]) -> str:
    prompt = keyboard.screen.words(
        f"terminal_nain_jaune.ask.{'follow' if view.need else 'lead'}", need=view.need
    )
    while True:
        line = keyboard.ask(prompt, "terminal_nain_jaune.help.card", "N5")
        if line:
            return read_speech(view, line)
        if not (view.options.hold_back and view.need and playable(view)):  # never by a slip
            return "pass"


def ends_turn(events: Sequence[Event]) -> bool:
    return any(isinstance(event, DealSettled) for event in events)


def story(events: Sequence[Event], names: Sequence[str]) -> Iterator[Line]:
    unshown: dict[int, Cards] = {}  # at the settling, each hand is shown just before it is paid for
    for seat, group in groupby(events, lambda e: e.seat if isinstance(e, Laid) else None):
        if seat:
            run = [event.card for event in group if isinstance(event, Laid)]
            yield Line(Phrase("nain_jaune.event.laid", {"name": names[seat - 1], "cards": run}))
            continue
        for event in group:
            if isinstance(event, WentOut):
                unshown = dict(enumerate(event.hands, 1))
            elif isinstance(event, BoxPaid | WinnerPaid) and event.seat in unshown:
                figures = {"name": names[event.seat - 1], "cards": unshown.pop(event.seat)}
                yield Line(Phrase("terminal_nain_jaune.leftovers", figures), opens=True)
            elif isinstance(event, OwnHand):  # it is drawn when its turn comes
                continue
            settled = isinstance(event, DealSettled)
            for phrase in narrate(event, names):
                yield Line(phrase, _STYLES.get(event.kind, ""), opens=settled, waits=settled)


TABLE = GameTable(
    catalogue="terminal_nain_jaune",
    usual_players=3,
    draw_table=draw_table,
    draw_hand=draw_hand,
    ask_move=ask_move,
    read_move=read_move,
    ends_turn=ends_turn,
    story=story,
)
