"""Leaving a table, and coming back to it."""

from dataclasses import replace
from typing import TypedDict

from tablee.app.application import Call
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, table_operation
from tablee.app.errors import Conflict, Forbidden
from tablee.app.shapes import SeatNumber
from tablee.app.tables import seating
from tablee.app.tables.live import LiveTable
from tablee.app.tables.seating import PlayerToken, SeatWish
from tablee.core.seats import with_seat


class Returned(TypedDict):
    token: str | None  # none for a caller who already has one for this table


@table_operation("DELETE /api/tables/{code}/seats/{seat}", Who.SEAT)
async def leave_seat(call: Call, live: LiveTable, seat: SeatNumber) -> None:
    """Before the deal, the seat is open again. After it, a bot plays until its player returns."""
    table = live.table
    table.require_free_play()
    if table.is_over:
        raise Conflict("page.seats.error.over")
    bot = seating.stand_in(table.game) if table.match else None
    await live.commit(seating.assign(table, seat, SeatWish(bot=bot)))


@table_operation("POST /api/tables/{code}/seats/{seat}/return", Who.ANYONE, creates=True)
async def take_seat_back(
    call: Call, live: LiveTable, seat: SeatNumber, player: PlayerToken
) -> Returned:
    """For the player whose seat a bot is keeping."""
    table, wish = live.table, SeatWish(player=player)
    table.require_free_play()
    if table.is_over:
        raise Conflict("page.seats.error.over")
    old = table.seats[seat - 1] if 0 < seat <= len(table.seats) else None
    if not old or not old.bot or old.player != wish.player_id:
        raise Forbidden("app.error.not_your_seat")
    token = None if table.knows(call.holder) else new_token()
    table = seating.assign(table, seat, replace(wish, name=old.name, face=old.face))
    hers = replace(table.seats[seat - 1], holder=holder_of(token) if token else call.holder)
    await live.commit(replace(table, seats=with_seat(table.seats, seat, hers)))
    return {"token": token}
