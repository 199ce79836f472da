"""Nain Jaune's kit: 52 cards, chips for eight, a score sheet and the board. And its puzzles."""

from dataclasses import replace
from functools import partial

from tablee.art.nain_jaune import BOARD, BOXES
from tablee.art.palette import CREAM, INK, IVORY, NAVY
from tablee.coach.puzzles import Puzzle
from tablee.games.nain_jaune.cards import DECK
from tablee.games.nain_jaune.options import Options
from tablee.games.variants import Variant
from tablee.narration.house_rules import purse_of
from tablee.printing.cutting import CARDS, Grid, Piece, card_side, to_cut
from tablee.printing.document import MUTED, Box, Document, Part, markup
from tablee.printing.kit import Kit
from tablee.printing.worksheets import SheetDrawings

_CHIPS = Grid(7, 10, 26, 26)  # two usual purses
_BOARD_WIDTH = 260
_DEALS = 16
_CARD_SHAPE = 1.4  # height over width
_ANSWER_WIDTH, _ANSWER_HEIGHT = 65, 6.5


def parts(variant: Variant) -> list[Part]:
    options, seats = Options(**variant.rules), max(variant.sizes)
    chips = "purses" if "chips" in variant.rules else "chips"
    cards = [Piece(card_side(f"card-{card}"), card_side("back-nain-jaune")) for card in DECK]
    purse = [_chip(value) for value, count in purse_of(options.chips).items() for _ in range(count)]
    return [
        to_cut("printing.nain_jaune.cards", CARDS, cards),
        to_cut(f"printing.nain_jaune.{chips}", _CHIPS, purse * seats),
        Part("printing.nain_jaune.scores.title", 2, partial(_score_sheets, options, seats)),
        Part("printing.nain_jaune.board", 1, partial(_board, options)),  # last: it has no back
    ]


def _chip(value: int) -> Piece:
    def side(document: Document, box: Box) -> None:
        document.picture(f"chip-{value}", box.inset(1.2))

    return Piece(side, side)


def _board(options: Options, document: Document, title: str) -> None:
    scale = _BOARD_WIDTH / BOARD[0]
    width, height = (side * scale for side in BOARD)
    board = Box((document.width - width) / 2, (document.height - height) / 2, width, height)
    with document.page(title), document.turned():
        document.picture("board", board)
        for card, (x, y, across, down) in BOXES.items():
            room = across / 2 if across > down else across  # a corner's outer half has its card
            left = x + across - room if x < BOARD[0] / 2 else x
            label = document.say("printing.nain_jaune.stake", stake=options.stake_on[card])
            place = Box(board.x + left * scale, board.y + (y + down) * scale - 13, room * scale, 0)
            colour = INK if document.saving else IVORY
            document.write(markup(label, colour, bold=True), place, 15, "centre")


def _score_sheets(options: Options, seats: int, document: Document, title: str) -> None:
    for bookmark in (title, None):
        with document.page(bookmark):
            body = document.body
            y = document.write(markup(title, NAVY, bold=True), body, 24)
            text = markup(document.say("printing.nain_jaune.scores.text"), MUTED)
            document.write(text, replace(body, y=y + 1, width=body.width - 30), 10.5)
            document.picture("dwarf", Box(body.x + body.width - 20, body.y - 2, 20, 28))
            room = replace(body, y=body.y + 29, height=body.height - 29)
            _score_table(options, seats, document, room)


def _score_table(options: Options, seats: int, document: Document, box: Box) -> None:
    def label(name: str) -> str:
        return document.say(f"printing.nain_jaune.scores.{name}")

    def write(text: str, column: int, row: int, colour: str = INK) -> None:
        cell = Box(box.x + column * width, box.y + (row + 0.5) * height - 2.4, width, 0)
        document.write(markup(text, colour, bold=colour == INK), cell, 10.5, "centre")

    rows = [label("deal"), label("start"), *map(str, range(1, min(_DEALS, options.max_deals) + 1))]
    columns = seats + 2
    width, height = box.width / columns, box.height / (_DEALS + 2)
    box = replace(box, height=height * len(rows))
    if not document.saving:
        document.panel(replace(box, height=height), CREAM)
    document.panel(box)
    for row, name in enumerate(rows):
        write(name, 0, row)
        if row:
            document.line(box.x, box.y + row * height, box.x + box.width, box.y + row * height)
    for column in range(1, columns):
        document.line(box.x + column * width, box.y, box.x + column * width, box.y + box.height)
    write(label("board"), columns - 1, 0)
    for column in range(1, columns):
        write(str(options.chips if column <= seats else 0), column, 1, MUTED)


def puzzle_cards(document: Document, puzzle: Puzzle, room: Box) -> None:
    """The hand, and a line for the answer: beside a short hand, which can then be larger."""
    step = room.height / _CARD_SHAPE
    left = room.x + len(puzzle.hand) * step + 3
    if room.x + room.width - left < _ANSWER_WIDTH:
        step = min(room.width / len(puzzle.hand), (room.height - _ANSWER_HEIGHT) / _CARD_SHAPE)
        left = room.x
    width = step - 0.8
    for place, card in enumerate(puzzle.hand):
        box = Box(room.x + place * step, room.y, width, width * _CARD_SHAPE)
        document.picture(f"card-{card}", box)
        document.panel(box, radius=width / 14)  # a white card needs an edge on white paper
    bottom = room.y + room.height + 0.8
    label = markup(document.say("printing.nain_jaune.answer"), MUTED)
    document.write(label, Box(left, bottom - 3.8, 21, 0), 9)
    document.line(left + 21, bottom, room.x + room.width, bottom)


KIT = Kit(("setup", "play", "settling", "examples"), parts)
SHEET_DRAWINGS = SheetDrawings("dwarf", puzzle_cards)
