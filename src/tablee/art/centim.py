"""Centim's cards and its calculator."""

from dataclasses import dataclass, replace

from tablee.art.lettering import lettering
from tablee.art.palette import BLUE, GOLD, GREEN, INK, IVORY, NAVY, RED
from tablee.art.svg import (
    CARD,
    Sheet,
    Symbol,
    at,
    blank_card,
    both_ends,
    drawings,
    group,
    rect,
    tag,
    use,
)
from tablee.games.centim.cards import TEN, USUAL_GOAL, VALUES
from tablee.locales import Language


@dataclass(frozen=True, slots=True)
class Colour:
    ground: str
    numeral: str
    faint: str
    motif: str


COLOURS = {
    "yellow": Colour("#f9c53c", INK, "#c48a1a", "sun"),
    "blue": Colour(BLUE, IVORY, "#6f9fd6", "drop"),
    "red": Colour(RED, IVORY, "#e58078", "flower"),
    "green": Colour(GREEN, IVORY, "#68b08a", "leaf"),
}
_UNDERLINED = (6, 9)


def sheet(language: Language) -> Sheet:
    symbols = {
        "back-centim": Symbol(CARD, _back(USUAL_GOAL)),
        "back-centim-any-goal": Symbol(CARD, _back(None)),
        "token": Symbol((100, 130), use("calculator")),
    }
    sparing = {"back-centim": _plain_back(USUAL_GOAL)}
    for name, colour in COLOURS.items():
        pen = replace(colour, numeral=INK if colour.numeral == INK else colour.ground)
        for value in VALUES:
            id = f"centim-{name}-{value}"
            symbols[id] = Symbol(CARD, _ground(colour) + _marks(colour, value))
            sparing[id] = blank_card() + _frame(colour.ground) + _marks(pen, value)
        symbols[f"centim-{name}-zero"] = Symbol(CARD, _ground(colour) + _zero(colour))
        sparing[f"centim-{name}-zero"] = blank_card() + _frame(colour.ground) + _zero(pen)
    return Sheet(drawings("centim"), symbols, sparing)


def for_goal(goal: int, sparing: bool) -> dict[str, str]:
    """The parts that show the goal, drawn again."""
    if goal == USUAL_GOAL:
        return {}
    return {
        "back-centim": _plain_back(goal) if sparing else _back(goal),
        "lid-goal": lettering(str(goal), 0, 0, 44, RED),
    }


def _ground(colour: Colour) -> str:
    return blank_card() + rect(9, 9, 182, 262, 9, fill=colour.ground) + use(f"scene-{colour.motif}")


def _frame(colour: str) -> str:
    return rect(10, 10, 180, 260, 9, fill="none", stroke=colour, stroke_width=3)


def _motif(colour: Colour) -> str:
    return use(f"motif-{colour.motif}", transform=at(162, 39), fill=colour.numeral)


def _marks(colour: Colour, value: int) -> str:
    text = str(value)
    drawn = [
        _motif(colour),
        lettering(text, 44 if value == TEN else 35, 39, 38, colour.numeral),
        lettering(text, 100, 135, 124, colour.numeral, room=142),
        _counters(colour, value),
    ]
    if value in _UNDERLINED:
        drawn.append(rect(66, 204, 68, 11, 5.5, fill=colour.numeral))
        drawn.append(rect(23, 62, 24, 5, 2.5, fill=colour.numeral))
    return "".join(drawn)


def _counters(colour: Colour, value: int) -> str:
    """As many dots as the card is worth, in rows of five, for a child who still counts."""
    dots = [
        tag("circle", cx=60 + place % 5 * 20, cy=235 + place // 5 * 19, r=7 if place < value else 2)
        for place in range(TEN)
    ]
    return group(*dots, fill=colour.numeral)


def _zero(colour: Colour) -> str:
    return (
        _motif(colour)
        + lettering("0", 35, 39, 38, colour.numeral)
        + lettering("1", 33, 175, 42, colour.faint)
        + lettering("0", 100, 135, 124, colour.numeral)
    )


def _plain_back(goal: int) -> str:
    return blank_card() + _frame(NAVY) + lettering(str(goal), 99, 140, 38, NAVY)


def _back(goal: int | None) -> str:
    plus = tag(
        "path", d="M100 116V164M76 140H124", stroke=NAVY, stroke_width=12, stroke_linecap="round"
    )
    names = [colour.motif for colour in COLOURS.values()]
    motifs = [
        use(f"motif-{names[(row * 2 + column) % 4]}", transform=at(28 + column * 36, y, 0.6))
        for row, y in enumerate((32, 68, 104))
        for column in range(5)
    ]
    quarters = [
        tag(
            "path",
            d="M0 0V-66A66 66 0 0 1 66 0Z",
            fill=colour.ground,
            transform=at(100, 140, 1, 90 * n),
        )
        for n, colour in enumerate(COLOURS.values())
    ]
    return "".join(
        [
            blank_card(),
            rect(9, 9, 182, 262, 9, fill=NAVY),
            group(both_ends(*motifs), fill="#3d5c94"),
            tag("circle", cx=100, cy=140, r=71, fill=IVORY),
            *quarters,
            tag("circle", cx=100, cy=140, r=51, fill=IVORY),
            tag("circle", cx=100, cy=140, r=46, fill="none", stroke=GOLD, stroke_width=1.5),
            lettering(str(goal), 99, 140, 38, NAVY, room=76) if goal else plus,
        ]
    )
