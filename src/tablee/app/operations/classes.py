"""A class, for its teacher."""

from typing import Annotated, TypedDict

from tablee.app.application import Call
from tablee.app.classes import board
from tablee.app.classes.activity import Activity, checked
from tablee.app.declaring import Who, class_operation, operation
from tablee.app.errors import NotFound
from tablee.app.shapes import Code, Example
from tablee.app.spreadsheet import Spreadsheet, spreadsheet
from tablee.app.store import classes, progress
from tablee.app.store.classes import Classroom, Pupil


class Classrooms(TypedDict):
    classes: list[Classroom]


@operation("GET /api/classes", Who.LOCAL)
async def list_classes(call: Call) -> Classrooms:
    return {"classes": classes.every_class(call.app.database)}


@operation("POST /api/classes", Who.LOCAL, status=201, creates=True)
async def open_class(call: Call, name: Annotated[str, Example("CE2")]) -> Code:
    async with call.app.classes.lock:
        return {"code": (await call.app.classes.open_class(name)).code}


@class_operation("GET /api/classes/{code}")
async def see_class(call: Call, classroom: Classroom) -> board.Board:
    """Each table, and each pupil's results."""
    return await board.for_teacher(call.app.classes, classroom)


@class_operation("GET /api/classes/{code}/export")
async def export_class(call: Call, classroom: Classroom) -> Spreadsheet:
    pupils = call.app.classes.pupils(classroom)
    rows = [(pupil.name, progress.read(call.app.database, pupil.id)) for pupil in pupils]
    return spreadsheet(rows, call.language)


@class_operation("PUT /api/classes/{code}/activity", creates=True)
async def give_activity(call: Call, classroom: Classroom, activity: Activity | None) -> None:
    """It replaces the last one, whose tables are deleted. Results are kept."""
    await call.app.classes.give(classroom, checked(activity) if activity else None)


@class_operation("POST /api/classes/{code}/dismissal")
async def dismiss_class(call: Call, classroom: Classroom) -> None:
    """Ends the activity and frees every place: next time, each pupil may use any device."""
    await call.app.classes.give(classroom, None, frees_places=True)


@class_operation("DELETE /api/classes/{code}")
async def erase_class(call: Call, classroom: Classroom) -> None:
    """With its pupils, their results and its tables."""
    await call.app.classes.erase_class(classroom)


@class_operation("POST /api/classes/{code}/pupils/{id}/release")
async def release_pupil(call: Call, classroom: Classroom, id: str) -> None:
    """Their token stops working, and a bot keeps their seat until they join again."""
    await call.app.classes.hand_over(_pupil(call, classroom, id), None)


@class_operation("DELETE /api/classes/{code}/pupils/{id}")
async def erase_pupil(call: Call, classroom: Classroom, id: str) -> None:
    await call.app.classes.erase_pupil(_pupil(call, classroom, id))


def _pupil(call: Call, classroom: Classroom, id: str) -> Pupil:
    for pupil in call.app.classes.pupils(classroom):
        if pupil.id == id:
            return pupil
    raise NotFound("page_class.error.no_such_pupil")
