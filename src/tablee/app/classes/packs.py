"""A pack sets up a tablet: the class's list and its activity, or one child and their homework.

Where the class itself is stored, the pack's pass opens it. Anywhere else, it makes a copy.
"""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, TypedDict

from tablee.app import limits
from tablee.app.classes import envelope, grid
from tablee.app.classes.activity import (
    USUAL_HOMEWORK,
    Activity,
    Grade,
    Homework,
    PracticeActivity,
    Skill,
    checked,
)
from tablee.app.classes.registry import CODE_LENGTH, Classes
from tablee.app.codes import new_code, read_code
from tablee.app.errors import TooMany
from tablee.app.shapes import Within
from tablee.app.store import classes as rows
from tablee.app.store import results
from tablee.app.store.classes import TAG_LENGTH, Classroom, Group, Pupil, pupil_id
from tablee.app.store.database import Transaction
from tablee.core.text import clean_name, printable

_HALF_PASS = 5
_MOST = limits.PUPILS_PER_CLASS
_Short = Annotated[str, Within(1, 64)]


@dataclass(frozen=True, slots=True)
class Contents:
    """Version 1. Pupils come as columns, which deflate better; an empty column says nothing."""

    code: _Short
    key: _Short
    name: _Short
    grade: Grade
    names: Annotated[list[_Short], Within(0, _MOST)]
    tags: str
    faces: list[Annotated[int, Within(0, 255)]]
    round: Annotated[int, Within(0, 2**31)] = 0
    activity: Activity | None = None
    lesson: _Short | None = None
    home: bool = False
    calculator: bool = True
    groups: Annotated[list[Group], Within(0, limits.GROUPS)] = field(default_factory=list)
    members: list[_Short | None] = field(default_factory=list)
    pictures: list[Annotated[str, Within(0, 3)]] = field(default_factory=list)
    needs: list[Skill | None] = field(default_factory=list)


class Pack(TypedDict):
    pupil: str | None
    name: str
    text: str
    typed: str
    rows: list[str]  # of a QR code


async def for_tablets(classes: Classes, classroom: Classroom) -> Pack:
    """With tablets about, a name alone must no longer open a pupil's game."""
    classroom = replace(classroom, pass_=classroom.pass_ or _new_pass(), guarded=True)
    await classes.save(classroom)
    return _pack(classes, classroom, classes.pupils(classroom), at_home=False)


async def for_homes(classes: Classes, classroom: Classroom, pupils: Sequence[Pupil]) -> list[Pack]:
    pupils = [replace(pupil, pass_=pupil.pass_ or _new_pass()) for pupil in pupils]
    await classes.save(classroom, pupils)
    return [_pack(classes, classroom, [pupil], at_home=True) for pupil in pupils]


def read(text: str) -> tuple[str, str, Contents | None]:
    """The class's code, the pass, and all the rest unless it was typed by hand."""
    end = text.rpartition("/")[2]
    if (
        len(end) < 64
        and "." not in end
        and len(typed := read_code(end)) == CODE_LENGTH + 2 * _HALF_PASS
    ):
        return typed[:CODE_LENGTH], typed[CODE_LENGTH:], None
    pack = envelope.opened(envelope.found_in(text, "P")[0], Contents)
    count, tags = len(pack.names), _tags(pack)
    if not (
        re.fullmatch(f"[A-Z]{{{CODE_LENGTH}}}", pack.code)
        and re.fullmatch(f"[0-9a-f]{{{TAG_LENGTH * count}}}", pack.tags)
        and len(set(tags)) == len(pack.faces) == count
        and all(len(column) in (0, count) for column in (pack.members, pack.pictures, pack.needs))
        and all(re.fullmatch(f"([0-{limits.PICTURES - 1}]{{3}})?", code) for code in pack.pictures)
        and (not pack.home or (count == 1 and isinstance(pack.activity, Homework)))
    ):
        raise envelope.damaged()
    return pack.code, pack.key, pack


