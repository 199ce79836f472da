"""Keeps what people type as harmless text."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from tablee.core.errors import InvalidSetup

MAX_NAME_LENGTH = 24
_MAX_QUOTE_LENGTH = 40
_JOINERS = "\u200c\u200d"  # emoji sequences and Persian need these two
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def printable(text: str) -> str:
    """One line, with no control character, escape sequence or change of direction."""
    spaced = " ".join(text.split())
    kept = (
        character
        for character in spaced
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def quote(value: object) -> str:
    """A short, printable piece of someone's input, to show back in a refusal."""
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"  # Python refuses to write out a huge integer
    text = str(value)[: 4 * _MAX_QUOTE_LENGTH]
    # Empty quotes would name no cause, so what cannot be seen is given by its number.
    shown = printable(text) or " ".join(f"U+{ord(character):04X}" for character in text.strip())
    return _shorten(shown, _MAX_QUOTE_LENGTH)


def clean_name(name: str) -> str:
    """A name that someone has just typed, or a refusal that says what to change."""
    cleaned = printable(name)
    if _is_blank(cleaned):
        raise InvalidSetup("common.error.blank_name")
    if len(cleaned) > MAX_NAME_LENGTH:
        raise InvalidSetup("common.error.name_too_long", limit=MAX_NAME_LENGTH)
    return cleaned


def display_names(names: Sequence[str]) -> tuple[str, ...]:
    """Names fit to show and all different: two Léas become `Léa (1)` and `Léa (3)`, by seat."""
    shown = []
    for seat, name in enumerate(names, 1):
        cleaned = _shorten(printable(name[: 8 * MAX_NAME_LENGTH]), MAX_NAME_LENGTH)
        shown.append(f"#{seat}" if _is_blank(cleaned) else cleaned)
    while True:
        uses = Counter(name.casefold() for name in shown)
        if len(uses) == len(shown):
            return tuple(shown)
        shown = [
            f"{name} ({seat})" if uses[name.casefold()] > 1 else name
            for seat, name in enumerate(shown, 1)
        ]


def plain_notation(text: str) -> str:
    """Lower case, with no-break spaces, wide forms, accents and emoji styling made plain."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text)
    return "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf")).lower()


def _is_blank(text: str) -> bool:
    return all(c in _BLANK_LETTERS or unicodedata.category(c)[0] in "CMZ" for c in text)


def _shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
