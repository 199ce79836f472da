"""Who is in a class, for its teacher."""

from typing import Annotated

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.classes import arriving, board, changes, enrolling, lists
from tablee.app.declaring import Who, class_operation, operation, teachers_class
from tablee.app.shapes import Name, Within
from tablee.app.store.classes import Classroom

Choice = Annotated[str, Within(0, 200)]

_READ_AT_ONCE = 8000  # bytes: one class, for which no worker is worth starting


@operation("POST /api/classes/{code}/roster", Who.TEACHER, largest_body=limits.LIST_BYTES)
async def add_roster(
    call: Call,
    code: str,
    file: bytes,
    preview: bool = False,
    class_: Choice | None = None,
    order: lists.Order | None = None,
    column: Choice | None = None,
    same: Choice | None = None,
) -> enrolling.Enrolment:
    """Adds the pupils that the class lacks, from a file or from pasted text.

    An ambiguous list is refused with the `parameter` that would settle it, and its `choices`.
    """
    classes, wishes = call.app.classes, lists.Wishes(class_, order, column)
    teachers_class(call, code)
    if len(file) <= _READ_AT_ONCE and not lists.is_zipped(file):
        found = lists.read_list(file, wishes)
    else:
        call.allowance.spend("heavy_work")
        found = await call.app.edition.compute("reading", lists.read_list, file, wishes)
    async with classes.lock:
        classroom = teachers_class(call, code)
        pupils, enrolment = enrolling.enrolled(classroom, classes.pupils(classroom), *found, same)
        if not preview:
            await classes.save(classroom, pupils)
    return enrolment


@class_operation("PATCH /api/classes/{code}/pupils/{id}")
async def change_pupil(
    call: Call,
    classroom: Classroom,
    id: str,
    name: Name | None = None,
    face: str | None = None,
    group: str | None = None,
    pictures: bool | None = None,
    nod: bool = False,
) -> None:
    """An empty `group` is none. `pictures` draws a new code. `nod` lets in the device that asks."""
    classes = call.app.classes
    pupil = classes.pupil_in(classroom, id)
    others = [other for other in classes.pupils(classroom) if other.id != id]
    if name is not None:
        pupil = changes.renamed(pupil, name, others)
    if group is not None:
        pupil = changes.in_group(classroom, pupil, group)
    if pictures is not None:
        pupil = changes.with_pictures(pupil, pictures)
    await classes.save(classroom, changes.with_face(pupil, face, others) if face else [pupil])
    if nod:
        arriving.nod(classes, pupil)


@class_operation("POST /api/classes/{code}/pupils/{id}/merge")
async def merge_pupil(call: Call, classroom: Classroom, id: str, into: str) -> None:
    """The pupil `into` gets their results, those still on a tablet included."""
    classes = call.app.classes
    both = classes.pupil_in(classroom, id), classes.pupil_in(classroom, into)
    await changes.merge(classes, classroom, *both)


@class_operation("POST /api/classes/{code}/pupils/{id}/release")
async def release_pupil(call: Call, classroom: Classroom, id: str) -> None:
    """Their token stops working, and a bot keeps their seat until they join again."""
    await call.app.classes.free(classroom, call.app.classes.pupil_in(classroom, id))


@class_operation("DELETE /api/classes/{code}/pupils/{id}")
async def erase_pupil(call: Call, classroom: Classroom, id: str) -> None:
    classes = call.app.classes
    pupil = classes.pupil_in(classroom, id)
    await classes.save(classroom, classes.freed(pupil), erased=[pupil])


@class_operation("DELETE /api/classes/{code}/strays")
async def erase_strays(call: Call, classroom: Classroom) -> None:
    """All those who joined by name, are on no list, and have no result."""
    classes = call.app.classes
    strays = board.strays(classes, classroom)
    await classes.save(classroom, [p for stray in strays for p in classes.freed(stray)], strays)
