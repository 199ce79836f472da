"""Keeps what people type as harmless text.

Normalising a run of accents takes the square of its length, so it is done on short pieces only.
Nothing is cut off: that could make a wrong text right.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from tablee.core.errors import InvalidSetup

MAX_NAME_LENGTH = 24
_MAX_QUOTE_LENGTH = 40
_JOINERS = "\u200c\u200d"  # emoji sequences and Persian need these two
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Any name fits in one piece. Longer texts part before ASCII, which joins nothing on its left.
_PIECE = re.compile(r".{1,128}(?![^\x00-\x7f])|.{1,128}")


def printable(text: str) -> str:
    """One line, with no control character, escape sequence or change of direction."""
    unseen = {ord(character): None for character in set(text) if _is_unseen(character)}
    kept = " ".join(text.split()).translate(unseen).strip()
    return "".join(unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(kept))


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
    return text.translate({ord(character): _bare(character) for character in set(text)}).lower()


def _bare(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def _is_unseen(character: str) -> bool:
    return character not in _JOINERS and unicodedata.category(character) in ("Cc", "Cf", "Cs")


def _is_blank(text: str) -> bool:
    return all(c in _BLANK_LETTERS or unicodedata.category(c)[0] in "CMZ" for c in set(text))


def _shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
