"""A class, for its teacher. All of it is for the server's own machine alone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.responses import Response
from pydantic import Field

from tablee.core.plain import to_plain
from tablee.server import schemas
from tablee.server.errors import NotFound
from tablee.server.routes.learners import office_of
from tablee.server.routes.progress import CSV
from tablee.server.routes.visit import Visit, Visitor
from tablee.server.school import activities, board
from tablee.server.school.office import Office
from tablee.server.school.spreadsheet import csv_response
from tablee.server.store import classes, progress
from tablee.server.store.classes import Classroom, Pupil

router = APIRouter(prefix="/api/classes", tags=["classes"])


class NewClass(schemas.Body):
    name: Annotated[str, Field(examples=["CE2"])]


class Assignment(schemas.Body):
    activity: (
        Annotated[
            activities.Tables | activities.Solo | activities.Puzzles, Field(discriminator="kind")
        ]
        | None
    )


@router.get("")
async def list_classes(visit: Visitor) -> dict[str, Any]:
    visit.require_local()
    return {"classes": to_plain(classes.every_class(visit.hall.database))}


@router.post("", status_code=201)
async def open_class(body: NewClass, visit: Visitor) -> schemas.Code:
    visit.require_local()
    async with office_of(visit).lock:
        return schemas.Code(code=(await office_of(visit).open_class(body.name)).code)


@router.get("/{code}")
async def see_class(code: str, visit: Visitor) -> dict[str, Any]:
    """Each table, and each pupil's results."""
    async with _teaching(visit, code) as (office, classroom):
        return await board.for_teacher(office, classroom)


@router.get("/{code}/export", response_class=Response, responses=CSV)
async def export_class(code: str, visit: Visitor) -> Response:
    async with _teaching(visit, code) as (office, classroom):
        rows = [(p.name, progress.read(office.database, p.id)) for p in office.pupils(classroom)]
    return csv_response(rows, visit.language)


@router.put("/{code}/activity", status_code=204)
async def give_activity(code: str, body: Assignment, visit: Visitor) -> None:
    """It replaces the last one, whose tables are deleted. Results are kept."""
    async with _teaching(visit, code) as (office, classroom):
        await office.give(classroom, activities.checked(body.activity) if body.activity else None)


@router.post("/{code}/dismissal", status_code=204)
async def dismiss_class(code: str, visit: Visitor) -> None:
    """Ends the activity and frees every place: next time, each pupil may use any device."""
    async with _teaching(visit, code) as (office, classroom):
        await office.give(classroom, None)
        for pupil in office.pupils(classroom):
            await office.release(pupil)


@router.delete("/{code}", status_code=204)
async def erase_class(code: str, visit: Visitor) -> None:
    """With its pupils, their results and its tables."""
    async with _teaching(visit, code) as (office, classroom):
        await office.erase_class(classroom)


@router.post("/{code}/pupils/{id}/release", status_code=204)
async def release_pupil(code: str, id: str, visit: Visitor) -> None:
    """Their token stops working, and a bot keeps their seat until they join again."""
    async with _teaching(visit, code) as (office, classroom):
        await office.release(_pupil(office, classroom, id))


@router.delete("/{code}/pupils/{id}", status_code=204)
async def erase_pupil(code: str, id: str, visit: Visitor) -> None:
    async with _teaching(visit, code) as (office, classroom):
        await office.erase_pupil(_pupil(office, classroom, id))


@asynccontextmanager
async def _teaching(visit: Visit, code: str) -> AsyncIterator[tuple[Office, Classroom]]:
    visit.require_local()
    office = office_of(visit)
    async with office.lock:
        yield office, office.find(code, None)


def _pupil(office: Office, classroom: Classroom, id: str) -> Pupil:
    for pupil in office.pupils(classroom):
        if pupil.id == id:
            return pupil
    raise NotFound("page_class.error.no_such_pupil")
