"""Each bot's name. Its face is the picture of the same name in `art`."""

from collections.abc import Collection

PERSONAS = {
    "random": ("Toupie", "Zigzag"),
    "easy": ("Pompon", "Biscotte", "Grelot", "Noisette", "Praline", "Caramel", "Plume"),
    "normal": ("Gribouille", "Filou", "Pistache", "Cannelle"),
    "expert": ("Minerve", "Archimède", "Hypatie", "Merlin"),
    "yardstick": ("Compas", "Équerre"),
}


def bot_name(level: str, taken: Collection[str]) -> str:
    """A name that nobody at the table has yet, from this level's own if one is left."""
    used = {name.casefold() for name in taken}
    names = (*PERSONAS[level], *(name for others in PERSONAS.values() for name in others))
    return next(name for name in names if name.casefold() not in used)
