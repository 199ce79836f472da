"""What the page loads, in any edition: its sources, and the files that are made for it."""

import io
import json
from collections.abc import Callable, Iterable
from functools import partial
from importlib.resources import files
from pathlib import Path

from tablee import art
from tablee.games import GAMES
from tablee.locales import LANGUAGES, Language, catalogue, domains

WEB = Path(__file__).parents[1] / "web"
CLASS_AND_LAB = ("page_class", "page_lab", "page_projector", "page_sequences", "page_skills")
_HEBREW = {*range(0x590, 0x600), *range(0xFB1D, 0xFB50)}  # the system has a font for such a name


def _entries(language: Language, wanted: Iterable[str]) -> dict[str, object]:
    return {key: entry for domain in wanted for key, entry in catalogue(language, domain).items()}


def _words(language: Language) -> bytes:
    """What every player's page reads: its own catalogues, named `page…`, and the games'."""
    shared = {"common", *(game.slug for game in GAMES.values())}
    read = (domain for domain in domains() if domain in shared or domain.startswith("page"))
    wanted = (domain for domain in read if domain not in CLASS_AND_LAB)
    return json.dumps(_entries(language, wanted), ensure_ascii=False).encode()


def _class_and_lab_words() -> bytes:
    by_language = {language: _entries(language, CLASS_AND_LAB) for language in LANGUAGES}
    return json.dumps(by_language, ensure_ascii=False).encode()


def _sprite(sheet: str, language: Language) -> bytes:
    return art.sprite(sheet, language).encode()


def _icon() -> bytes:
    return art.picture("icon", "fr").encode()


def font() -> bytes:
    """Fredoka, under the Open Font License: a WOFF file, at the one width that the page uses."""
    from fontTools import subset, ttLib
    from fontTools.varLib.instancer import instantiateVariableFont

    (path,) = (f for f in (files("fontpkg_fredoka") / "files").iterdir() if f.name.endswith(".ttf"))
    whole = ttLib.TTFont(io.BytesIO(path.read_bytes()), recalcTimestamp=False)
    latin = subset.Subsetter()
    latin.populate(unicodes=[code for code in whole.getBestCmap() if code not in _HEBREW])
    latin.subset(whole)
    narrowed = instantiateVariableFont(whole, {"wdth": 100})
    narrowed.flavor = "woff"
    narrowed.save(packed := io.BytesIO())
    return packed.getvalue()


DRAWN: dict[str, Callable[[], bytes]] = {
    "favicon.svg": _icon,
    "favicon.ico": _icon,
    "words/class-and-lab.json": _class_and_lab_words,
    **{f"words/{language}.json": partial(_words, language) for language in LANGUAGES},
    **{
        f"art/{sheet}.{language}.svg": partial(_sprite, sheet, language)
        for sheet in art.SHEETS
        for language in LANGUAGES
    },
}
