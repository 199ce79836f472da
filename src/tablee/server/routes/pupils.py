"""A class, for one of its pupils."""

from typing import Any

from fastapi import APIRouter

from tablee.server import schemas
from tablee.server.codes import holder_of, new_token
from tablee.server.routes.learners import office_of, pupil_of
from tablee.server.routes.visit import Visitor
from tablee.server.school import board

router = APIRouter(prefix="/api", tags=["classes"])


@router.get("/classes/{code}/door")
async def see_door(code: str, visit: Visitor) -> dict[str, str]:
    """All that the code alone shows."""
    classroom = office_of(visit).find(code, visit.address)
    return {"code": classroom.code, "name": classroom.name}


@router.post("/classes/{code}/join")
async def join_class(code: str, body: schemas.Guest, visit: Visitor) -> schemas.Invitation:
    """The token also holds the pupil's seat, at whichever table they are dealt into."""
    office, token = office_of(visit), new_token()
    async with office.lock:
        classroom = office.find(code, visit.address)
        await office.admit(classroom, body.name, holder_of(token))
    return schemas.Invitation(code=classroom.code, token=token)


@router.post("/pupil")
async def attend(visit: Visitor) -> dict[str, Any]:
    """Says "I am here", and answers what to do now. A latecomer gets a table."""
    office = office_of(visit)
    async with office.lock:
        pupil = pupil_of(visit)
        classroom = office.find(pupil.classroom, None)
        await office.seat_latecomer(classroom, pupil)
        return await board.for_pupil(office, classroom, pupil_of(visit))


@router.delete("/pupil", status_code=204)
async def leave(visit: Visitor) -> None:
    """Frees the place, for a device that another pupil will use. Results are kept."""
    async with office_of(visit).lock:
        await office_of(visit).release(pupil_of(visit))
