"""Whose results a call is about, and counting a sum among them."""

from contextlib import suppress

from tablee.app.application import Call
from tablee.app.errors import TooMany, Unavailable
from tablee.app.store import progress
from tablee.app.store.database import Transaction
from tablee.app.tables.table import Table
from tablee.coach.sums import Sum, find_slip
from tablee.core.errors import Refusal
from tablee.core.text import clean_name


def learner_of(call: Call, name: str | None) -> str:
    """A pupil's token, or else a first name. No name can lead to a pupil's results."""
    if call.holder is not None:
        return call.app.classes.pupil(call.holder).id
    if name is None:
        raise Refusal("app.error.bad_request.missing", field="name")
    return first_name(call, name)


def first_name(call: Call, typed: str) -> str:
    """As it is stored. A name that is listed is taken as it is: lower case can make it too long."""
    listed = typed.encode(errors="ignore").decode()
    if progress.is_first_name(call.app.database, listed):
        return listed
    return clean_name(typed).casefold()


async def count_sum(
    call: Call, table: Table, seat: int, move: int, addition: Sum, total: int
) -> None:
    """A game goes on even when its sums cannot be written down."""
    learner, database = table.seats[seat - 1].learner, call.app.database
    which = f"{table.code} {move} {sorted(addition.values)}"
    with suppress(Unavailable, TooMany):
        if table.origin.lesson is None and not progress.is_counted(database, learner, which):
            slip = find_slip(addition, total)
            tried = progress.sum_tried(learner, which, addition.kind, slip.code if slip else None)
            changes = progress.admission(database, learner, table.origin.local)
            await database.commit(Transaction([*changes, tried]))
