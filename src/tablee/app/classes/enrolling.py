"""Adds the pupils of a list that a class lacks, and tells namesakes apart without a surname."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from tablee.app.classes.arriving import new_pupil
from tablee.app.classes.lists import Ambiguous, Child
from tablee.app.classes.names import name_key
from tablee.app.store.classes import Classroom, Pupil
from tablee.core.text import MAX_NAME_LENGTH
from tablee.locales import Phrase

_SUFFIXED = re.compile(r"(.+?)(?: ([^\W\d_]\.?|[^\W\d_]{2}\.))?(?: \d{1,2})?")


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
    pupil: str | None = None


def listed_names(pupil: Pupil) -> list[str]:
    """What lists have called them, and their own name if it is none of those."""
    is_listed = any(_first(name) == _first(pupil.name) for name in pupil.listed)
    return pupil.listed if is_listed else [*pupil.listed, pupil.name]


def enrolled(
    classroom: Classroom,
    pupils: Sequence[Pupil],
    children: Sequence[Child],
    skipped: list[int],
    same: str | None = None,
) -> tuple[list[Pupil], Enrolment]:
    """The whole class as it will be, and what changes. `same` answers `_ask`, once or more."""
    lines = [_Line(child) for child in children]
    after = {pupil.id: pupil for pupil in pupils}
    _recognise(lines, after, same.split(",") if same else [])
    known = list(dict.fromkeys(line.pupil for line in lines if line.pupil))
    added = []
    for line in lines:
        if line.pupil is None:
            pupil = new_pupil(classroom, line.child.first, list(after.values()))
            after[pupil.id], line.pupil = replace(pupil, listed=[pupil.name]), pupil.id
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


def _recognise(lines: Sequence[_Line], pupils: dict[str, Pupil], answers: Sequence[str]) -> None:
    """No surname is kept to go by, so the teacher is asked when a namesake may have come."""
    known = [(pupil.id, name) for pupil in pupils.values() for name in listed_names(pupil)]
    in_class = Counter(_first(name) for _, name in known)
    in_list = Counter(name_key(line.child.first) for line in lines)
    is_of_newcomers = (in_class & in_list).total() <= max(1, len(lines) / 2)
    asked = 0
    for id, name in sorted(known, key=lambda each: -len(_parts(each[1])[1])):
        fitting = [line for line in lines if line.pupil is None and _may_be(line.child, name)]
        fitting.sort(key=lambda line: bool(line.child.surname) != bool(_parts(name)[1]))
        has_namesake = len(fitting) > 1 and in_list[_first(name)] > in_class[_first(name)]
        found = fitting[0] if fitting else None
        if found and _says_more(found.child, name) and (has_namesake or is_of_newcomers):
            found, asked = _ask(pupils[id], fitting, answers, asked), asked + 1
        if found:
            found.pupil = id
            pupils[id] = replace(pupils[id], listed=sorted({*pupils[id].listed, name}))


def _may_be(child: Child, name: str) -> bool:
    letters, surname = name_key(_parts(name)[1]), name_key(child.surname)
    agrees = surname.startswith(letters) or letters.startswith(surname)
    return agrees and name_key(child.first) == _first(name)


def _says_more(child: Child, name: str) -> bool:
    return len(name_key(child.surname)) > len(name_key(_parts(name)[1]))


def _ask(pupil: Pupil, lines: Sequence[_Line], answers: Sequence[str], asked: int) -> _Line | None:
    """Which of these lines is that pupil. Each choice repeats the answers that came before."""
    choices: dict[str, _Line | None] = {str(place): line for place, line in enumerate(lines, 1)}
    choices["0"] = None
    if asked < len(answers) and answers[asked] in choices:
        return choices[answers[asked]]
    nobody = Phrase("classes.choice.someone_else")
    labels = [
        (",".join([*answers[:asked], value]), line.child.in_full() if line else nobody)
        for value, line in choices.items()
    ]
    raise Ambiguous("classes.error.ambiguous.namesake", "same", labels, name=pupil.name)


def _tell_apart(
    first: str, pupils: dict[str, Pupil], children: dict[str, Child], added: Sequence[str]
) -> list[str]:
    """An initial; or two letters, if they are not the whole surname; or else a number.

    Gives the names that needed a number.
    """
    namesakes = [pupil for pupil in pupils.values() if _first(pupil.name) == first]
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
        listed = [name if each == pupil.name else each for each in pupil.listed]
        pupils[pupil.id] = replace(pupil, name=name, listed=listed)
    return numbered


def _letters(pupil: Pupil, child: Child | None) -> str:
    """The one or two letters of their surname that may be shown."""
    if child and child.surname:
        letters = "".join(filter(str.isalpha, child.surname))
        return letters[: 2 if len(letters) > 2 or child.surname.endswith(".") else 1]
    return _parts(pupil.name)[1].rstrip(".")


def _first(name: str) -> str:
    return name_key(_parts(name)[0])


def _parts(name: str) -> tuple[str, str]:
    """`Léa M. 2` is `Léa` and `M.`"""
    found = _SUFFIXED.fullmatch(name)
    return (found[1], found[2] or "") if found else (name, "")
