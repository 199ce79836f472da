"""Whose results a request is about, and counting a sum among them."""

from contextlib import suppress

from tablee.coach.sums import Sum, find_slip
from tablee.core.errors import Refusal
from tablee.core.text import clean_name
from tablee.server.errors import StoreTrouble, Unidentified
from tablee.server.routes.visit import Visit
from tablee.server.school.office import Office
from tablee.server.store import bests, classes, progress
from tablee.server.store.classes import Pupil
from tablee.server.table import Table


def office_of(visit: Visit) -> Office:
    office: Office = visit.connection.app.state.office
    return office


def pupil_of(visit: Visit) -> Pupil:
    pupil = classes.pupil_of(visit.hall.database, visit.holder)
    if pupil is None:
        raise Unidentified("page_class.error.not_in_class")
    office_of(visit).notice(pupil)
    return pupil


def learner_of(visit: Visit, name: str | None) -> str:
    """A pupil's token, or else a first name. No name can lead to a pupil's results."""
    if visit.holder is not None:
        return pupil_of(visit).id
    if name is None:
        raise Refusal("server.error.bad_request.missing", field="name")
    return bests.name_key(clean_name(name))


async def count_sum(
    visit: Visit, table: Table, seat: int, move: int, addition: Sum, total: int
) -> None:
    """A game goes on even when its sums cannot be written down."""
    learner, which = bests.learner(table, seat), f"{table.code} {move} {sorted(addition.values)}"
    database = visit.hall.database
    with suppress(StoreTrouble):
        if table.lesson is None and not progress.is_counted(database, learner, which):
            slip = find_slip(addition, total)
            tried = progress.sum_tried(learner, which, addition.kind, slip.code if slip else None)
            await database.write([tried])
