"""A first name's progress: seeing it, exporting it and erasing it."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import Response

from tablee.core.plain import to_plain
from tablee.core.text import clean_name
from tablee.server.routes.learners import learner_of, pupil_of
from tablee.server.routes.visit import Visitor
from tablee.server.school.spreadsheet import csv_response
from tablee.server.store import bests, progress

router = APIRouter(prefix="/api/progress", tags=["coach"])

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}


@router.get("")
async def see_progress(visit: Visitor, name: str | None = None) -> dict[str, Any]:
    """For a first name, or for the pupil whose token this is."""
    plain: dict[str, Any] = to_plain(progress.read(visit.hall.database, learner_of(visit, name)))
    return plain


@router.get("/export", response_class=Response, responses=CSV)
async def export_progress(visit: Visitor, name: str | None = None) -> Response:
    found = progress.read(visit.hall.database, learner_of(visit, name))
    shown = pupil_of(visit).name if visit.holder else clean_name(name or "")
    return csv_response([(shown, found)], visit.language)


@router.get("/names")
async def list_first_names(visit: Visitor) -> dict[str, list[str]]:
    """For the server's own machine."""
    visit.require_local()
    return {"names": progress.first_names(visit.hall.database)}


@router.delete("", status_code=204)
async def erase_progress(name: str, visit: Visitor) -> None:
    """For the server's own machine: a first name is no password."""
    visit.require_local()
    await visit.hall.database.write(progress.erasure(bests.name_key(clean_name(name))))
