"""A game's kit: a title page that says how to make it, the rules, then the game's own parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tablee.art.palette import INK, NAVY
from tablee.core.game import AnyGame
from tablee.core.parts import Parts
from tablee.locales import Language
from tablee.narration.rulebook import Rulebook, rulebook
from tablee.printing.document import MUTED, Box, Document, Part, markup, render
from tablee.printing.options import Ink, Paper
from tablee.printing.rule_sheet import rule_sheet

_STEPS = ("print", "check", "cut", "spare")
_RULER = 100


@dataclass(frozen=True, slots=True)
class Kit:
    rule_sections: tuple[str, ...]  # those of the rulebook that fit on the sheet
    parts: Callable[[], list[Part]]  # what follows the rules


KITS: Parts[Kit] = Parts("kit")


@KITS.register("centim")
def _centim() -> Kit:
    from tablee.printing.centim import KIT

    return KIT


@KITS.register("nain-jaune")
def _nain_jaune() -> Kit:
    from tablee.printing.nain_jaune import KIT

    return KIT


def kit(game: AnyGame, language: Language, paper: Paper, ink: Ink) -> bytes:
    own = KITS.require(game)
    book, parts = rulebook(game, language), own.parts()

    def write(document: Document) -> None:
        _title_page(document, game, book, parts)
        rule_sheet(document, book, own.rule_sections)
        for part in parts:
            part.write(document, document.say(part.key))

    return render(book.title, language, paper, ink, write)


def _title_page(document: Document, game: AnyGame, book: Rulebook, parts: Sequence[Part]) -> None:
    body = document.body

    def across(y: float) -> Box:
        return Box(body.x, y, body.width, 0)

    with document.page(book.title):
        y = document.write(markup(book.title, NAVY, bold=True), across(body.y), 44, "centre")
        y = document.write(markup(book.credit, MUTED), across(y + 1), 13, "centre")
        lid = Box(body.x, y + 5, body.width, body.width * 300 / 480)
        document.picture(f"cover-{game.name}", lid)
        top, width = lid.y + lid.height + 8, body.width / 2 - 4
        _steps(document, Box(body.x, top, width, 0))
        _contents(document, Box(body.x + width + 8, top, width, 0), parts)
        _ruler(document, body.y + body.height - 9)


def _heading(document: Document, key: str, box: Box) -> float:
    return document.write(markup(document.say(key), NAVY, bold=True), box, 14)


def _steps(document: Document, box: Box) -> None:
    y = _heading(document, "printing.making.title", box)
    for number, step in enumerate(_STEPS, 1):
        document.write(markup(str(number), NAVY, bold=True), Box(box.x, y + 2, 5, 0), 10.5)
        text = markup(document.say(f"printing.making.{step}"))
        y = document.write(text, Box(box.x + 5, y + 2, box.width - 5, 0), 10.5)


def _contents(document: Document, box: Box, parts: Sequence[Part]) -> None:
    y, first = _heading(document, "printing.contents", box), 2
    for key, pages in [("printing.part.rules", 1), *((part.key, part.pages) for part in parts)]:
        span = document.say("printing.pages", count=pages, first=first, last=first + pages - 1)
        document.write(markup(span, MUTED), Box(box.x, y + 2, box.width, 0), 10.5, "right")
        y = document.write(markup(document.say(key)), Box(box.x, y + 2, box.width - 22, 0), 10.5)
        first += pages


def _ruler(document: Document, y: float) -> None:
    left = (document.width - _RULER) / 2
    document.line(left, y, left + _RULER, y, INK)
    for tick in range(0, _RULER + 1, 10):
        document.line(left + tick, y, left + tick, y - (1.5 if tick % 50 else 3), INK)
    label = markup(document.say("printing.ruler"), MUTED)
    document.write(label, Box(left, y + 1, _RULER, 0), 9, "centre")
