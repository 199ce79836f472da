"""Centim's kit: 80 cards, the token and a turn aid for each player. And its puzzles."""

from dataclasses import replace

from tablee.art.centim import COLOURS
from tablee.art.palette import CREAM, NAVY
from tablee.coach.puzzles import Puzzle
from tablee.games.centim.cards import cards_showing, digit, full_deck
from tablee.printing.cutting import CARDS, Piece, card_side, to_cut
from tablee.printing.document import MUTED, Box, Document, Part, markup
from tablee.printing.kit import Kit
from tablee.printing.worksheets import SheetDrawings

_SLOT = 12.6
_STEPS = ("add", "lay", "bid", "discard", "draw")
_SAMPLE_SCORES = (24, 40, 100)


def parts() -> list[Part]:
    back = card_side("back-centim")
    cards = [
        Piece(card_side(f"centim-{colour}-{value}"), back)
        for colour in COLOURS
        for value in full_deck(players=1)
    ]
    aids = [Piece(_turn_aid, _score_aid)] * len(COLOURS)
    return [
        to_cut("printing.centim.cards", CARDS, [*cards, Piece(_token, _token)]),
        to_cut("printing.centim.aids", CARDS, aids),
    ]


def _token(document: Document, box: Box) -> None:
    document.panel(box.inset(3), CREAM)
    document.picture("token", Box(box.x + 11.5, box.y + 10, 40, 52))
    label = markup(document.say("printing.centim.token"), NAVY, bold=True)
    document.write(label, Box(box.x, box.y + 68, box.width, 0), 16, "centre")


def _aid(document: Document, box: Box, key: str) -> Box:
    """Draw an aid's ground and title, and give the room left."""
    document.panel(box.inset(3), CREAM)
    room = box.inset(6)
    title = markup(document.say(key), NAVY, bold=True)
    return replace(room, y=document.write(title, replace(room, y=box.y + 5), 13, "centre"))


def _turn_aid(document: Document, box: Box) -> None:
    room = _aid(document, box, "printing.centim.turn.title")
    y = room.y
    for number, step in enumerate(_STEPS, 1):
        key = f"printing.centim.turn.{step}"
        document.write(markup(str(number), NAVY, bold=True), replace(room, y=y + 1.6), 14)
        column = Box(room.x + 5, y + 2, room.width - 5, 0)
        y = document.write(markup(document.say(f"{key}.name"), bold=True), column, 10.5)
        y = document.write(markup(document.say(f"{key}.text")), replace(column, y=y), 8.3)


def _score_aid(document: Document, box: Box) -> None:
    room = _aid(document, box, "printing.centim.score.title")
    y = room.y + 2
    for score, colour in zip(_SAMPLE_SCORES, COLOURS, strict=False):
        for place, card in enumerate(cards_showing(score)):
            document.picture(f"centim-{colour}-{card}", Box(room.x + 3 + place * 12, y, 11, 15.4))
        document.write(markup(f"= {score}", bold=True), Box(room.x + 29, y + 4, 24, 0), 17)
        y += 17
    text = markup(document.say("printing.centim.score.text"))
    document.write(text, replace(room, y=y + 1), 9.5, "centre")


def puzzle_cards(document: Document, puzzle: Puzzle, room: Box) -> None:
    """The score and the hand, then a line for the sum and two blank cards for the new score."""
    room = replace(room, y=room.y + (room.height - 20) / 2)

    def caption(name: str, x: float, width: float) -> None:
        text = markup(document.say(f"printing.centim.puzzle.{name}"), MUTED)
        document.write(text, Box(x, room.y + 17.6, width, 0), 9, "centre")

    def slot(left: float, place: int) -> Box:
        return Box(left + place * _SLOT, room.y, 12, 16.8)

    colour = list(COLOURS)[puzzle.seed % len(COLOURS)]
    for place, card in enumerate(puzzle.score_cards):
        document.picture(f"centim-{colour}-{digit(card) or 'zero'}", slot(room.x, place))
    if not puzzle.score_cards:
        document.write(markup("00", MUTED), Box(room.x, room.y + 2, 2 * _SLOT, 0), 28, "centre")
    caption("score", room.x, 2 * _SLOT)
    left = room.x + 2 * _SLOT + 5
    for place, card in enumerate(puzzle.hand):
        document.picture(f"centim-{colour}-{card}", slot(left, place))
    caption("hand", left, len(puzzle.hand) * _SLOT)
    left += len(puzzle.hand) * _SLOT + 3
    right = room.x + room.width - 2 * _SLOT
    if puzzle.score:
        document.write(markup(f"{puzzle.score} +"), Box(left, room.y + 1.5, 20, 0), 13)
    for y in (7.8, 16.8):
        document.line(left, room.y + y, right - 3, room.y + y)
    caption("sum", left, right - 3 - left)
    for place in range(2):
        document.panel(slot(right, place), radius=1)
    caption("laid", right, 2 * _SLOT)


KIT = Kit(("setup", "turn", "ending", "examples", "questions"), parts)
SHEET_DRAWINGS = SheetDrawings("token", puzzle_cards)
