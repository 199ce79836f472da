"""Shared tablets and devices at home: setting one up, using it, and getting its results back."""

from typing import Annotated, TypedDict

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.classes import arriving, board, lists, packs, returns, tablets
from tablee.app.classes.arriving import Day
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, class_operation, operation, teachers_class
from tablee.app.errors import NotFound
from tablee.app.shapes import Invitation, Within
from tablee.app.store import classes as rows
from tablee.app.store.classes import Classroom
from tablee.printing.sharing import link_at, qr_rows


class Packs(TypedDict):
    packs: list[packs.Pack]


class ResultsParts(TypedDict):
    parts: list[returns.ResultsPart]


@class_operation("POST /api/classes/{code}/packs")
async def make_packs(
    call: Call,
    classroom: Classroom,
    homework: bool = False,
    pupil: str | None = None,
    address: str | None = None,
) -> Packs:
    """One for the class's tablets; or for `homework`, one for each pupil, or for that `pupil`.

    With the `address` of this server's page, each has the `rows` of a QR code that opens it.
    """
    classes = call.app.classes
    if not (homework or pupil):
        made = [await packs.for_tablets(classes, classroom)]
    else:
        pupils = [classes.pupil_in(classroom, pupil)] if pupil else classes.pupils(classroom)
        made = await packs.for_homes(classes, classroom, pupils)
    if address is not None:
        async for pack in call.app.pacer.paced(made):
            pack["rows"] = qr_rows(link_at(address, f"#/pack/{pack['typed']}"))
    return {"packs": made}


@class_operation("DELETE /api/classes/{code}/tablets/{id}")
async def revoke_tablet(call: Call, classroom: Classroom, id: str) -> None:
    """Its token stops working, and so does the pack that it was set up with."""
    for tablet in rows.tablets(call.app.database, classroom.code):
        if tablet.id == id:
            return await tablets.remove(call.app.classes, tablet, revokes=True)
    raise NotFound("classes.error.no_such_tablet")


@operation("POST /api/results", Who.TEACHER, largest_body=limits.LIST_BYTES)
async def take_results(call: Call, file: bytes) -> returns.Intake:
    """One part or several, for one of the caller's classes. Taken twice, they count once."""
    parts = [part async for part in call.app.pacer.paced(returns.read(lists.decoded(file)))]
    async with call.app.classes.lock:
        try:
            classroom = teachers_class(call, parts[0].code)
        except NotFound as error:
            raise NotFound("classes.error.results_elsewhere") from error
        return await returns.take(call.app.classes, classroom, parts)


@operation("POST /api/tablets", Who.ANYONE, creates=True)
async def set_up_tablet(call: Call, pack: str) -> Invitation:
    """`pack` is its text, a link that holds it, or its `typed` form.

    If its class is not here, a copy is made, for the machine that has the data only.
    """
    classes, token = call.app.classes, new_token()
    async with classes.lock:
        classroom, pupil = await tablets.opened_by(classes, pack, call.is_local, call.allowance)
        await tablets.set_up(classes, classroom, pupil, holder_of(token), call.holder)
    return {"code": classroom.code, "token": token}


@operation("GET /api/tablet", Who.TABLET)
async def see_tablet(call: Call) -> board.Wall:
    classes = call.app.classes
    async with classes.lock:
        return await board.for_tablet(classes, classes.tablet(call.holder))


@operation("POST /api/tablet/pupils", Who.TABLET, creates=True)
async def sit_down(
    call: Call, pupils: Annotated[list[arriving.Sitter], Within(1, 4)], day: Day | None = None
) -> Invitation:
    """One pupil's token, which holds the seats of all. Whoever was on the tablet loses theirs."""
    classes, token = call.app.classes, new_token()
    async with classes.lock:
        tablet, now = classes.tablet(call.holder), classes.clock.now()
        changed = await arriving.sit(classes, tablet, pupils, holder_of(token))
        changed = [arriving.told_day(pupil, day, now, call.is_local) for pupil in changed]
        await classes.save(classes.class_of(tablet), changed)
    return {"code": tablet.classroom, "token": token}


@operation("GET /api/tablet/results", Who.TABLET)
async def send_results(call: Call) -> ResultsParts:
    """All that was done on a tablet that holds a copy, the newest first."""
    classes = call.app.classes
    return {"parts": returns.parts_from(classes, classes.tablet(call.holder))}


@operation("DELETE /api/tablet", Who.TABLET)
async def forget_tablet(call: Call) -> None:
    """A copy is erased, with whatever it has not sent back."""
    classes = call.app.classes
    async with classes.lock:
        await tablets.remove(classes, classes.tablet(call.holder), revokes=False)
