"""A class, for its teacher."""

from dataclasses import replace
from typing import Annotated, TypedDict

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.classes import board, changes, exports, grid, locks
from tablee.app.classes.activity import Activity, Grade, Homework, checked
from tablee.app.declaring import Who, class_operation, operation
from tablee.app.errors import TooMany
from tablee.app.shapes import Code, Example, Within
from tablee.app.spreadsheet import Spreadsheet
from tablee.app.store.classes import Classroom, Entry, every_class
from tablee.core.text import clean_name, printable

ClassName = Annotated[str, Example("CE2")]


class Classrooms(TypedDict):
    classes: list[board.ClassSummary]


class LockState(TypedDict):
    locked: bool
    lifts_at: int | None


@operation("GET /api/classes", Who.TEACHER)
async def list_classes(call: Call) -> Classrooms:
    """A teacher's own; with the machine's key, all."""
    found, now = every_class(call.app.database, call.teacher), call.app.edition.clock.now()
    return {"classes": [board.summary(classroom, now) for classroom in found]}


@operation("POST /api/classes", Who.TEACHER, status=201, creates=True)
async def open_class(
    call: Call, name: ClassName, grade: Grade = "CE1", guarded: bool = False
) -> Code:
    """In a `guarded` class, a pupil's name alone opens neither their game nor their results."""
    classes = call.app.classes
    async with classes.lock:
        if call.teacher and len(every_class(classes.database, call.teacher)) >= limits.CLASSES:
            raise TooMany("classes.error.too_many.classes", limit=limits.CLASSES)
        classroom = Classroom(classes.free_code(), clean_name(name), classes.clock.now())
        await classes.save(replace(classroom, teacher=call.teacher, grade=grade, guarded=guarded))
        return {"code": classroom.code}


@class_operation("GET /api/classes/{code}")
async def see_class(call: Call, classroom: Classroom, sums_only: bool = False) -> board.Board:
    """Its settings, each table, and where each pupil is in the activity.

    With `sums_only`, a pupil's `progress` has nothing else, and does not slow as the year goes on.
    """
    return await board.for_teacher(call.app.classes, classroom, sums_only)


@class_operation("PATCH /api/classes/{code}")
async def change_class(
    call: Call,
    classroom: Classroom,
    name: ClassName | None = None,
    grade: Grade | None = None,
    guarded: bool | None = None,
    door: Entry | None = None,
    calculator: bool | None = None,
    pictures: bool | None = None,
    groups: Annotated[list[changes.GroupWish], Within(0, limits.GROUPS)] | None = None,
    homework: Homework | None = None,
) -> None:
    """What is left out stays as it is. Games in play keep their calculator and their help."""
    pupils = call.app.classes.pupils(classroom)
    if groups is not None:
        kept, pupils = changes.regrouped(groups, pupils)
        classroom = replace(classroom, groups=kept)
    if pictures is not None:
        pupils = [
            pupil if pictures and pupil.pictures else changes.with_pictures(pupil, pictures)
            for pupil in pupils
        ]
    if homework:
        pupils = [replace(pupil, work=None) if pupil.at_home else pupil for pupil in pupils]
    changed = replace(
        classroom,
        name=classroom.name if name is None else clean_name(name),
        grade=grade or classroom.grade,
        guarded=classroom.guarded if guarded is None else guarded,
        door=door or classroom.door,
        calculator=classroom.calculator if calculator is None else calculator,
        pictures=classroom.pictures if pictures is None else pictures,
        homework=checked(homework) if homework else classroom.homework,
    )
    await call.app.classes.save(changed, pupils)


@class_operation("POST /api/classes/{code}/lock", while_locked=True)
async def lock_class(
    call: Call, classroom: Classroom, action: locks.Turning, pin: str | None = None
) -> LockState:
    """While it is locked, its teacher can do nothing else. `forget` lifts the lock in a day."""
    lock = await locks.turn(call.app.classes, classroom, action, pin)
    return {"locked": bool(lock and lock.is_on), "lifts_at": lock.lifts_at if lock else None}


@class_operation("GET /api/classes/{code}/skills")
async def see_skills(call: Call, classroom: Classroom) -> grid.Grid:
    """Pupils by skill, and who needs what next."""
    return grid.of_class(call.app.database, call.app.classes.pupils(classroom))


@class_operation("GET /api/classes/{code}/pupils/{id}/skills")
async def see_curve(call: Call, classroom: Classroom, id: str) -> grid.Curve:
    """One pupil's results, day by day."""
    return grid.curve(call.app.database, call.app.classes.pupil_in(classroom, id))


@class_operation("GET /api/classes/{code}/export")
async def export_class(
    call: Call, classroom: Classroom, layout: exports.Layout = "sums"
) -> Spreadsheet:
    pupils = call.app.classes.pupils(classroom)
    return exports.export(call.app.database, pupils, layout, call.language)


@class_operation("PUT /api/classes/{code}/activity", creates=True)
async def give_activity(
    call: Call,
    classroom: Classroom,
    activity: Activity | None,
    lesson: Annotated[str, Within(1, 40)] | None = None,
) -> None:
    """It replaces the last one, whose tables are deleted. Results are kept."""
    classroom = replace(
        classroom,
        activity=checked(activity) if activity else None,
        lesson=lesson and printable(lesson),
        round=classroom.round + 1,
    )
    await call.app.classes.give(classroom, call.app.classes.pupils(classroom))


@class_operation("POST /api/classes/{code}/dismissal")
async def dismiss_class(call: Call, classroom: Classroom) -> None:
    """Ends the activity and frees every place: next time, each pupil may use any device."""
    classroom = replace(classroom, activity=None, round=classroom.round + 1)
    await call.app.classes.give(classroom, call.app.classes.pupils(classroom), frees_places=True)


@class_operation("DELETE /api/classes/{code}")
async def erase_class(call: Call, classroom: Classroom) -> None:
    """With its pupils, their results and its tables."""
    await call.app.classes.erase_class(classroom)
