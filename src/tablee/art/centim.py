"""Centim's cards and its calculator."""

from dataclasses import dataclass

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
from tablee.games.centim.cards import TEN, VALUES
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
    symbols = {"back-centim": Symbol(CARD, _back()), "token": Symbol((100, 130), use("calculator"))}
    for name, colour in COLOURS.items():
        for value in VALUES:
            symbols[f"centim-{name}-{value}"] = Symbol(CARD, _face(colour, value))
        symbols[f"centim-{name}-zero"] = Symbol(CARD, _zero(colour))
    return Sheet(drawings("centim"), symbols)


def _ground(colour: Colour) -> str:
    return (
        blank_card()
        + rect(9, 9, 182, 262, 9, fill=colour.ground)
        + use(f"scene-{colour.motif}")
        + use(f"motif-{colour.motif}", transform=at(162, 39), fill=colour.numeral)
    )


def _face(colour: Colour, value: int) -> str:
    text = str(value)
    drawn = [
        _ground(colour),
        lettering(text, 42 if value == TEN else 35, 39, 38, colour.numeral),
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
        _ground(colour)
        + lettering("0", 35, 39, 38, colour.numeral)
        + lettering("1", 33, 175, 42, colour.faint)
        + lettering("0", 100, 135, 124, colour.numeral)
    )


def _back() -> str:
    motifs = [
        use(f"motif-{colour.motif}", transform=at(28 + column * 36, 32 + row * 36, 0.6))
        for row in range(4)
        for column in range(5)
        for colour in [list(COLOURS.values())[(row * 2 + column) % 4]]
        if row < 3 or column == 0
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
            lettering("100", 99, 140, 38, NAVY, room=76),
        ]
    )
