"""The faces that players choose or earn."""

from tablee.art.palette import INK
from tablee.art.svg import SQUARE, Symbol, group, use
from tablee.core.faces import ANIMALS, EARNED_FACES

_GROUNDS = {"blue": "#8cc4ee", "pink": "#f7a3b8", "green": "#9ed98a", "yellow": "#ffdf70"}
_EARNED_GROUND = "#35508f"


def outlined(*parts: str) -> str:
    return group(
        *parts, stroke=INK, stroke_width=1.8, stroke_linecap="round", stroke_linejoin="round"
    )


def face_symbols() -> dict[str, Symbol]:
    faces = {
        face: (use(f"as-{animal}") + (use(f"wearing-{outfit}") if outfit else ""), _GROUNDS[ground])
        for face, (animal, ground, outfit) in ANIMALS.items()
    }
    faces |= {name: (use(f"as-{name}"), _EARNED_GROUND) for name in EARNED_FACES}
    return {
        f"face-{face}": Symbol(SQUARE, outlined(use("bot-disc", fill=ground), figure))
        for face, (figure, ground) in faces.items()
    }
