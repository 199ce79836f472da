"""A game's kit: a title page that says how to make it, the rules, then the game's own parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from tablee.art.palette import INK, NAVY
from tablee.core.game import AnyGame
from tablee.core.parts import Parts
from tablee.games import find_game
from tablee.games.variants import Variant
from tablee.locales import Language, say
from tablee.narration.house_rules import named_rules
from tablee.narration.rewriting import rewritten
from tablee.narration.rulebook import Rulebook
from tablee.printing.document import MUTED, Box, Document, Part, markup, render, size_to_fit
from tablee.printing.fonts import drawable
from tablee.printing.options import Ink, Paper
from tablee.printing.rule_sheet import rule_sheet
from tablee.printing.sharing import qr_rows

_STEPS = ("print", "check", "cut", "spare")
_RULER = 100
_CODE = 36


@dataclass(frozen=True, slots=True)
class Kit:
    rule_sections: tuple[str, ...]  # those of the rulebook that fit on the sheet
    parts: Callable[[Variant], list[Part]]  # what follows the rules
    # The parts of the art that a variant changes, in colour or saving ink.
    redrawn: Callable[[Variant, bool], Mapping[str, str]] = lambda variant, saving: {}


KITS: Parts[Kit] = Parts("kit")


@KITS.register("centim")
def _centim() -> Kit:
    from tablee.printing.centim import KIT

    return KIT


@KITS.register("nain-jaune")
def _nain_jaune() -> Kit:
    from tablee.printing.nain_jaune import KIT

    return KIT


def kit(variant: Variant, language: Language, paper: Paper, ink: Ink, link: str | None) -> bytes:
    game = find_game(variant.game)
    own = KITS.require(game)
    book, parts = _book(game, variant, language), own.parts(variant)

    def write(document: Document) -> None:
        document.redrawn = own.redrawn(variant, document.saving)
        _title_page(document, variant, book, parts, link)
        rule_sheet(document, book, own.rule_sections)
        for part in parts:
            part.write(document, document.say(part.key))

    return render(book.title, language, paper, ink, write)


def _book(game: AnyGame, variant: Variant, language: Language) -> Rulebook:
    book = rewritten(game, variant.rules, language)
    if not variant.name and not variant.rules:
        return book
    # The credit must not lend the author rules that are someone else's.
    credit = say(language, f"printing.{game.slug}.variant")
    return replace(book, title=drawable(variant.name) or book.title, credit=credit)


def _title_page(
    document: Document, variant: Variant, book: Rulebook, parts: Sequence[Part], link: str | None
) -> None:
    body = document.body

    def across(y: float) -> Box:
        return Box(body.x, y, body.width, 0)

    with document.page(book.title):
        title, size = markup(book.title, NAVY, bold=True), size_to_fit(book.title, body.width, 44)
        y = document.write(title, across(body.y), size, "centre")
        y = document.write(markup(book.credit, MUTED), across(y + 1), 13, "centre")
        wide = body.width * (0.8 if variant.rules or link else 1)
        lid = Box((document.width - wide) / 2, y + 5, wide, wide * 300 / 480)
        document.picture(f"cover-{variant.game}", lid)
        top, width = lid.y + lid.height + 8, body.width / 2 - 4
        top = max(top, _own_rules(document, variant, link, across(top - 2)))
        _steps(document, Box(body.x, top, width, 0))
        _contents(document, Box(body.x + width + 8, top, width, 0), parts)
        _ruler(document, body.y + body.height - 9)


def _own_rules(document: Document, variant: Variant, link: str | None, box: Box) -> float:
    """What sets the variant apart, beside the code that opens it. Says where that ends."""
    y, column = box.y, replace(box, width=box.width - (_CODE + 6 if link else 0))
    if variant.rules:
        named = named_rules(find_game(variant.game), variant.rules)
        y = _heading(document, "printing.variant.title", column)
        text = markup(document.say("printing.variant.rules", rules=named))
        y = document.write(text, replace(column, y=y + 1), 10.5) + 2
    if link:
        document.write(
            markup(document.say("printing.variant.scan"), MUTED), replace(column, y=y), 10.5
        )
        document.squares(qr_rows(link), Box(box.x + box.width - _CODE, box.y, _CODE, _CODE))
        y = max(y + 5, box.y + _CODE + 2)
    return y + 2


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
