"""Adds the pupils of a list that a class lacks, and tells namesakes apart without a surname."""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypedDict

from tablee.app.classes.arriving import new_pupil
from tablee.app.classes.lists import Child
from tablee.app.classes.names import name_key
from tablee.app.store.classes import Classroom, Pupil
from tablee.core.text import MAX_NAME_LENGTH

_SUFFIXED = re.compile(r"(.+?)(?: ([^\W\d_]\.?|[^\W\d_]{2}\.))?(?: \d{1,2})?")


class Listing(NamedTuple):
    """All that is kept of a line, to know it in a later list. Either of the last two may be empty.

    `check` is one byte of a hash: it tells Martin from Moreau, and fits thousands of surnames.
    """

    first: str
    initial: str = ""
    check: str = ""

    def __str__(self) -> str:
        return "|".join(reversed(self))

    def may_be(self, other: "Listing") -> bool:
        return all(a == b or not (a and b) for a, b in zip(self, other, strict=True))


class Renaming(TypedDict):
    old: str
    new: str


class Enrolment(TypedDict):
    added: list[str]
    known: list[str]
    renamed: list[Renaming]
    alike: list[str]
    skipped: list[int]


@dataclass(slots=True)
class _Line:
    child: Child
    listing: Listing
    pupil: str | None = None


def listings_of(pupil: Pupil) -> list[Listing]:
    """The lines that they came from, and their name if it is none of those."""
    stored = [Listing(*reversed(text.split("|", 2))) for text in pupil.listed]
    first, letters = _parts(pupil.name)
    own = Listing(name_key(first), name_key(letters)[:1])
    return stored if any(each.first == own.first for each in stored) else [*stored, own]


def enrolled(
    classroom: Classroom, pupils: Sequence[Pupil], children: Sequence[Child], skipped: list[int]
) -> tuple[list[Pupil], Enrolment]:
    """The whole class as it will be, and what changes."""
    lines = [_Line(child, _listing(classroom, child)) for child in children]
    after = {pupil.id: pupil for pupil in pupils}
    _recognise(lines, after)
    known = list(dict.fromkeys(line.pupil for line in lines if line.pupil))
    added = []
    for line in lines:
        if line.pupil is None:
            pupil = new_pupil(classroom, line.child.first, list(after.values()))
            after[pupil.id], line.pupil = replace(pupil, listed=[str(line.listing)]), pupil.id
            added.append(pupil.id)
    children_of = {line.pupil or "": line.child for line in lines}
    numbered = []
    for first in dict.fromkeys(name_key(after[id].name) for id in added):
        numbered += _tell_apart(first, after, children_of, added)
    return list(after.values()), {
        "added": [after[id].name for id in added],
        "known": [after[id].name for id in known],
        "renamed": [
            {"old": pupil.name, "new": after[pupil.id].name}
            for pupil in pupils
            if pupil.name != after[pupil.id].name
        ],
        "alike": numbered,
        "skipped": skipped,
    }


def _listing(classroom: Classroom, child: Child) -> Listing:
    surname = name_key(child.surname)
    check = hashlib.sha256(f"{classroom.code} {surname}".encode()).hexdigest()[:2]
    is_whole = len(surname) > 1 and not child.surname.endswith(".")
    return Listing(name_key(child.first), surname[:1], check if is_whole else "")


def _recognise(lines: Sequence[_Line], pupils: dict[str, Pupil]) -> None:
    """The surest matches go first. What a line adds to what was known of its pupil is kept."""
    free = [(pupil.id, each) for pupil in pupils.values() for each in listings_of(pupil)]
    tests: tuple[Callable[[_Line, Pupil, Listing], bool], ...] = (
        lambda line, pupil, known: line.listing == known and bool(known.check),
        lambda line, pupil, known: line.listing.may_be(known) and _is_named(pupil, line.child),
        lambda line, pupil, known: line.listing.may_be(known) and line.listing[1] == known[1],
        lambda line, pupil, known: line.listing.may_be(known),
    )
    for fits in tests:
        for line in (line for line in lines if line.pupil is None):
            if found := next((f for f in free if fits(line, pupils[f[0]], f[1])), None):
                free.remove(found)
                line.pupil, known = found
                fuller = str(Listing(*(a or b for a, b in zip(known, line.listing, strict=True))))
                others = [text for text in pupils[line.pupil].listed if text != str(known)]
                pupils[line.pupil] = replace(pupils[line.pupil], listed=sorted([*others, fuller]))


def _is_named(pupil: Pupil, child: Child) -> bool:
    letters = name_key(_parts(pupil.name)[1])
    return name_key(child.surname).startswith(letters) if letters else not child.surname


def _tell_apart(
    first: str, pupils: dict[str, Pupil], children: dict[str, Child], added: Sequence[str]
) -> list[str]:
    """An initial; or two letters, if they are not the whole surname; or else a number.

    Gives the names that needed a number.
    """
    namesakes = [pupil for pupil in pupils.values() if name_key(_parts(pupil.name)[0]) == first]
    if len(namesakes) < 2:
        return []
    letters = {pupil.id: _letters(pupil, children.get(pupil.id)) for pupil in namesakes}
    # A name with two letters or a number is as clear as it will get, and children know theirs.
    settled = [p for p in namesakes if p.id not in added and re.search(r"(\w\w\.|\d)$", p.name)]
    open_ = [pupil for pupil in namesakes if pupil not in settled]
    taken = {name_key(pupil.name) for pupil in pupils.values() if pupil not in open_}
    numbered = []
    for pupil in open_:
        own = letters[pupil.id]
        rivals = [name_key(other) for id, other in letters.items() if id != pupil.id]
        needs_two = any(rival[:1] == name_key(own)[:1] for rival in rivals)
        shown = own[:2] if needs_two and name_key(own) not in rivals else own[:1]
        suffix = f" {shown.capitalize()}." if shown else ""
        base, number = _parts(pupil.name)[0], 1
        name = base[: MAX_NAME_LENGTH - len(suffix)] + suffix
        while name_key(name) in taken:
            number += 1
            name = f"{base[: MAX_NAME_LENGTH - len(suffix) - 3]}{suffix} {number}"
        taken.add(name_key(name))
        numbered += [name] if number > 1 else []
        pupils[pupil.id] = replace(pupil, name=name)
    return numbered


def _letters(pupil: Pupil, child: Child | None) -> str:
    """The one or two letters of their surname that may be shown."""
    if child and child.surname:
        letters = "".join(filter(str.isalpha, child.surname))
        return letters[: 2 if len(letters) > 2 or child.surname.endswith(".") else 1]
    shown = _parts(pupil.name)[1].rstrip(".")
    return shown or next((each.initial for each in listings_of(pupil) if each.initial), "")


def _parts(name: str) -> tuple[str, str]:
    """`Léa M. 2` is `Léa` and `M.`"""
    found = _SUFFIXED.fullmatch(name)
    return (found[1], found[2] or "") if found else (name, "")
