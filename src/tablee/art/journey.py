"""The card backs to earn, and the journey's map: a sheet that the page loads at need."""

from tablee.art.palette import GOLD, NAVY
from tablee.art.players import outlined
from tablee.art.svg import CARD, SQUARE, Sheet, Symbol, blank_card, drawings, rect, use
from tablee.locales import Language

_BACK_GROUNDS = {
    "rainbow": "#6fb4e0",
    "night": NAVY,
    "sea": "#1d9aa0",
    "forest": "#f9b56a",
    "castle": "#8f7bc4",
    "gold": GOLD,
}
SIGNS = (
    *("flag", "star", "lock", "lesson", "puzzles"),
    *("tree", "maple", "fir", "flowers", "mushroom", "house", "pond"),
    *("palm", "boat", "parasol", "mountain", "snowman", "tent", "castle"),
)


def sheet(language: Language) -> Sheet:
    symbols = {
        f"back-{name}": Symbol(
            CARD, blank_card() + rect(9, 9, 182, 262, 9, fill=ground) + use(f"on-{name}")
        )
        for name, ground in _BACK_GROUNDS.items()
    }
    symbols |= {f"map-{name}": Symbol(SQUARE, outlined(use(f"sign-{name}"))) for name in SIGNS}
    return Sheet(drawings("backs", "map"), symbols)
