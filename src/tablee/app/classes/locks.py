"""Short secrets, which only a limit on guesses protects: picture codes, and the teacher's lock."""

import math
import re
import secrets
from dataclasses import replace
from typing import Literal

from tablee.app import limits
from tablee.app.classes.registry import Classes
from tablee.app.codes import holder_of
from tablee.app.errors import Forbidden, TooMany
from tablee.app.store.classes import Classroom, Guesses, Lock, Pupil, every_class
from tablee.core.errors import Refusal

Turning = Literal["lock", "unlock", "remove", "forget"]


def new_pictures() -> list[int]:
    return secrets.SystemRandom().sample(range(limits.PICTURES), 3)


async def check_pictures(
    classes: Classes, classroom: Classroom, pupil: Pupil, given: list[int] | None
) -> bool:
    """Whether they have proved who they are: false if they have no code, and a refusal if wrong."""
    if pupil.pictures is None:
        return False
    if given is not None:
        guesses = _one_more(pupil.guesses, classes.clock.now())
        if given == pupil.pictures:
            return True
        await classes.save(classroom, [replace(pupil, guesses=guesses)])
    raise Forbidden("classes.error.wrong_pictures", name=pupil.name)


def is_locked(classroom: Classroom, now: float) -> bool:
    lock = _lock_of(classroom, now)
    return lock is not None and lock.is_on


def require_unlocked(classes: Classes) -> None:
    """For what would read or replace every class. A hosted teacher's lock binds only her."""
    own = (classroom for classroom in every_class(classes.database) if not classroom.teacher)
    if any(is_locked(classroom, classes.clock.now()) for classroom in own):
        raise Forbidden("classes.error.locked")


async def turn(
    classes: Classes, classroom: Classroom, action: Turning, pin: str | None
) -> Lock | None:
    now = classes.clock.now()
    lock = _lock_of(classroom, now)
    if pin is not None and not re.fullmatch("[0-9]{4,8}", pin):
        raise Refusal("classes.error.bad_pin")
    hashed = holder_of(f"{classroom.code} {pin}")
    if lock is None or not lock.is_on:
        if action == "lock":
            if pin is None and lock is None:
                raise Refusal("classes.error.bad_pin")
            lock = Lock(lock.pin if lock and pin is None else hashed)
        elif action == "remove":
            lock = None
    elif action == "forget":
        lock = replace(lock, lifts_at=lock.lifts_at or int(now) + limits.DAY)
    elif action != "lock":
        guesses = _one_more(lock.guesses, now)
        if hashed != lock.pin:
            await classes.save(replace(classroom, lock=replace(lock, guesses=guesses)))
            raise Forbidden("classes.error.wrong_pin")
        lock = Lock(lock.pin, is_on=False) if action == "unlock" else None
    await classes.save(replace(classroom, lock=lock))
    return lock


def _lock_of(classroom: Classroom, now: float) -> Lock | None:
    lock = classroom.lock
    return None if lock and lock.lifts_at and lock.lifts_at <= now else lock


def _one_more(guesses: Guesses, now: float) -> Guesses:
    """What to store if this guess is wrong; or a refusal, if none may be made."""
    left = guesses.latest + limits.GUESS_SECONDS - now
    if not 0 < left <= limits.GUESS_SECONDS:
        return Guesses(1, int(now))
    if guesses.wrong >= limits.GUESSES:
        seconds = math.ceil(left)
        raise TooMany("classes.error.too_many_guesses", seconds=seconds, count=-(-seconds // 60))
    return Guesses(guesses.wrong + 1, int(now))
