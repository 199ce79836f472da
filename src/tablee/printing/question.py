"""A question laid out with cards, as the page draws it."""

from itertools import pairwise

from tablee.art.palette import INK
from tablee.coach.skills import Amount, Question, WorkedAnswer
from tablee.printing.document import Box, Document, markup

_COLOURS = ("blue", "red", "green", "yellow")
# In cards' widths.
_TALL, _CAPTION, _SIGN, _BLANK = 1.4, 0.55, 0.55, 1.6
_POINTS = 72 / 25.4


def draw_question(document: Document, question: Question, box: Box) -> None:
    """As large as `box` allows, from its top left."""
    amounts = (*question.terms, question.total)
    is_captioned = any(amount.look in ("score", "suited") for amount in amounts)
    across = sum(map(_width, amounts)) + _SIGN * len(question.terms)
    card = min(box.width / across, box.height / (_TALL + _CAPTION))
    x = box.x
    for place, amount in enumerate(amounts):
        if place:
            sign = "=" if place == len(question.terms) else "+"
            _centred(document, sign, Box(x, box.y, _SIGN * card, _TALL * card), 0.7 * card)
            x += _SIGN * card
        room = Box(x, box.y, _width(amount) * card, _TALL * card)
        _amount(document, amount, _COLOURS[place % len(_COLOURS)], room)
        if is_captioned and amount.cards:
            under = Box(x, box.y + room.height, room.width, _CAPTION * card)
            _centred(document, str(amount.value), under, 0.5 * card)
        x += room.width


def _width(amount: Amount) -> float:
    return len(amount.cards) or _BLANK


def _amount(document: Document, amount: Amount, colour: str, box: Box) -> None:
    card = box.height / _TALL
    if amount.look == "blank":
        document.panel(box, edge=INK)
    elif amount.look == "flag":
        _flag(document, box)
        cloth = Box(box.x, box.y, 0.88 * box.width, 0.8 * box.height)
        _centred(document, str(amount.value), cloth, 0.72 * card)
    for place, face in enumerate(amount.cards):
        shown = "zero" if amount.look == "score" and face == 10 else face
        id = f"card-{face}" if amount.look == "suited" else f"centim-{colour}-{shown}"
        document.picture(id, Box(box.x + place * card, box.y, card, box.height))


def _flag(document: Document, box: Box) -> None:
    corners = ((0, 1), (0, 0), (1, 0), (0.88, 0.4), (1, 0.8), (0, 0.8))
    points = [(box.x + x * box.width, box.y + y * box.height) for x, y in corners]
    for start, end in pairwise(points):
        document.line(*start, *end, INK)


def _centred(document: Document, text: str, box: Box, size: float) -> None:
    """`size` is in millimetres."""
    line = Box(box.x - size, box.y + box.height / 2 - 0.68 * size, box.width + 2 * size, 0)
    document.write(markup(text, bold=True), line, size * _POINTS, "centre")


def in_figures(question: Question, blank: str) -> str:
    """It is never split between two lines."""
    return question.text.replace("?", blank).replace(" ", "\u00a0")


def answered(question: Question) -> str:
    return in_figures(question, f"<b><u>{question.answer}</u></b>")


def in_steps(solution: WorkedAnswer) -> str:
    return "\u00a0;\u00a0\u00a0 ".join(step.replace(" ", "\u00a0") for step in solution.steps)
