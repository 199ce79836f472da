"""A page of puzzles for each level, then one page with all their answers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count

from tablee.art.palette import NAVY
from tablee.coach.puzzles import Puzzle, kinds_of, make_puzzle, solve
from tablee.core.game import AnyGame
from tablee.core.parts import Parts
from tablee.locales import Language, say
from tablee.printing.document import MUTED, Box, Document, markup, render
from tablee.printing.options import Ink, Paper

_OF_EACH_KIND = 2
_SEEDS_A_SHEET = 1000
_GAP = 2.5


@dataclass(frozen=True, slots=True)
class SheetDrawings:
    mascot: str  # a picture's id
    puzzle_cards: Callable[[Document, Puzzle, Box], None]  # a position, and where to answer


WORKSHEETS: Parts[SheetDrawings] = Parts("worksheets")


@WORKSHEETS.register("centim")
def _centim() -> SheetDrawings:
    from tablee.printing.centim import SHEET_DRAWINGS

    return SHEET_DRAWINGS


@WORKSHEETS.register("nain-jaune")
def _nain_jaune() -> SheetDrawings:
    from tablee.printing.nain_jaune import SHEET_DRAWINGS

    return SHEET_DRAWINGS


def sheet_puzzles(game: AnyGame, level: int, seed: int) -> list[Puzzle]:
    """The same for that seed whatever other levels are printed, and never one position twice."""
    puzzles: dict[object, Puzzle] = {}
    seeds = count(seed * _SEEDS_A_SHEET)
    for kind in kinds_of(game.name):
        wanted = len(puzzles) + _OF_EACH_KIND
        while len(puzzles) < wanted:
            puzzle = make_puzzle(kind, level, next(seeds))
            puzzles.setdefault((puzzle.score, puzzle.hand), puzzle)
    return list(puzzles.values())


def worksheets(
    game: AnyGame, language: Language, paper: Paper, ink: Ink, levels: Iterable[int], seed: int
) -> bytes:
    own = WORKSHEETS.require(game)
    sheets = {level: sheet_puzzles(game, level, seed) for level in sorted(set(levels))}

    def write(document: Document) -> None:
        for level, puzzles in sheets.items():
            with document.page(document.say("printing.worksheet.level", level=level)):
                _sheet(document, game, own, level, puzzles)
                _footer(document, game, seed)
        with document.page(document.say("printing.worksheet.answers")):
            _answers(document, sheets)
            _footer(document, game, seed)

    return render(say(language, f"printing.{game.slug}.puzzles"), language, paper, ink, write)


def _sheet(
    document: Document, game: AnyGame, own: SheetDrawings, level: int, puzzles: list[Puzzle]
) -> None:
    body = document.body
    document.picture(own.mascot, Box(body.x, body.y - 2, 11, 15))
    head = Box(body.x + 14, body.y - 3, body.width - 14, 0)
    title = document.say(f"printing.{game.slug}.puzzles")
    y = document.write(markup(title, NAVY, bold=True), head, 20)
    label = document.say("printing.worksheet.level", level=level)
    document.write(markup(label, bold=True), replace(head, y=y), 12)
    name = Box(body.x + body.width - 90, y, 25, 0)
    bottom = document.write(markup(document.say("printing.worksheet.name")), name, 12, "right")
    document.line(name.x + name.width + 2, bottom, body.x + body.width, bottom)
    reminder = markup(document.say(f"printing.{game.slug}.reminder"), MUTED)
    top = document.write(reminder, replace(body, y=body.y + 14.5), 9.5) + _GAP
    step = (body.y + body.height - top) / len(puzzles)
    for place, puzzle in enumerate(puzzles):
        frame = Box(body.x, top + place * step, body.width, step - _GAP)
        document.panel(frame)
        room = frame.inset(3)
        question = _numbered(place, puzzle.question.text(document.language))
        y = document.write(question, replace(room, y=frame.y + 1.8), 11) + 1.5
        own.puzzle_cards(document, puzzle, replace(room, y=y, height=room.y + room.height - y))


def _numbered(place: int, text: str) -> str:
    return markup(f"{place + 1})", NAVY, bold=True) + "\u00a0" * 4 + markup(text)


def _answers(document: Document, sheets: Mapping[int, list[Puzzle]]) -> None:
    body = document.body
    y = document.write(
        markup(document.say("printing.worksheet.answers"), NAVY, bold=True), body, 20
    )
    note = markup(document.say("printing.worksheet.other_answers"), MUTED)
    y = document.write(note, replace(body, y=y + 1), 10)
    for level, puzzles in sheets.items():
        heading = markup(document.say("printing.worksheet.level", level=level), bold=True)
        y = document.write(heading, replace(body, y=y + 4), 13)
        for place, puzzle in enumerate(puzzles):
            answer = _numbered(place, solve(puzzle).phrase.text(document.language))
            y = document.write(answer, replace(body, y=y + 1), 11)


def _footer(document: Document, game: AnyGame, seed: int) -> None:
    line = replace(document.body, y=document.body.y + document.body.height - 1)
    document.write(markup(document.say(f"{game.slug}.credit"), MUTED), line, 8)
    series = document.say("printing.worksheet.series", seed=seed)
    document.write(markup(series, MUTED), line, 8, "right")
