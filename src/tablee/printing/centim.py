"""Centim's kit: 80 cards, the token and a turn aid for each player. And its puzzles."""

from dataclasses import replace
from functools import partial

from tablee.art.centim import COLOURS, for_goal
from tablee.art.palette import CREAM, NAVY
from tablee.coach.puzzles import Puzzle
from tablee.games.centim.cards import cards_showing, digit, full_deck
from tablee.games.centim.options import Options
from tablee.games.variants import Variant
from tablee.printing.cutting import CARDS, Piece, card_side, to_cut
from tablee.printing.document import MUTED, Box, Document, Part, markup
from tablee.printing.kit import Kit
from tablee.printing.worksheets import SheetDrawings

_SLOT = 12.6
_STEPS = ("add", "lay", "bid", "discard", "draw")
_CHANGED_BY = {"lay": "catch_up", "discard": "discard_adds", "draw": "salvage"}


def parts(variant: Variant) -> list[Part]:
    options = Options(**variant.rules)
    back = card_side("back-centim")
    cards = [
        Piece(card_side(f"centim-{colour}-{value}"), back)
        for colour in COLOURS
        for value in full_deck(players=1)
    ]
    aids = [Piece(partial(_turn_aid, options), partial(_score_aid, options.goal))] * len(COLOURS)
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


def _turn_aid(options: Options, document: Document, box: Box) -> None:
    room = _aid(document, box, "printing.centim.turn.title")
    steps = ("barter", *_STEPS) if options.barter else _STEPS
    changed = {step: rule for step, rule in _CHANGED_BY.items() if getattr(options, rule)}
    scale = 1 - 0.12 * options.barter - 0.04 * len(changed)  # a card does not grow
    y = room.y
    for number, step in enumerate(steps, 1):
        key = f"printing.centim.turn.{step}"
        name = markup(document.say(f"{key}.name"), bold=True)
        text = markup(document.say(f"{key}.{changed.get(step, 'text')}", hand=options.hand))
        numeral = markup(str(number), NAVY, bold=True)
        document.write(numeral, replace(room, y=y + 1.6 * scale), 14 * scale)
        column = Box(room.x + 5, y + 2 * scale, room.width - 5, 0)
        y = document.write(name, column, 10.5 * scale)
        y = document.write(text, replace(column, y=y), 8.3 * max(scale, 0.88))


def _score_aid(goal: int, document: Document, box: Box) -> None:
    room = _aid(document, box, "printing.centim.score.title")
    y = room.y + 2
    samples = (24, 40) if goal > 40 else (10, 14)
    for score, colour in zip((*samples, goal), COLOURS, strict=False):
        for place, card in enumerate(cards_showing(score)):
            document.picture(f"centim-{colour}-{card}", Box(room.x + 3 + place * 12, y, 11, 15.4))
        document.write(markup(f"= {score}", bold=True), Box(room.x + 29, y + 4, 24, 0), 17)
        y += 17
    text = markup(document.say("printing.centim.score.text", goal=goal))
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


def _redrawn(variant: Variant, saving: bool) -> dict[str, str]:
    return for_goal(Options(**variant.rules).goal, saving)


KIT = Kit(("setup", "turn", "ending", "examples", "questions", "house_rules"), parts, _redrawn)
SHEET_DRAWINGS = SheetDrawings("token", puzzle_cards)
