"""The icon, the trophy, the bots' portraits and the lids of the two boxes."""

from tablee.art.palette import INK
from tablee.art.svg import SQUARE, Sheet, Symbol, drawings, group, use
from tablee.bots.personas import PERSONAS
from tablee.locales import Language

_COVER = (480, 300)


def sheet(language: Language) -> Sheet:
    symbols = {
        "icon": Symbol(SQUARE, use("emblem")),
        "trophy": Symbol(SQUARE, use("cup")),
        "cover-centim": Symbol(_COVER, use("lid-centim")),
        "cover-nain-jaune": Symbol(_COVER, use("lid-nain-jaune")),
    }
    for names in PERSONAS.values():
        symbols |= {f"face-{name}": Symbol(SQUARE, _portrait(name)) for name in names}
    sparing = {
        "cover-centim": use("lid-centim-cast"),
        "cover-nain-jaune": use("lid-nain-jaune-cast"),
    }
    return Sheet(drawings("emblems", "portraits", "lids"), symbols, sparing)


def _portrait(name: str) -> str:
    return group(
        use(f"portrait-{name}"),
        stroke=INK,
        stroke_width=1.8,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
