"""Draws Nain Jaune: the board, the purses, the run and a hand."""

from collections.abc import Sequence

from rich.text import Text

from tablee.cli.terminal.screen import ACCENT, QUIET, Screen, card, in_rows, side_by_side
from tablee.games.nain_jaune.view import View

_BOARD = ("10D", "JC", "7D", "QS", "KH")  # the dwarf has the middle
_DWARF = "7D"
_PAPER, _DWARF_PAPER = "#ffffd7", "#ffd700"
_PURSE_WIDTH = 38


def draw_table(screen: Screen, view: View, names: Sequence[str]) -> None:
    screen.heading(
        screen.words("terminal_nain_jaune.deal", deal=view.deal),
        screen.words("terminal_nain_jaune.talon", count=view.talon_size),
    )
    inside = max(min((screen.width - 1) // len(_BOARD) - 3, 12), 5)
    screen.show(side_by_side([_box(screen, view, name, inside) for name in _BOARD]))
    purses = [[_purse(screen, view, seat, name)] for seat, name in enumerate(names, 1)]
    abreast = 2 if screen.width > 2 * _PURSE_WIDTH + 2 and view.players > 4 else 1
    for start in range(0, view.players, abreast):
        screen.show(side_by_side(purses[start : start + abreast], gap=2))
    if view.need and view.run:
        screen.skip_line()
        screen.say("terminal_nain_jaune.run", cards=view.run)


def draw_hand(screen: Screen, view: View) -> None:
    """Board cards look like the others: noticing them is the game."""
    cards = [card(_face(screen, name), _style(name, _PAPER)) for name in view.hand]
    screen.skip_line()
    screen.show(in_rows(cards, screen.width))
    if screen.fit("♠") != "♠":
        screen.say("terminal_nain_jaune.suit_letters", QUIET)


def _face(screen: Screen, name: str) -> str:
    return screen.words("terminal_nain_jaune.card", card=name)


def _style(name: str, paper: str) -> str:
    return f"bold {'#af0000' if name[-1] in 'DH' else '#000000'} on {paper}"


def _box(screen: Screen, view: View, name: str, inside: int) -> list[Text]:
    style = _style(name, _DWARF_PAPER if name == _DWARF else _PAPER)
    title = screen.words("common.game.nain-jaune")
    corner = title.center(inside, "─") if name == _DWARF and len(title) <= inside else ""
    top, middle, bottom = card(_face(screen, name), style, corner, inside)
    chips = f"● {view.board[name]}" if view.board[name] else "-"
    return [top, middle, card(chips, style, inside=inside)[1], bottom]


def _purse(screen: Screen, view: View, seat: int, name: str) -> Text:
    moving = view.to_move == seat or seat in view.winners
    mark = "★" if seat in view.winners else "▸" if moving else " "
    cards = screen.words("terminal_nain_jaune.cards", count=view.hand_sizes[seat - 1])
    return Text.assemble(
        screen.cell(f"{mark} {name}", 20, ACCENT if moving else ""),
        (" ● ", "yellow"),
        (f"{view.chips[seat - 1]:<4} ", "bold"),
        screen.cell(cards, 10, QUIET),
    )
