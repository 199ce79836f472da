"""Draws Centim: everyone's two score cards, the race to the goal, and a hand."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from tablee.cli.terminal.screen import ACCENT, QUIET, Screen, card, in_rows, side_by_side
from tablee.games.centim.cards import TEN, Cards, cards_showing, digit
from tablee.games.centim.turn import Laying
from tablee.games.centim.view import View

# Yellow, blue, red and green, each with an ink that stands out on it.
_COLOURS = (
    ("#ffd700", "#000000"),
    ("#005fd7", "#ffffff"),
    ("#d70000", "#ffffff"),
    ("#008700", "#ffffff"),
)
_SEAT_WIDTH = 18
_NO_CARD = card("", QUIET)


def colour_of(value: int, seat: int, players: int) -> tuple[str, str]:
    """Paper and ink. They follow from what is on show, so they give nothing away."""
    return _COLOURS[(value + seat) % players]


def draw_table(screen: Screen, view: View, names: Sequence[str]) -> None:
    title = "turn" if view.players == 1 else "round"
    screen.heading(
        screen.words(f"terminal_centim.{title}", round=view.round),
        screen.words("terminal_centim.pile", count=view.pile_size),
    )
    seats = range(1, view.players + 1)
    blocks = [_score_cards(screen, view, seat, names[seat - 1]) for seat in seats]
    abreast = max(screen.width // (_SEAT_WIDTH + 1), 1)
    for start in range(0, view.players, abreast):
        screen.show(side_by_side(blocks[start : start + abreast]))
    column = min(max(Text(name).cell_len for name in names), _SEAT_WIDTH, screen.width // 4)
    screen.show(_track(screen, view, seat, screen.cell(names[seat - 1], column)) for seat in seats)
    if view.discard and view.to_move:
        cards = " ".join(map(str, view.discard))
        screen.say("terminal_centim.discard_pile", QUIET, cards=cards)
    if view.tens_on_top and view.to_move:
        screen.say("terminal_centim.tens_on_top", QUIET, count=view.tens_on_top)


def draw_hand(screen: Screen, view: View) -> None:
    screen.skip_line()
    _show_cards(screen, {"hand": _held(view, view.hand)})


def draw_laying(screen: Screen, view: View, laying: Laying) -> None:
    """The new score, and the cards that are left to bid or discard."""
    laid = [_score_card(view, value, view.seat or 0) for value in cards_showing(laying.score)]
    groups = {"laid": laid}
    if laying.hand and not laying.wins:
        groups["left"] = _held(view, laying.hand)
    _show_cards(screen, groups)


def _show_cards(screen: Screen, groups: Mapping[str, list[list[Text]]]) -> None:
    """Each group after its label, all in one row if that fits, and else under it."""
    blocks: list[list[Text]] = []
    for label, cards in groups.items():
        blocks += [[Text("  ")] * 3] * bool(blocks) + [_label(screen, label), *cards]
    row = side_by_side(blocks)
    if row[0].cell_len <= screen.width:
        screen.show(row)
        return
    for label, cards in groups.items():
        screen.say(f"terminal_centim.{label}", "bold")
        screen.show(in_rows(cards, screen.width))


def _held(view: View, hand: Cards) -> list[list[Text]]:
    return [card(str(value), _style(view, value, view.seat or 0)) for value in hand]


def _label(screen: Screen, key: str) -> list[Text]:
    text = screen.words(f"terminal_centim.{key}")
    return [screen.cell(line, len(text), "bold") for line in ("", text, "")]


def _style(view: View, value: int, seat: int) -> str:
    paper, ink = colour_of(value, seat, view.players)
    return f"bold {ink} on {paper}"


def _score_card(view: View, value: int, seat: int) -> list[Text]:
    """A 10 reads 0, and keeps its own name in the corner."""
    return card(str(digit(value)), _style(view, value, seat), str(TEN) if value == TEN else "")


def _score_cards(screen: Screen, view: View, seat: int, name: str) -> list[Text]:
    cards = [_score_card(view, value, seat) for value in view.score_cards[seat - 1]]
    rows = side_by_side(cards or [_NO_CARD] * 2, gap=0, margin=0)
    marks = {"token": view.players > 1 and view.first == seat, "has_bid": view.has_bid[seat - 1]}
    notes = [screen.words(f"terminal_centim.{mark}") for mark, shown in marks.items() if shown]
    moving = view.to_move == seat or seat in view.winners
    return [
        screen.cell(f"▸ {name}" if moving else name, _SEAT_WIDTH, ACCENT if moving else "bold"),
        *(Text.assemble(row, " " * (_SEAT_WIDTH - row.cell_len)) for row in rows),
        screen.cell("  ".join(notes), _SEAT_WIDTH, "yellow"),
    ]


def _track(screen: Screen, view: View, seat: int, name: Text) -> Text:
    score, goal = view.scores[seat - 1], view.options.goal
    length = screen.width - name.cell_len - len(f"  100 ● {goal}")
    run = score * length // goal
    return Text.assemble(
        " ",
        name,
        (f" {score:>3} ", "bold"),
        ("━" * run + ("★" if score == goal else "●"), _COLOURS[seat - 1][0]),
        ("·" * (length - run) + f" {goal}", QUIET),
    )
