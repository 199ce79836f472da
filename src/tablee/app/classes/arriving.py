"""How a pupil comes to hold a token: by typing a name, or by tapping a face on a tablet."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Annotated

from tablee.app import limits
from tablee.app.classes import locks
from tablee.app.classes.activity import party_size
from tablee.app.classes.names import name_key
from tablee.app.classes.registry import Classes
from tablee.app.errors import Conflict, Forbidden, NotFound, TooMany
from tablee.app.shapes import Loose
from tablee.app.store.classes import Classroom, Guesses, Pictures, Pupil, Tablet, pupil_id
from tablee.core.errors import Refusal
from tablee.core.faces import CLASS_FACES
from tablee.core.text import clean_name, plain_notation

Day = Annotated[date, Loose()]

_DAY_TOLD_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Sitter:
    id: str
    pictures: Pictures | None = None


def new_pupil(classroom: Classroom, name: str, others: Sequence[Pupil]) -> Pupil:
    """With a tag and a face that no other has."""
    if len(others) >= limits.PUPILS_PER_CLASS:
        raise TooMany("classes.error.class_full.pupil", limit=limits.PUPILS_PER_CLASS)
    tags = {tag for other in others for tag in (other.tag, *other.merged)}
    face = min(set(range(len(CLASS_FACES))) - {other.face_number for other in others})
    pictures = locks.new_pictures() if classroom.pictures else None
    while True:
        id = pupil_id(secrets.token_hex(16))
        pupil = Pupil(id, classroom.code, name, None, face_number=face, pictures=pictures)
        if pupil.tag not in tags:
            return pupil


def named(pupils: Sequence[Pupil], name: str) -> Pupil | None:
    """Of two whose names were stored apart, the one that is typed the same."""
    for form in (plain_notation, name_key):
        for pupil in pupils:
            if form(pupil.name) == form(name):
                return pupil
    return None


def told_day(pupil: Pupil, day: date | None, now: float, is_trusted: bool) -> Pupil:
    """A server believes a date only if it is today's somewhere on Earth."""
    if day is None or (
        not is_trusted and abs((day - datetime.fromtimestamp(now, UTC).date()).days) > 1
    ):
        return pupil
    if pupil.day == day.isoformat() and 0 <= now - pupil.day_told < _DAY_TOLD_SECONDS:
        return pupil
    return replace(pupil, day=day.isoformat(), day_told=int(now))


async def join(
    classes: Classes,
    classroom: Classroom,
    typed_name: str,
    holder: str,
    device: str | None,
    pictures: list[int] | None,
) -> None:
    """A name whose place was freed gets it back, with its results and its seat."""
    name, pupils = clean_name(typed_name), classes.pupils(classroom)
    pupil = named(pupils, name)
    if classroom.door == "closed" or (pupil is None and classroom.door == "listed"):
        raise Forbidden(f"classes.error.door_closed.{classroom.door}")
    if pupil is None:
        pupil, is_proven = new_pupil(classroom, name, pupils), True
    else:
        is_proven = await locks.check_pictures(classes, classroom, pupil, pictures)
    is_back = device is not None and device == pupil.device
    if pupil.holder and not (is_proven or is_back or pupil.at_home):
        raise Conflict("classes.error.name_taken", name=pupil.name)
    if classroom.guarded and not (is_proven or is_back):
        live = await classes.table_of(pupil)
        if live and not live.table.is_over:
            _require_nod(classes, [pupil], device)
            is_proven = True
    is_own = pupil.sees_results and (is_back or pupil.device is None)
    sees_results = is_proven or is_own or not classroom.guarded
    came = _arrived(pupil, holder, device or "", sees_results, at_home=False)
    await classes.save(classroom, [*classes.freed(pupil), came])
    _welcome(classes, [came])


async def sit(
    classes: Classes, tablet: Tablet, sitters: Sequence[Sitter], holder: str
) -> list[Pupil]:
    """Those who tapped their faces, then whoever thereby loses a token. Nothing is stored."""
    classroom, at_home = classes.class_of(tablet), tablet.pupil is not None
    if at_home and any(sitter.id != tablet.pupil for sitter in sitters):
        raise NotFound("classes.error.no_such_pupil")
    party = [classes.pupil_in(classroom, sitter.id) for sitter in sitters]
    ids, size = {pupil.id for pupil in party}, 1 if at_home else party_size(classroom.activity)
    if len(party) > size or len(ids) < len(party):
        raise Refusal("classes.error.party_size", count=size)
    pupils, came, doubted = classes.pupils(classroom), [], []
    for place, (pupil, sitter) in enumerate(zip(party, sitters, strict=True), 1):
        is_proven = at_home or await locks.check_pictures(
            classes, classroom, pupil, sitter.pictures
        )
        is_known = is_proven or pupil.device == tablet.id
        live = await classes.table_of(pupil)
        seated = [other for other in pupils if live and other.table == pupil.table]
        is_shared = any(p.holder and p.id not in ids and p.device != tablet.id for p in seated)
        in_play = live is not None and not live.table.is_over
        if not is_known and ((in_play and is_shared) or await classes.is_present(pupil)):
            doubted.append(pupil)
            is_known = True  # or else the nod is refused below
        resumes = len(party) == 1 if is_shared else {other.id for other in seated} == ids
        own = holder if place == 1 else f"{holder}+{place}"
        arrived = _arrived(pupil, own, tablet.id, is_proven and len(party) == 1, at_home)
        keeps_table = at_home or (in_play and is_known and resumes)
        came.append(arrived if keeps_table else replace(arrived, table=None))
    _require_nod(classes, doubted, tablet.id)
    if len({pupil.table for pupil in came}) > 1:
        came = [replace(pupil, table=None) for pupil in came]
    keys = {pupil.key for pupil in pupils if pupil.id in ids or pupil.device == tablet.id}
    gone = [p for p in pupils if p.holder and p.key in keys and p.id not in ids]
    _welcome(classes, came)
    return [*came, *(replace(pupil, holder=None) for pupil in gone)]


def is_asking(classes: Classes, pupil: Pupil) -> bool:
    knock = classes.knocks.get(pupil.id)
    return knock is not None and not knock[1] and classes.was_seen(f"knock {pupil.id}")


def nod(classes: Classes, pupil: Pupil) -> None:
    """To the device that is asking, and to no other."""
    if is_asking(classes, pupil):
        classes.knocks[pupil.id] = (classes.knocks[pupil.id][0], True)


def _require_nod(classes: Classes, pupils: Sequence[Pupil], device: str | None) -> None:
    waiting = [pupil for pupil in pupils if classes.knocks.get(pupil.id) != (device, True)]
    for pupil in waiting:
        # The first to ask keeps the teacher's attention for as long as it goes on asking.
        if not classes.was_seen(f"knock {pupil.id}") or pupil.id not in classes.knocks:
            classes.knocks[pupil.id] = (device, False)
        if classes.knocks[pupil.id][0] == device:
            classes.notice(f"knock {pupil.id}")
    if waiting:
        raise Conflict("classes.error.needs_nod", name=waiting[0].name)


def _arrived(pupil: Pupil, holder: str, device: str, sees_results: bool, at_home: bool) -> Pupil:
    return replace(
        pupil,
        holder=holder,
        device=device,
        sees_results=sees_results,
        at_home=at_home,
        guesses=Guesses(),
        work=pupil.work if at_home == pupil.at_home else None,
    )


def _welcome(classes: Classes, pupils: Sequence[Pupil]) -> None:
    for pupil in pupils:
        classes.knocks.pop(pupil.id, None)
        classes.notice(pupil.key)
