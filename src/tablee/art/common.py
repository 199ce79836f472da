"""The icon, the trophy, the faces and the lids of the two boxes."""

from tablee.art.players import face_symbols, outlined
from tablee.art.svg import SQUARE, Sheet, Symbol, drawings, use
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
    symbols |= face_symbols()
    sparing = {
        "cover-centim": use("lid-centim-cast"),
        "cover-nain-jaune": use("lid-nain-jaune-cast"),
    }
    return Sheet(drawings("emblems", "portraits", "players", "lids"), symbols, sparing)


def _portrait(name: str) -> str:
    return outlined(use(f"portrait-{name}"))
