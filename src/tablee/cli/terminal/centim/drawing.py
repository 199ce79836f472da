"""Draws Centim: everyone's two score cards, the race to 100, and a hand."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from tablee.cli.terminal.screen import ACCENT, QUIET, Screen, card, side_by_side
from tablee.games.centim.cards import GOAL, TEN, Cards, digit
from tablee.games.centim.view import View

# Yellow, blue, red and green, each with an ink that stands out on it.
_COLOURS = (
    ("#ffd700", "#000000"),
    ("#005fd7", "#ffffff"),
    ("#d70000", "#ffffff"),
    ("#008700", "#ffffff"),
)
_SEAT_WIDTH = 18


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
        counts = sorted(Counter(view.discard).items())
        cards = "  ".join(
            f"{value}×{count}" if count > 1 else str(value) for value, count in counts
        )
        screen.say("terminal_centim.discard_pile", QUIET, cards=cards)
    if view.tens_on_top and view.to_move:
        screen.say("terminal_centim.tens_on_top", QUIET, count=view.tens_on_top)


def draw_hand(screen: Screen, view: View) -> None:
    screen.skip_line()
    draw_cards(screen, view, view.hand, screen.words("terminal_centim.hand"))


def draw_cards(screen: Screen, view: View, hand: Cards, label: str) -> None:
    cards = [card(str(value), _style(view, value, view.seat or 0)) for value in hand]
    screen.show(side_by_side([_label(screen, label), *cards]))


def draw_laid(screen: Screen, view: View, laid: Cards) -> None:
    label = _label(screen, screen.words("terminal_centim.laid"))
    screen.show(
        side_by_side([label, *(_score_card(view, value, view.seat or 0) for value in laid)])
    )


def _label(screen: Screen, text: str) -> list[Text]:
    return [screen.cell(line, 11, "bold") for line in ("", text, "")]


def _style(view: View, value: int, seat: int) -> str:
    paper, ink = colour_of(value, seat, view.players)
    return f"bold {ink} on {paper}"


def _score_card(view: View, value: int, seat: int) -> list[Text]:
    """A 10 reads 0, and keeps its own name in the corner."""
    return card(str(digit(value)), _style(view, value, seat), str(TEN) if value == TEN else "")


def _score_cards(screen: Screen, view: View, seat: int, name: str) -> list[Text]:
    cards = [_score_card(view, value, seat) for value in view.score_cards[seat - 1]]
    token = view.players > 1 and view.first == seat
    notes = (
        screen.words("terminal_centim.token") if token else "",
        "",
        screen.words("terminal_centim.has_bid") if view.has_bid[seat - 1] else "",
    )
    rows = side_by_side(cards or [card("", QUIET)] * 2, gap=0, margin=0)
    moving = view.to_move == seat or seat in view.winners
    return [
        screen.cell(f"▸ {name}" if moving else name, _SEAT_WIDTH, ACCENT if moving else "bold"),
        *(
            Text.assemble(row, " ", screen.cell(note, _SEAT_WIDTH - row.cell_len - 1, QUIET))
            for row, note in zip(rows, notes, strict=True)
        ),
    ]


def _track(screen: Screen, view: View, seat: int, name: Text) -> Text:
    score = view.scores[seat - 1]
    length = screen.width - name.cell_len - len("  100 ● 100")
    run = score * length // GOAL
    return Text.assemble(
        " ",
        name,
        (f" {score:>3} ", "bold"),
        ("━" * run + ("★" if score == GOAL else "●"), _COLOURS[seat - 1][0]),
        ("·" * (length - run) + f" {GOAL}", QUIET),
    )
