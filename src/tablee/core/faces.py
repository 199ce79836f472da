"""The names of the faces and the card backs that a player may have. `tablee.art` draws them."""

_GROUNDS = ("blue", "pink", "green", "yellow")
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


def _on_every_ground() -> dict[str, tuple[str, str, int]]:
    """Each animal on its own ground, as `lion`; then again, dressed up, as `lion-pink`."""
    faces = {}
    for outfit in range(len(_GROUNDS)):
        for animal, own in _STARTING.items():
            ground = _GROUNDS[(_GROUNDS.index(own) + outfit) % len(_GROUNDS)]
            faces[f"{animal}-{ground}" if outfit else animal] = (animal, ground, outfit)
    return faces


ANIMALS = _on_every_ground()  # by face: its animal, its ground, and its outfit or 0
STARTING_FACES = tuple(_STARTING)
CLASS_FACES = tuple(ANIMALS)  # a pupil's is stored by its place: only append
EARNED_FACES = ("dinosaur", "astronaut", "alien", "dragon", "ghost", "knight", "unicorn", "dwarf")
FACES = frozenset((*CLASS_FACES, *EARNED_FACES))
BACKS = ("rainbow", "night", "sea", "forest", "castle", "gold")
