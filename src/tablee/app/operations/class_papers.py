"""A paper for each pupil of a class, as PDF. The class is not held while it is drawn."""

from tablee.app.application import Call
from tablee.app.classes import packs
from tablee.app.declaring import Who, operation, teachers_class
from tablee.app.operations.catalogue import Pdf, drawn
from tablee.app.store.classes import Classroom, Pupil
from tablee.core.errors import InvalidSetup
from tablee.printing import Ink, Paper
from tablee.printing.classroom import name_cards_pdf, notes_home_pdf
from tablee.printing.options import Addressee
from tablee.printing.sharing import link_at


@operation("GET /api/classes/{code}/name-cards", Who.TEACHER)
async def print_name_cards(call: Call, code: str, paper: Paper = "a4", ink: Ink = "colour") -> Pdf:
    async with call.app.classes.lock:
        pupils = _pupils(call, teachers_class(call, code))
    cards = [Addressee(pupil.name, pupil.face, tuple(pupil.pictures or ())) for pupil in pupils]
    return await drawn(call, name_cards_pdf, cards, call.language, paper, ink)


@operation("POST /api/classes/{code}/notes", Who.TEACHER)
async def print_notes_home(
    call: Call, code: str, address: str, paper: Paper = "a4", ink: Ink = "colour"
) -> Pdf:
    """Each has the child's own link to `address`, a page of Tablée that families can open."""
    async with call.app.classes.lock:
        classroom = teachers_class(call, code)
        pupils, start = _pupils(call, classroom), link_at(address, "#/pack/")
        made = await packs.for_homes(call.app.classes, classroom, pupils)
    notes = [
        Addressee(pupil.name, pupil.face, link=start + pack["text"])
        for pupil, pack in zip(pupils, made, strict=True)
    ]
    return await drawn(call, notes_home_pdf, notes, call.language, paper, ink)


def _pupils(call: Call, classroom: Classroom) -> list[Pupil]:
    if not (pupils := call.app.classes.pupils(classroom)):
        raise InvalidSetup("class_papers.error.no_pupils")
    return pupils
