"""Coming and going."""

from dataclasses import replace
from typing import Literal

from fastapi import APIRouter

from tablee.server import limits, schemas, seating
from tablee.server.codes import holder_of, new_token
from tablee.server.errors import Conflict, Forbidden
from tablee.server.routes.visit import Visitor

router = APIRouter(prefix="/api/tables/{code}", tags=["seats"])


class Reaction(schemas.Body):
    seat: schemas.SeatNumber
    reaction: Literal["bravo", "wow", "oops", "thinking", "thanks", "good_game"]


@router.post("/join")
async def join_table(code: str, body: schemas.Guest, visit: Visitor) -> schemas.Seated:
    room, token = await visit.room(code), new_token()
    async with room.lock:
        await room.commit(seating.join(room.table, body.name, holder_of(token)))
        return schemas.Seated(seat=room.table.seats_of(holder_of(token))[0], token=token)


@router.post("/start")
async def start_game(code: str, visit: Visitor) -> dict[str, int]:
    """The host deals. Seats that are still open are removed."""
    room = await visit.room(code)
    async with room.lock:
        room.table.require_host(visit.holder)
        await room.commit(seating.start(room.table))
        return {"version": room.table.version}


@router.put("/order", status_code=204)
async def order_seats(code: str, body: schemas.Order, visit: Visitor) -> None:
    """Before the deal, the host lists the seats in their new order."""
    room = await visit.room(code)
    async with room.lock:
        room.table.require_host(visit.holder)
        await room.commit(seating.reorder(room.table, body.order))


@router.post("/seats", status_code=204)
async def fill_seat(code: str, body: schemas.SeatWish, visit: Visitor) -> None:
    """The host gives whichever seat is open, so that a guest who has just sat down keeps theirs."""
    room = await visit.room(code)
    async with room.lock:
        table = room.table
        table.require_host(visit.holder)
        free = [number for number, seat in enumerate(table.seats, 1) if seat.is_open]
        if not free:
            raise Conflict("server.error.table_full")
        await room.commit(seating.assign(table, free[0], body.as_seat()))


@router.put("/seats/{seat}", status_code=204)
async def assign_seat(code: str, seat: int, body: schemas.SeatWish, visit: Visitor) -> None:
    """The host gives a seat to a bot or to their own screen, or opens it for another device."""
    room = await visit.room(code)
    async with room.lock:
        room.table.require_host(visit.holder)
        await room.commit(seating.assign(room.table, seat, body.as_seat()))


@router.put("/seats/{seat}/adding", status_code=204)
async def choose_who_adds(code: str, seat: int, body: schemas.Adding, visit: Visitor) -> None:
    room = await visit.room(code)
    async with room.lock:
        room.table.require_seat(visit.holder, seat)
        await room.commit(seating.set_adding(room.table, seat, body.adds))


@router.post("/host", status_code=204)
async def become_host(code: str, visit: Visitor) -> None:
    """A seated player takes over from a host who has been away for a while."""
    room = await visit.room(code)
    async with room.lock:
        holder = room.table.require_member(visit.holder)
        room.table.require_free_play()
        if not room.table.seats_of(holder):
            raise Forbidden("server.error.not_your_seat")
        if holder != room.table.host and not room.host_is_gone:
            raise Conflict("server.error.host_present", wait=limits.HOST_GONE_SECONDS)
        await room.commit(replace(room.table, host=holder))


@router.post("/reactions", status_code=204)
async def react(code: str, body: Reaction, visit: Visitor) -> None:
    room = await visit.room(code)
    room.table.require_seat(visit.holder, body.seat)
    visit.hall.rates.reactions.spend(visit.holder or "")
    room.audience.tell({"type": "reaction", "seat": body.seat, "reaction": body.reaction})
