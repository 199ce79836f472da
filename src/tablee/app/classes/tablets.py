"""Setting up a tablet, and taking one away."""

import secrets
from dataclasses import replace

from tablee.app import limits
from tablee.app.classes import packs
from tablee.app.classes.registry import Classes
from tablee.app.edition import Allowance
from tablee.app.errors import NotFound, TooMany
from tablee.app.store import classes as rows
from tablee.app.store.classes import Classroom, Tablet


async def opened_by(
    classes: Classes, text: str, may_copy: bool, allowance: Allowance
) -> tuple[Classroom, str | None]:
    """The class that a pack opens here, and the id of its only pupil if it is for home."""
    allowance.check("wrong_codes")
    code, key, contents = packs.read(text)
    classroom = rows.find(classes.database, code)
    if classroom is None and contents and may_copy:
        classroom = await packs.copy(classes, contents)
        return classroom, classes.pupils(classroom)[0].id if contents.home else None
    if classroom:
        passes = [(classroom.pass_, None), *((p.pass_, p.id) for p in classes.pupils(classroom))]
        for known, pupil in passes:
            if known and key.isascii() and secrets.compare_digest(known, key):
                return classroom, pupil
    allowance.spend("wrong_codes")
    raise NotFound("classes.error.no_such_pack")


async def set_up(
    classes: Classes, classroom: Classroom, pupil: str | None, holder: str, earlier: str | None
) -> None:
    """A device that shows its `earlier` token is still the same tablet. A copy has only one."""
    every = rows.tablets(classes.database, classroom.code)
    alike = [tablet for tablet in every if tablet.pupil == pupil]
    same = next((t for t in alike if classroom.copy_of or t.holder == earlier), None)
    if same is None and pupil is None and len(alike) >= limits.TABLETS_PER_CLASS:
        raise TooMany("classes.error.too_many.tablets", limit=limits.TABLETS_PER_CLASS)
    number = max((tablet.number for tablet in alike), default=0) + 1
    tablet = same or Tablet(secrets.token_hex(6), classroom.code, holder, number, pupil)
    oldest = alike[: 1 - limits.DEVICES_PER_HOME] if pupil and not same else []
    changes = [*map(rows.tablet_erasure, oldest), rows.saved_tablet(replace(tablet, holder=holder))]
    await classes.save(classroom, first=changes)


async def remove(classes: Classes, tablet: Tablet, revokes: bool) -> None:
    """Whoever is on it is signed out. Once revoked, it cannot come back with the same pack."""
    classroom = classes.class_of(tablet)
    if classroom.copy_of:
        return await classes.erase_class(classroom)
    pupils = [
        replace(pupil, holder=None) if pupil.device == tablet.id else pupil
        for pupil in classes.pupils(classroom)
    ]
    if revokes and tablet.pupil:
        pupils = [replace(p, pass_=None) if p.id == tablet.pupil else p for p in pupils]
    elif revokes:
        classroom = replace(classroom, pass_=None)
    return await classes.save(classroom, pupils, first=[rows.tablet_erasure(tablet)])
