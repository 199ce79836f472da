"""The card backs to earn, and the journey's map: a sheet that the page loads at need."""

from tablee.art.palette import GOLD, NAVY
from tablee.art.svg import CARD, Sheet, Symbol, blank_card, drawings, rect, use
from tablee.locales import Language

_BACK_GROUNDS = {
    "rainbow": "#6fb4e0",
    "night": NAVY,
    "sea": "#1d9aa0",
    "forest": "#f9b56a",
    "castle": "#8f7bc4",
    "gold": GOLD,
}
BACKS = tuple(_BACK_GROUNDS)


def sheet(language: Language) -> Sheet:
    symbols = {
        f"back-{name}": Symbol(
            CARD, blank_card() + rect(9, 9, 182, 262, 9, fill=ground) + use(f"on-{name}")
        )
        for name, ground in _BACK_GROUNDS.items()
    }
    return Sheet(drawings("backs"), symbols)
