"""Seeing and exporting someone's progress, and erasing a first name's."""

from dataclasses import dataclass
from typing import TypedDict

from tablee.app.application import Call
from tablee.app.declaring import Who, operation
from tablee.app.errors import Forbidden
from tablee.app.learners import first_name, learner_of, player_calling
from tablee.app.spreadsheet import Spreadsheet, spreadsheet
from tablee.app.store import progress
from tablee.app.store.database import Transaction
from tablee.core.plain import fields_of
from tablee.core.text import printable


class Names(TypedDict):
    names: list[str]


@dataclass(frozen=True, slots=True)
class OwnProgress(progress.Progress):
    name: str | None  # of the token's owner


@operation("GET /api/progress", Who.ANYONE)
async def see_progress(call: Call, name: str | None = None) -> OwnProgress:
    """For a first name, or for the player or the pupil whose token this is."""
    return _own_progress(call, name)


@operation("GET /api/progress/export", Who.ANYONE)
async def export_progress(call: Call, name: str | None = None) -> Spreadsheet:
    found = _own_progress(call, name)
    return spreadsheet([(found.name or printable(name or ""), found)], call.language)


@operation("GET /api/progress/names", Who.LOCAL)
async def list_first_names(call: Call) -> Names:
    """Every one that has results."""
    return {"names": progress.first_names(call.app.database)}


@operation("DELETE /api/progress", Who.LOCAL)
async def erase_progress(call: Call, name: str) -> None:
    """Not for visitors: a first name is no password."""
    erasure = progress.erasure(first_name(call, name))
    await call.app.database.commit(Transaction(erasure, erases=True))


def _own_progress(call: Call, name: str | None) -> OwnProgress:
    if call.app.classes.hides_results(call.holder):
        raise Forbidden("classes.error.results_private")
    found = progress.read(call.app.database, learner_of(call, name))
    owner = (player_calling(call) or call.app.classes.pupil(call.holder)) if call.holder else None
    return OwnProgress(**fields_of(found), name=owner.name if owner else None)