async def copy(classes: Classes, pack: Contents) -> Classroom:
    """Makes or updates this device's copy. Work in hand goes on unless the activity is new."""
    original = f"{pack.code} {pack.tags}" if pack.home else pack.code
    old = rows.copy_of(classes.database, original)
    if old is None and rows.count_copies(classes.database) >= limits.COPIES:
        raise TooMany("classes.error.too_many.copies", limit=limits.COPIES)
    activity = checked(pack.activity) if pack.activity else None
    classroom = Classroom(
        old.code if old else classes.free_code(),
        clean_name(pack.name),
        old.created if old else classes.clock.now(),
        None if pack.home else activity,
        copy_of=original,
        grade=pack.grade,
        guarded=True,
        door="closed",
        calculator=pack.calculator,
        groups=[replace(group, name=clean_name(group.name)) for group in pack.groups],
        homework=activity if pack.home and isinstance(activity, Homework) else USUAL_HOMEWORK,
        lesson=pack.lesson and printable(pack.lesson),
        round=pack.round,
    )
    known = {pupil.tag: pupil for pupil in rows.pupils(classes.database, classroom.code)}
    pupils = [_copied(pack, place, classroom, known) for place in range(len(pack.names))]
    if old and _given(old) != _given(classroom):
        pupils = [replace(pupil, holder=None, table=None, work=None) for pupil in pupils]
    # Who was merged or erased may have results still to send back. Those wait, under no name.
    left = [pupil for tag, pupil in known.items() if tag not in _tags(pack)]
    owed = [pupil for pupil in left if results.has_any(classes.database, pupil.id)][: 2 * _MOST]
    keys = {pupil.key for pupil in left}
    pupils = [replace(pupil, holder=None) if pupil.key in keys else pupil for pupil in pupils]
    pupils += [Pupil(pupil.id, classroom.code, "", None) for pupil in owed]
    scrub = Transaction(erases=any(pupil.name for pupil in left))
    await classes.save(classroom, pupils, [p for p in left if p not in owed], last=scrub)
    return classroom


def _pack(classes: Classes, classroom: Classroom, pupils: Sequence[Pupil], at_home: bool) -> Pack:
    activity = classroom.homework if at_home else classroom.activity
    key = (pupils[0].pass_ if at_home else classroom.pass_) or ""
    # A group's name is the teacher's own business.
    used = [group for group in classroom.groups if any(p.group == group.name for p in pupils)]
    numbers = {group.name: str(number) for number, group in enumerate(used, 1)}
    pictures = ["" if at_home else "".join(map(str, pupil.pictures or ())) for pupil in pupils]
    by_need = isinstance(activity, PracticeActivity) and activity.skill is None and not at_home
    contents = Contents(
        code=classroom.code,
        key=key,
        name=classroom.name,
        grade=classroom.grade,
        names=[pupil.name for pupil in pupils],
        tags="".join(pupil.tag for pupil in pupils),
        faces=[pupil.face_number for pupil in pupils],
        round=0 if at_home else classroom.round,
        activity=activity,
        lesson=None if at_home else classroom.lesson,
        home=at_home,
        calculator=classroom.calculator,
        groups=[replace(group, name=numbers[group.name]) for group in used],
        members=[numbers.get(pupil.group or "") for pupil in pupils] if used else [],
        pictures=pictures if any(pictures) else [],
        needs=[grid.next_skill(classes.database, pupil) for pupil in pupils] if by_need else [],
    )
    return {
        "pupil": pupils[0].id if at_home else None,
        "name": pupils[0].name if at_home else classroom.name,
        "text": envelope.sealed("P", contents),
        "typed": f"{classroom.code}-{key[:_HALF_PASS]}-{key[_HALF_PASS:]}",
        "rows": [],
    }


def _copied(pack: Contents, place: int, classroom: Classroom, known: dict[str, Pupil]) -> Pupil:
    tag = _tags(pack)[place]
    id = pupil_id(tag + secrets.token_hex(16)[TAG_LENGTH:])
    pictures = pack.pictures[place] if pack.pictures else ""
    group = pack.members[place] if pack.members else None
    return replace(
        known.get(tag) or Pupil(id, classroom.code, "", None),
        name=clean_name(pack.names[place]),
        face_number=pack.faces[place],
        group=group and clean_name(group),
        pictures=list(map(int, pictures)) or None,
        need=pack.needs[place] if pack.needs else None,
    )


def _given(classroom: Classroom) -> object:
    return classroom.round, classroom.activity, classroom.homework


def _tags(pack: Contents) -> list[str]:
    return [pack.tags[at : at + TAG_LENGTH] for at in range(0, len(pack.tags), TAG_LENGTH)]


def _new_pass() -> str:
    return new_code(_HALF_PASS) + new_code(_HALF_PASS)
