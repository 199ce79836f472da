"""A class, for one of its pupils."""

from typing import Annotated

from tablee.app.application import Call
from tablee.app.classes import arriving, board, practice
from tablee.app.classes.activity import GameActivity
from tablee.app.classes.arriving import Day
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, operation
from tablee.app.shapes import Code, Invitation, Name, Total, Within
from tablee.app.store.classes import Pictures


class Door(Code):
    name: str


@operation("GET /api/classes/{code}/door", Who.ANYONE)
async def see_door(call: Call, code: str) -> Door:
    """All that the code alone shows."""
    classroom = call.app.classes.find(code, call.allowance)
    return {"code": classroom.code, "name": classroom.name}


@operation("POST /api/classes/{code}/join", Who.ANYONE, creates=True)
async def join_class(
    call: Call,
    code: str,
    name: Name,
    device: Annotated[str, Within(8, 128)] | None = None,
    pictures: Pictures | None = None,
) -> Invitation:
    """The token also holds the pupil's seat, at whichever table they are dealt into.

    `device` is a secret of the caller's own, by which a guarded class knows it again.
    """
    classes, token = call.app.classes, new_token()
    async with classes.lock:
        classroom = classes.find(code, call.allowance)
        known_as = device and holder_of(device)
        await arriving.join(classes, classroom, name, holder_of(token), known_as, pictures)
    return {"code": classroom.code, "token": token}


@operation("POST /api/pupil", Who.PUPIL)
async def attend(
    call: Call, day: Day | None = None, start: bool = False, again: bool = False
) -> board.Desk:
    """Says "I am here", and answers what to do now. A latecomer gets a table.

    `day` is the device's date, `start` begins a check's minute, and `again` follows a game or a
    practice that is over with another.
    """
    classes = call.app.classes
    async with classes.lock:
        pupil, now = classes.pupil(call.holder), classes.clock.now()
        classroom, before = classes.class_of(pupil), classes.party(pupil)
        party = [arriving.told_day(each, day, now, call.is_local) for each in before]
        party[0] = practice.at_work(classes.database, classroom, party[0], now, start, again)
        live = await classes.table_of(pupil)
        plays = isinstance(practice.activity_for(classroom, pupil), GameActivity)
        if plays and (live is None or (again and live.table.is_over)):
            await classes.save(classroom, dealt=[party])
        elif party != before:
            await classes.save(classroom, party)
        return await board.for_pupil(classes, classroom, classes.pupil(call.holder))


@operation("POST /api/pupil/answers", Who.PUPIL)
async def answer_question(
    call: Call, number: Annotated[int, Within(1, 99)], answer: Total | None, helped: bool = False
) -> practice.CountedAnswer:
    """Only the first try counts. A null `answer` asks to be shown, which counts as helped."""
    call.allowance.spend("puzzles")
    classes = call.app.classes
    async with classes.lock:
        pupil, now = classes.pupil(call.holder), classes.clock.now()
        classroom = classes.class_of(pupil)
        verdict, pupil, kept = practice.marked(
            classes.database, classroom, pupil, now, number, answer, helped
        )
        await classes.save(classroom, [pupil], first=kept)
    return verdict


@operation("DELETE /api/pupil", Who.PUPIL)
async def leave(call: Call) -> None:
    """Frees the place, for a device that another pupil will use. Results are kept."""
    classes = call.app.classes
    async with classes.lock:
        pupil = classes.pupil(call.holder)
        await classes.free(classes.class_of(pupil), pupil)
