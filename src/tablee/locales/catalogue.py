"""Reads the catalogues: one TOML file for each language and domain.

The key `centim.event.won` is `won` under `[event]` in `fr/centim.toml`. A table that holds `one`
and `other` is a plural, chosen by the figure `count`.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")
Entry = str | Mapping[str, str]

_FOLDER = Path(__file__).parent
_FRENCH_SPACE = re.compile(r"(?<=«) | (?=[!?:;»%])")


def domains() -> list[str]:
    return sorted(path.stem for path in (_FOLDER / "fr").glob("*.toml"))


@cache
def has_catalogue(domain: str) -> bool:
    """A game may have no words of its own yet."""
    return (_FOLDER / "fr" / f"{domain}.toml").is_file()


@cache
def catalogue(language: Language, domain: str) -> Mapping[str, Entry]:
    """All the entries of one domain, by their full key."""
    text = (_FOLDER / language / f"{domain}.toml").read_text(encoding="utf-8")
    return dict(_entries(domain, tomllib.loads(text), language))


def plural_form(language: Language, count: float) -> str:
    singular = abs(count) < 2 if language == "fr" else count == 1
    return "one" if singular else "other"


def _entries(prefix: str, table: dict[str, Any], language: Language) -> Iterator[tuple[str, Entry]]:
    for name, value in table.items():
        key = f"{prefix}.{name}"
        if isinstance(value, str):
            yield key, _typeset(value, language)
        elif value.keys() == {"one", "other"}:
            yield key, {form: _typeset(text, language) for form, text in value.items()}
        else:
            yield from _entries(key, value, language)


def _typeset(text: str, language: Language) -> str:
    """Let translators type plain spaces and apostrophes, and readers get the right ones."""
    text = text.replace("'", "’")
    return _FRENCH_SPACE.sub("\u00a0", text) if language == "fr" else text
