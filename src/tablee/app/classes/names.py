"""When two names are the same name."""

import re

from tablee.core.text import plain_notation

APOSTROPHES = "'’‘ʼʻ`´′"
_PLAIN = str.maketrans({"œ": "oe", "æ": "ae"} | dict.fromkeys(APOSTROPHES, ""))
_BETWEEN_WORDS = re.compile(r"[\s.\-‐‑‒–—−_]+")


def name_key(name: str) -> str:
    """The same for `N'Golo` and `n’golo`, `Jean-Noé` and `JEAN NOE`, `Léa M.` and `Léa M`."""
    plain = plain_notation(name.lower().translate(_PLAIN))
    return _BETWEEN_WORDS.sub("", plain) or plain


def words_of(text: str) -> list[str]:
    """In lower case, with no accent and no sign."""
    return re.findall(r"[^\W_]+", plain_notation(text))
