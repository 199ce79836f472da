"""A piece of paper for each pupil, to cut out: a name card, or a note to take home."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tablee import art
from tablee.art.palette import NAVY
from tablee.locales import Language, say
from tablee.printing.cutting import Grid, cut_marks
from tablee.printing.document import MUTED, Box, Document, markup, render, size_to_fit
from tablee.printing.fonts import CHARACTERS, drawable
from tablee.printing.options import Addressee, Ink, Paper
from tablee.printing.sharing import qr_rows

_CARDS, _NOTES = Grid(2, 5, 90, 50), Grid(1, 4, 182, 63)
_CODE = 46


def name_cards(pupils: Sequence[Addressee], language: Language, paper: Paper, ink: Ink) -> bytes:
    title = say(language, "page_skills.print.name_cards")
    return render(title, language, paper, ink, _each(pupils, _CARDS, _name_card))


def notes_home(pupils: Sequence[Addressee], language: Language, paper: Paper, ink: Ink) -> bytes:
    title = say(language, "page_skills.print.notes_home")
    return render(title, language, paper, ink, _each(pupils, _NOTES, _note))


def _each(
    pupils: Sequence[Addressee], grid: Grid, draw: Callable[[Document, Addressee, Box], None]
) -> Callable[[Document], None]:
    def write(document: Document) -> None:
        per_page = grid.columns * grid.rows
        for first in range(0, len(pupils), per_page):
            sheet = pupils[first : first + per_page]
            with document.page():
                for place, pupil in enumerate(sheet):
                    row, column = divmod(place, grid.columns)
                    draw(document, pupil, grid.cell(document, column, row))
                cut_marks(document, grid, rows=(len(sheet) - 1) // grid.columns + 1)

    return write


def _name_card(document: Document, pupil: Addressee, box: Box) -> None:
    document.picture(f"face-{pupil.face}", Box(box.x + 5, box.y + 10, 30, 30))
    beside = Box(box.x + 38, box.y + (7 if pupil.pictures else 17), box.width - 42, 14)
    _name(document, pupil.name, beside, 30)
    for place, picture in enumerate(pupil.pictures):
        spot = Box(beside.x + place * 16, box.y + 28, 14, 14)
        document.picture(f"secret-{art.SECRETS[picture]}", spot)


def _note(document: Document, pupil: Addressee, box: Box) -> None:
    room = box.inset(5)
    text = replace(room, width=room.width - _CODE - 7)
    document.picture(f"face-{pupil.face}", Box(room.x, room.y - 1, 13, 13))
    _name(document, pupil.name, Box(room.x + 16, room.y, text.width - 16, 10), 20)
    y = room.y + 12
    for part in ("why", "how", "privacy"):
        words = markup(document.say(f"class_papers.note.{part}"))
        y = document.write(words, replace(text, y=y + 1.2), 10)
    code = Box(room.x + room.width - _CODE, room.y, _CODE, _CODE)
    document.squares(qr_rows(pupil.link), code)
    under = markup(document.say("class_papers.note.scan"), MUTED)
    document.write(under, replace(code, y=code.y + _CODE + 4), 9, "centre")


def _name(document: Document, name: str, box: Box, size: float) -> None:
    """One that the font cannot draw is left for the teacher to write, and the paper says so."""
    if set(name) <= CHARACTERS:
        size = size_to_fit(name, box.width, size)
        line = replace(box, y=box.y + (box.height - size * 0.43) / 2)
        document.write(markup(name, NAVY, bold=True), line, size)
        return
    rule = box.y + box.height - 2
    document.line(box.x, rule, box.x + box.width, rule)
    note = document.say("class_papers.by_hand", name=drawable(name) or "…")
    document.write(markup(note, MUTED), replace(box, y=rule), 7)
