"""A class, for one of its pupils."""

from tablee.app.application import Call
from tablee.app.classes import board
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, operation
from tablee.app.shapes import Code, Invitation, Name


class Door(Code):
    name: str


@operation("GET /api/classes/{code}/door", Who.ANYONE)
async def see_door(call: Call, code: str) -> Door:
    """All that the code alone shows."""
    classroom = call.app.classes.find(code, call.allowance)
    return {"code": classroom.code, "name": classroom.name}


@operation("POST /api/classes/{code}/join", Who.ANYONE, creates=True)
async def join_class(call: Call, code: str, name: Name) -> Invitation:
    """The token also holds the pupil's seat, at whichever table they are dealt into."""
    classes, token = call.app.classes, new_token()
    async with classes.lock:
        classroom = classes.find(code, call.allowance)
        await classes.admit(classroom, name, holder_of(token))
    return {"code": classroom.code, "token": token}


@operation("POST /api/pupil", Who.PUPIL)
async def attend(call: Call) -> board.Desk:
    """Says "I am here", and answers what to do now. A latecomer gets a table."""
    classes = call.app.classes
    async with classes.lock:
        pupil = classes.pupil(call.holder)
        classroom = classes.find(pupil.classroom)
        await classes.seat_latecomer(classroom, pupil)
        return await board.for_pupil(classes, classroom, classes.pupil(call.holder))


@operation("DELETE /api/pupil", Who.PUPIL)
async def leave(call: Call) -> None:
    """Frees the place, for a device that another pupil will use. Results are kept."""
    classes = call.app.classes
    async with classes.lock:
        await classes.hand_over(classes.pupil(call.holder), None)
