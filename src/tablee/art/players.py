"""The faces that players choose or earn."""

from tablee.art.palette import INK
from tablee.art.svg import SQUARE, Symbol, group, use

_GROUNDS = {"blue": "#8cc4ee", "pink": "#f7a3b8", "green": "#9ed98a", "yellow": "#ffdf70"}
_STARTING = {
    "lion": "blue",
    "elephant": "yellow",
    "penguin": "green",
    "koala": "pink",
    "monkey": "green",
    "giraffe": "pink",
    "mouse": "blue",
    "whale": "yellow",
    "cow": "green",
    "octopus": "yellow",
    "sheep": "pink",
    "turtle": "blue",
    "bee": "pink",
    "crab": "blue",
    "hedgehog": "yellow",
    "ladybird": "green",
}
_EARNED_GROUND = "#35508f"

STARTING_FACES = tuple(_STARTING)
EARNED_FACES = ("dinosaur", "astronaut", "alien", "dragon", "ghost", "knight", "unicorn", "dwarf")


def _on_every_ground() -> dict[str, tuple[str, str]]:
    """Each animal on its own ground, as `lion`; then again, dressed up, as `lion-pink`."""
    colours = list(_GROUNDS)
    faces = {}
    for shift in range(len(colours)):
        for animal, own in _STARTING.items():
            colour = colours[(colours.index(own) + shift) % len(colours)]
            figure = use(f"as-{animal}") + (use(f"wearing-{shift}") if shift else "")
            faces[f"{animal}-{colour}" if shift else animal] = (figure, _GROUNDS[colour])
    return faces


CLASS_FACES = tuple(_on_every_ground())  # a pupil's is stored by its place: only append
FACES = frozenset((*CLASS_FACES, *EARNED_FACES))


def outlined(*parts: str) -> str:
    return group(
        *parts, stroke=INK, stroke_width=1.8, stroke_linecap="round", stroke_linejoin="round"
    )


def face_symbols() -> dict[str, Symbol]:
    faces = _on_every_ground() | {
        name: (use(f"as-{name}"), _EARNED_GROUND) for name in EARNED_FACES
    }
    return {
        f"face-{face}": Symbol(SQUARE, outlined(use("bot-disc", fill=ground), figure))
        for face, (figure, ground) in faces.items()
    }
