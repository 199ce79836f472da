"""Each bot's name. Its face is the picture of the same name in `art`."""

from collections.abc import Collection

PERSONAS: dict[str, tuple[str, ...]] = {
    "random": ("Toupie", "Zigzag"),
    "easy": ("Pompon", "Biscotte", "Grelot", "Noisette", "Praline", "Caramel", "Plume"),
    "normal": ("Gribouille", "Filou", "Pistache", "Cannelle"),
    "expert": ("Minerve", "Archimède", "Hypatie", "Merlin"),
    "yardstick": ("Compas", "Équerre"),
}
# The first name is the ladder's character; the others keep it company at a larger table.
PERSONAS |= {
    "level1": ("Pompon", "Grelot", "Noisette"),
    "level2": ("Biscotte", "Praline", "Caramel"),
    "level3": ("Gribouille", "Plume", "Pistache"),
    "level4": ("Filou", "Cannelle", "Compas"),
    "level5": ("Merlin", "Équerre", "Archimède"),
    "level6": ("Minerve", "Hypatie", "Archimède"),
}


def bot_name(level: str, taken: Collection[str]) -> str:
    """A name that nobody at the table has yet, from this level's own if one is left."""
    used = {name.casefold() for name in taken}
    names = (*PERSONAS[level], *(name for others in PERSONAS.values() for name in others))
    return next(name for name in names if name.casefold() not in used)
