"""The 52 cards, the chips, the board and its dwarf."""

from tablee.art.lettering import lettering
from tablee.art.palette import BLUE, BRONZE, CREAM, DARK_GOLD, EDGE, GOLD, INK, IVORY, NAVY, RED
from tablee.art.svg import (
    CARD,
    SQUARE,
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
from tablee.games.nain_jaune.cards import ACE, DECK, rank_of
from tablee.locales import Language, say

BOARD = (600, 360)
BOXES = {
    "10D": (14, 14, 190, 160),
    "JC": (396, 14, 190, 160),
    "QS": (14, 186, 190, 160),
    "KH": (396, 186, 190, 160),
    "7D": (216, 14, 168, 332),
}
_CENTRE = "7D"
_CHIPS = {1: (BLUE, "round"), 5: (RED, "scalloped"), 10: (BRONZE, "octagonal")}
_SUIT_COLOURS = {"C": INK, "D": RED, "H": RED, "S": INK}
_COURT_GROUNDS = {"C": "#dcebd0", "D": "#fdeab8", "H": "#fbdcd3", "S": "#d9e6f3"}
_COURT_PANEL = (
    "M66 12H180Q188 12 188 20V156Q188 164 180 164H152Q142 164 142 174V260Q142 268 134 268"
    "H20Q12 268 12 260V124Q12 116 20 116H48Q58 116 58 106V20Q58 12 66 12Z"
)

# The heights of the pips in each side column, then in the middle one.
_PIPS = {
    "2": ((), (62, 218)),
    "3": ((), (62, 140, 218)),
    "4": ((62, 218), ()),
    "5": ((62, 218), (140,)),
    "6": ((56, 140, 224), ()),
    "7": ((56, 140, 224), (98,)),
    "8": ((56, 140, 224), (98, 182)),
    "9": ((44, 108, 172, 236), (140,)),
    "10": ((44, 108, 172, 236), (76, 204)),
}


def sheet(language: Language) -> Sheet:
    symbols = {f"card-{card}": Symbol(CARD, _card(card, language)) for card in DECK}
    symbols |= {
        "back-nain-jaune": Symbol(CARD, _back()),
        "dwarf": Symbol(CARD, use("dwarf-body") + _held_seven() + use("dwarf-fingers")),
        "board": Symbol(BOARD, _tray() + _board_cards()),
        "chip-plain": Symbol(SQUARE, use("chip-10-paint")),  # the unit, beside a figure
    }
    sparing = {"back-nain-jaune": _plain_back(), "board": _plain_tray() + _board_cards()}
    for value, (colour, shape) in _CHIPS.items():
        numeral = lettering(str(value), 49, 50, 38, colour, room=42)
        outline = use(f"chip-{shape}", fill="none", stroke=colour)
        symbols[f"chip-{value}"] = Symbol(SQUARE, use(f"chip-{value}-paint") + numeral)
        sparing[f"chip-{value}"] = outline + numeral
    return Sheet(drawings("suits", "courts", "dwarf", "chips"), symbols, sparing)


def _card(card: str, language: Language) -> str:
    rank, suit = rank_of(card), card[-1]
    colour = _SUIT_COLOURS[suit]
    index = both_ends(
        lettering(say(language, f"common.index.{rank}"), 30, 39, 52, colour, room=46),
        use(f"suit-{suit}", transform=at(30, 90, 0.95)),
    )
    if rank == ACE:
        middle = use("ace-wreath") + use(f"suit-{suit}", transform=at(100, 140, 1.7))
    elif rank in _PIPS:
        middle = rect(57, 14, 86, 252, 9, fill=CREAM) + _pips(rank, suit)
    else:
        middle = _court(card)
    return blank_card() + group(middle, index, fill=colour)


def _pips(rank: str, suit: str) -> str:
    sides, middle = _PIPS[rank]
    places = [(x, y) for x in (78, 122) for y in sides] + [(100, y) for y in middle]
    scale = 0.84 if sides else 1.3
    return "".join(
        use(f"suit-{suit}", transform=at(x, y, scale, 180 if y > 140 else 0)) for x, y in places
    )


def _court(card: str) -> str:
    suit = card[-1]
    return "".join(
        [
            tag("path", d=_COURT_PANEL, fill=_COURT_GROUNDS[suit], stroke=EDGE, stroke_width=1.5),
            _outlined(both_ends(use(f"court-{card}", transform=at(100, 74))), use("court-belt")),
            use(f"suit-{suit}", transform=at(100, 140, 0.4)),
        ]
    )


def _outlined(*children: str) -> str:
    return group(
        *children, stroke=INK, stroke_width=1.8, stroke_linecap="round", stroke_linejoin="round"
    )


def _held_seven() -> str:
    """Plainer than the real card, to read at the size of a thumbnail."""
    places = [(x, y) for x in (108, 164) for y in (52, 140, 228)] + [(136, 96)]
    return group(
        rect(0, 0, 200, 280, 18, fill=IVORY, stroke=INK, stroke_width=6.5),
        lettering("7", 46, 60, 80, RED),
        *(use("suit-D", transform=at(x, y, 1.3), fill=RED) for x, y in places),
        transform=at(137, 108, 0.31, 7),
    )


def _back() -> str:
    lattice = [
        use("suit-D", transform=at(x, y, 0.5))
        for row, y in enumerate(range(35, 141, 15))
        for x in range(34 + row % 2 * 11, 167, 22)
    ]
    return "".join(
        [
            blank_card(),
            rect(9, 9, 182, 262, 9, fill="#96202a"),
            rect(17, 17, 166, 246, 5, fill="none", stroke=GOLD, stroke_width=2),
            group(both_ends(*lattice), fill="#b5353a"),
            tag("circle", cx=100, cy=140, r=62, fill="#96202a", stroke=GOLD, stroke_width=2),
            tag("circle", cx=100, cy=140, r=55, fill=CREAM, stroke=GOLD, stroke_width=4),
            use("dwarf-head", transform=at(43, 89, 0.58)),
        ]
    )


def _plain_back() -> str:
    frame = rect(10, 10, 180, 260, 9, fill="none", stroke=RED, stroke_width=2)
    return blank_card() + frame + use("dwarf-head", transform=at(43, 89, 0.58))


def _tray() -> str:
    drawn = [use("tray")]
    for card, (x, y, width, height) in BOXES.items():
        shade, velvet = ("#14284a", NAVY) if card == _CENTRE else ("#6e1620", "#96202a")
        drawn += [
            rect(x - 2, y - 2, width + 4, height + 4, 14, fill=BRONZE),
            rect(x, y, width, height, 12, fill=shade),
            rect(x, y + 5, width, height - 5, 12, fill=velvet),
            rect(x + 5, y + 9, width - 10, height - 14, 8, fill="none", stroke=DARK_GOLD),
        ]
    return "".join(drawn) + use("dwarf-halo", transform=at(300, 128))


def _plain_tray() -> str:
    boxes = (rect(*box, 12) for box in BOXES.values())
    return group(rect(1, 1, 598, 358, 22), *boxes, fill="none", stroke=BRONZE, stroke_width=1.5)


def _board_cards() -> str:
    drawn = [use("dwarf", width=200, height=280, transform=at(223, 25, 0.77))]
    for card, (x, y, width, _) in BOXES.items():
        if card != _CENTRE:
            left = x + 9 if x < BOARD[0] / 2 else x + width - 95
            place = at(left, y + 22, 0.43)
            drawn.append(use(f"card-{card}", width=200, height=280, transform=place))
    return "".join(drawn)
