"""Making, seeing and deleting a table."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query

from tablee.games import find_game
from tablee.server import limits, schemas, seating, snapshots
from tablee.server.codes import holder_of, new_token
from tablee.server.errors import Conflict, StoreTrouble
from tablee.server.routes.visit import Visitor
from tablee.server.store import bests, tables

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("", status_code=201)
async def create_table(body: schemas.NewTable, visit: Visitor) -> schemas.Invitation:
    """The token is the host's, and holds the named seats."""
    visit.hall.rates.new_tables.spend(visit.address)
    token, wishes = new_token(), [wish.as_seat() for wish in body.seats]
    code = visit.hall.free_code(visit.is_local)
    table = seating.new_table(
        code, find_game(body.game), body.rules or {}, wishes, holder_of(token)
    )
    table = replace(table, lobby=body.lobby, pauses=body.pauses, local=visit.is_local)
    table = replace(table, hints=body.hints)
    if body.deal is not None:
        table = seating.numbered(table, body.deal)
    await visit.hall.add(seating.start_if_full(table))
    return schemas.Invitation(code=table.code, token=token)


@router.get("/{code}", response_model=schemas.TableSight)
async def see_table(code: str, visit: Visitor, seat: int | None = None) -> dict[str, Any]:
    """What `seat` may see; with no seat, what a spectator may see."""
    room = await visit.room(code)
    table = room.table
    if seat is not None:
        table.require_seat(visit.holder, seat)
    elif visit.holder is not None:
        table.require_member(visit.holder)
    return {
        "version": table.version,
        "view": snapshots.seat_view(table.match, seat),
        "table": snapshots.describe_table(table, room.audience.present),
        "you": snapshots.describe_holder(table, visit.holder),
    }


@router.delete("/{code}", status_code=204)
async def delete_table(code: str, visit: Visitor) -> None:
    """For the host, or the server's own machine."""
    try:
        room = await visit.room(code)
    except StoreTrouble as trouble:
        if not visit.is_local or trouble.code != "table_damaged":
            raise
        return await visit.hall.delete_damaged(code)
    if not visit.is_local:
        room.table.require_host(visit.holder)
    return await visit.hall.delete(room)


@router.get("/{code}/log")
async def read_log(
    code: str, visit: Visitor, since: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> dict[str, Any]:
    """The public events of up to 1,000 moves, from move `since`. Move 0 is the first deal."""
    table = (await visit.room(code)).table
    until = min(since + limits.LOG_PAGE, table.match.move_count + 1) if table.match else 0
    entries = [
        snapshots.log_entries(table, number, number + 1)[0]
        async for number in visit.hall.pacer.paced(range(since, until))
    ]
    return {"version": table.version, "entries": entries}


@router.get("/{code}/best")
async def read_best_scores(code: str, visit: Visitor) -> dict[str, int | bool | None]:
    """The fewest turns that the player in seat 1 has needed alone."""
    table = (await visit.room(code)).table
    table.require_seat(visit.holder, 1)
    return bests.best_scores(visit.hall.database, table)


@router.post("/{code}/rematch")
async def play_again(code: str, visit: Visitor) -> schemas.Code:
    """A new table for the same people, who keep their tokens. Asking twice gives the same one."""
    room = await visit.room(code)
    async with room.lock:
        table = room.table
        table.require_member(visit.holder)
        table.require_free_play()
        if not table.is_over:
            raise Conflict("server.error.not_finished")
        if table.rematch and tables.exists(visit.hall.database, table.rematch):
            return schemas.Code(code=table.rematch)
        visit.hall.rates.new_tables.spend(visit.address)
        again = seating.rematch(table, visit.hall.free_code(visit.is_local))
        await room.commit(replace(table, rematch=again.code), also=tables.changes(None, again))
    return schemas.Code(code=again.code)
