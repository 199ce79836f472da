"""Tells a child's first name from their surname."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from tablee.app.classes.lists import known_names as known
from tablee.app.classes.lists.asking import Ambiguous, Order
from tablee.app.classes.names import APOSTROPHES, name_key, words_of
from tablee.core.text import MAX_NAME_LENGTH
from tablee.locales import Phrase

_SIGNS = f" ,.-‐‑–{APOSTROPHES}\u200c\u200d"
_NUMBERING = re.compile(r"(?:n[°o]\s*(?=\d))?[\W\d_]*", re.IGNORECASE)
_INITIAL = re.compile(r"[^\W\d_]\.?|[^\W\d_]{2,3}\.")
_AFTER_A_NAME = re.compile(r" (?:[-–] |(?:CP|GS|ULIS|AESH|PAI|née? le|born)\b)", re.IGNORECASE)
_ORDERS: tuple[Order, ...] = ("first_last", "last_first")


@dataclass(frozen=True, slots=True)
class Child:
    """Only `first` may be stored or logged. A surname that was cut short ends with a dot."""

    first: str
    surname: str = field(default="", repr=False)

    def in_full(self) -> str:
        return f"{self.first} {self.surname}".strip()


def name_in(cell: str) -> str:
    """Without a number or a bullet before it, nor a date, a class or a remark after it."""
    start = _NUMBERING.match(cell)
    text = cell[start.end() if start else 0 :]
    for place, character in enumerate(text):
        if unicodedata.category(character)[0] not in "LM" and character not in _SIGNS:
            is_glued = (character.isdigit() or character == "@") and " " in text[:place]
            text = text[:place].rpartition(" ")[0] if is_glued else text[:place]
            break
    return _AFTER_A_NAME.split(text)[0].strip(" ,-–")


def leaning(name: str) -> int:
    """1 if it is known as a first name, -1 if as a surname, and 0 if as both or as neither."""
    words = words_of(name.replace("’", "").replace("'", ""))
    key, head = name_key(name), words[0] if words else ""
    if key in known.FIRST_NAMES or (len(words) == 2 and is_compound(*words)):
        return 1
    if key in known.SURNAMES or (len(words) > 1 and head in known.PARTICLES):
        return -1
    return int("-" in name and all(word in known.FIRST_NAMES for word in words))


def is_compound(head: str, tail: str) -> bool:
    return name_key(head) in known.LEADING and name_key(tail) in known.FIRST_NAMES


def is_capitals(word: str) -> bool:
    return word.isupper() and not _INITIAL.fullmatch(word)


def child_of(first: str, surname: str = "") -> Child | None:
    """From a first name that may be followed by others, or by an initial."""
    words = [word for word in first.partition(",")[0].split() if word[0].isalpha()]
    if len(words) > 1 and _INITIAL.fullmatch(words[-1]):
        surname = surname or f"{words[-1].rstrip('.')}."
        words.pop()
    while len(words) > 1 and len(" ".join(words)) > MAX_NAME_LENGTH:
        words.pop()
    name = " ".join(words).rstrip(".-")[:MAX_NAME_LENGTH]
    if name.isupper() or name.islower():
        name = name.title()[:MAX_NAME_LENGTH]
    return Child(name, surname) if name else None


def children_of(
    lines: Sequence[tuple[int, str]], wished: Order | None, hint: Order | None = None
) -> list[Child | None]:
    """From whole names, each with its line. `hint` is what a heading says of their order."""
    names = [text for _, text in lines]
    mostly_bare = 2 * sum(len(text.split()) == 1 for text in names) > len(names)
    shouts_first_names = sum(_shouted_leaning(text) for text in names) > len(names) / 2
    plain = [_plainly(text, mostly_bare, shouts_first_names) for text in names]
    open_ = [text for text, found in zip(names, plain, strict=True) if found is None]
    order = wished or _usual_order(open_, hint, mostly_bare)
    children = []
    for (line, text), found in zip(lines, plain, strict=True):
        vote = 0 if found or wished else _vote(text)
        own = _ORDERS[vote < 0] if abs(vote) >= (2 if order else 1) else order
        if not (parts := found or (own and _in_order(text, own))):
            choices = [(name, Phrase(f"classes.order.{name}")) for name in _ORDERS]
            raise Ambiguous("classes.error.ambiguous.order", "order", choices, line=line)
        children.append(child_of(*parts))
    return children


def _plainly(text: str, mostly_bare: bool, shouts_first_names: bool) -> tuple[str, str] | None:
    """The first name and the surname, if the way that they are written tells which is which."""
    words = text.replace(",", " ").split()
    long = [word for word in words if not _INITIAL.fullmatch(word)]
    if len(long) < 2 or (len(long) == 2 and len(words) > 2 and is_compound(*long)):
        initial = "".join(word for word in words if word not in long)[:3].rstrip(".")
        return " ".join(long or words), f"{initial}." if long and initial else ""
    loud = [word for word in long if is_capitals(word)]
    quiet = [word for word in long if word not in loud]
    quiet[1:] = [word for word in quiet[1:] if leaning(word) >= 0]
    quiet = [word for word in quiet if word.lower() not in known.PARTICLES] or quiet
    if loud and quiet:
        surname = " ".join(word for word in long if word not in quiet)
        return (surname, " ".join(quiet)) if shouts_first_names else (" ".join(quiet), surname)
    if mostly_bare and len(words) == 2 and is_compound(*words):
        return text, ""
    return None


def _shouted_leaning(text: str) -> bool:
    loud = [leaning(word) for word in text.split() if is_capitals(word)]
    quiet = [leaning(word) for word in text.split() if not is_capitals(word)]
    return bool(loud and quiet) and max(loud) > 0 >= max(quiet)


def _vote(text: str) -> int:
    """From 2, if the first name surely comes first, to -2."""
    left, comma, right = text.partition(",")
    if comma:
        return leaning(left) - leaning(right.strip())
    words = text.split()
    before = -1 if words[0].lower() in known.PARTICLES else leaning(words[0])
    after = -1 if len(words) > 2 and words[-2].lower() in known.PARTICLES else leaning(words[-1])
    return before - after


def _usual_order(names: Sequence[str], hint: Order | None, mostly_bare: bool) -> Order | None:
    votes = [_vote(text) for text in names]
    ahead, behind = sum(vote > 0 for vote in votes), sum(vote < 0 for vote in votes)
    if max(ahead, behind) > 3 * min(ahead, behind) and 4 * max(ahead, behind) >= len(names):
        return _ORDERS[behind > ahead]
    if min(ahead, behind):
        return None
    if all("," in text for text in names):
        return hint or "last_first"
    return hint or ("first_last" if mostly_bare else None)


def _in_order(text: str, order: Order) -> tuple[str, str]:
    left, comma, right = (part.strip() for part in text.partition(","))
    if comma:
        return (left, right) if order == "first_last" else (right, left)
    words = [word for word in text.split() if not _INITIAL.fullmatch(word)]
    if order == "first_last":
        cut = 2 if len(words) > 2 and is_compound(*words[:2]) else 1
        return " ".join(words[:cut]), " ".join(words[cut:])
    # `Dupont Léa Marie` has a second first name, and `Ben Ali Léa` a surname in two words.
    cut = 1
    while cut < len(words) - 1 and words[cut - 1].lower() in known.PARTICLES:
        cut += 1
    while cut < len(words) - 1 and not (leaning(words[cut]) > 0 or is_compound(*words[cut:][:2])):
        cut += 1
    size = 2 if len(words) > cut + 1 and is_compound(*words[cut : cut + 2]) else 1
    return " ".join(words[cut : cut + size]), " ".join(words[:cut])
