"""A game's rules on one page, in the largest type that fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab.platypus import Paragraph

from tablee.art.palette import CREAM, NAVY
from tablee.narration.rulebook import Entry, Rulebook
from tablee.printing.document import MUTED, Box, Document, height_of, markup, paragraph, size_to_fit

_GUTTER = 6
_CREDIT = 84  # the room left for it beside the title
_OPTIONAL = ("questions", "examples")
_SIZES = [size / 10 for size in range(110, 74, -2)]


@dataclass(frozen=True, slots=True)
class _Block:
    text: Paragraph
    space_before: float
    heading: bool = False


def rule_sheet(document: Document, book: Rulebook, sections: Sequence[str]) -> None:
    body = document.body
    with document.page(document.say("printing.part.rules")):
        size = size_to_fit(book.title, body.width - _CREDIT, 24)
        title = markup(book.title, NAVY, bold=True)
        document.write(title, Box(body.x, body.y + 5.5 - size * 8.5 / 24, body.width, 0), size)
        credit = markup(book.credit, MUTED)
        document.write(credit, Box(body.x, body.y + 2, body.width, 0), 11, "right")
        top = _summary(document, book, body.y + 9) + 3
        width = (body.width - _GUTTER) / 2
        room = body.y + body.height - top
        for text, column, y in _fitted(document, book, sections, width, room):
            document.place(text, body.x + column * (width + _GUTTER), top + y, width)


def _fitted(
    document: Document, book: Rulebook, sections: Sequence[str], width: float, room: float
) -> list[tuple[Paragraph, int, float]]:
    """Where house rules need the room, the questions give way, and then the examples."""
    for spared in range(len(_OPTIONAL) + 1):
        kept = [section for section in sections if section not in _OPTIONAL[:spared]]
        for size in _SIZES:
            places = _flow(list(_blocks(document, book, kept, size)), width, room)
            if places[-1][1] < 2:
                return places
    raise ValueError(f"The rules of {book.title} no longer fit on one page")


def _summary(document: Document, book: Rulebook, top: float) -> float:
    body = document.body
    width = body.width - 8
    lines = [
        paragraph(f"{markup(str(number), NAVY, bold=True)}\u00a0\u00a0{markup(line)}", 10)
        for number, line in enumerate(book.summary, 1)
    ]
    height = sum(height_of(line, width) for line in lines) + 5
    document.panel(Box(body.x, top, body.width, height), CREAM)
    y = top + 2.3
    for line in lines:
        y = document.place(line, body.x + 4, y, width)
    return top + height


def _blocks(
    document: Document, book: Rulebook, sections: Sequence[str], size: float
) -> Iterator[_Block]:
    for section in book.sections:
        if section.id in sections:
            heading = paragraph(markup(section.title, NAVY, bold=True), size + 1.5)
            yield _Block(heading, size * 0.26, heading=True)
            for entry in section.entries:
                yield _Block(paragraph(_entry(document, entry), size), size * 0.11)


def _entry(document: Document, entry: Entry) -> str:
    numbered = entry.id[-1].isdigit()
    parts = [markup(entry.id, MUTED)] if numbered else []
    title = entry.title if entry.title.rstrip("»”\u00a0")[-1] in "?!" else f"{entry.title}."
    parts += [markup(title, bold=True), markup(entry.text)]
    if entry.ruling:
        parts.append(markup(document.say("rulebook.ruling", text=entry.ruling), MUTED))
    if entry.example and numbered:  # the others' examples are notation, for a keyboard
        parts.append(markup(document.say("rulebook.example", text=entry.example), NAVY))
    return " ".join(parts)


def _flow(blocks: list[_Block], width: float, room: float) -> list[tuple[Paragraph, int, float]]:
    """Each paragraph with its column and its top. A heading stays with what follows it."""
    heights = [height_of(block.text, width) + block.space_before for block in blocks]
    places, column, y = [], 0, 0.0
    for index, block in enumerate(blocks):
        if y + sum(heights[index : index + 1 + block.heading]) > room:
            column, y = column + 1, 0.0
        places.append((block.text, column, y + block.space_before))
        y += heights[index]
    return places
