"""What the page loads, in any edition: its sources, and the files that are made for it."""

import json
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path

from tablee import art
from tablee.games import GAMES
from tablee.locales import LANGUAGES, Language, catalogue, domains

WEB = Path(__file__).parents[1] / "web"


def _words(language: Language) -> bytes:
    """The catalogues that the page reads: its own, named `page…`, and those of the games."""
    shared = {"common", *(game.slug for game in GAMES.values())}
    entries = {
        key: entry
        for domain in domains()
        if domain in shared or domain.startswith("page")
        for key, entry in catalogue(language, domain).items()
    }
    return json.dumps(entries, ensure_ascii=False).encode()


def _sprite(sheet: str, language: Language) -> bytes:
    return art.sprite(sheet, language).encode()


def _icon() -> bytes:
    return art.picture("icon", "fr").encode()


def _font() -> bytes:
    """Fredoka, under the Open Font License, from its package."""
    (path,) = (f for f in (files("fontpkg_fredoka") / "files").iterdir() if f.name.endswith(".ttf"))
    return path.read_bytes()


DRAWN: dict[str, Callable[[], bytes]] = {
    "favicon.svg": _icon,
    "favicon.ico": _icon,
    "font.ttf": _font,
    **{f"words/{language}.json": partial(_words, language) for language in LANGUAGES},
    **{
        f"art/{sheet}.{language}.svg": partial(_sprite, sheet, language)
        for sheet in art.SHEETS
        for language in LANGUAGES
    },
}
