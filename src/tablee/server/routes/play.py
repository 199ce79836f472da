"""Playing: moves, drafts, pauses and undo."""

import asyncio
import json
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse, Response

from tablee.core.errors import MalformedMove
from tablee.core.match import MAX_MOVE_LENGTH
from tablee.server import playing, schemas, snapshots
from tablee.server.games import manners
from tablee.server.games.base import Draft
from tablee.server.routes.visit import Visitor
from tablee.server.store import tables

router = APIRouter(prefix="/api/tables/{code}", tags=["play"])


@router.post("/moves", response_model=schemas.Sight)
async def play_move(code: str, body: schemas.NewMove, visit: Visitor) -> Response:
    """Answers once the move is on disk. The same `request_id` gets the same answer again."""
    room = await visit.room(code)
    request = None if body.request_id is None else json.dumps([body.seat, body.request_id])
    async with room.lock:
        table = room.table
        table.require_seat(visit.holder, body.seat)
        if request and (earlier := tables.answered(visit.hall.database, table.code, request)):
            moves, version = earlier
            match = await asyncio.to_thread(table.dealt().rewound, moves)
        else:
            playing.require_version(table, body.version)
            await room.commit(playing.play(table, body.seat, body.move), request)
            match, version = room.table.dealt(), room.table.version
    return JSONResponse({"version": version, "view": snapshots.seat_view(match, body.seat)})


@router.get("/legal", response_model=schemas.Legal)
async def list_legal_moves(code: str, seat: int, visit: Visitor) -> Response:
    """Empty unless it is this seat's turn."""
    table = (await visit.room(code)).table
    table.require_seat(visit.holder, seat)
    if table.match is None or table.match.to_move != seat:
        return JSONResponse({"legal": []})
    return JSONResponse({"legal": await visit.hall.thinker.legal_moves(table.match)})


@router.post("/draft")
async def preview_move(code: str, body: schemas.DraftMove, visit: Visitor) -> dict[str, Any]:
    """What a move would do, or why it would be refused. Nothing is played."""
    table = (await visit.room(code)).table
    table.require_seat(visit.holder, body.seat)
    if len(body.move) > MAX_MOVE_LENGTH:
        raise MalformedMove("common.error.move_too_long", limit=MAX_MOVE_LENGTH)
    draft = Draft(body.move, body.adds, body.total, visit.language)
    return manners(table.game).preview(table.dealt().view(body.seat), draft)


@router.post("/ready")
async def say_ready(
    code: str, visit: Visitor, body: schemas.Ready | None = None
) -> dict[str, list[int]]:
    """One seat, or every seat of this token, has seen the settling or the bids."""
    room = await visit.room(code)
    async with room.lock:
        seats = room.table.seats_of(room.table.require_member(visit.holder))
        if body and body.seat is not None:
            room.table.require_seat(visit.holder, body.seat)
            seats = [body.seat]
        await room.commit(playing.ready(room.table, seats))
        return {"waiting": list(room.table.waiting)}


@router.post("/skip", status_code=204)
async def skip_the_wait(code: str, visit: Visitor) -> None:
    """The host lets the bots go on without those who are not ready."""
    room = await visit.room(code)
    async with room.lock:
        room.table.require_host(visit.holder)
        await room.commit(playing.ready(room.table, room.table.waiting))


@router.post("/undo")
async def undo_move(code: str, body: schemas.Undo, visit: Visitor) -> dict[str, int]:
    """Takes back this token's last decision, if no other person can be cheated by it."""
    room = await visit.room(code)
    async with room.lock:
        room.table.require_member(visit.holder)
        playing.require_version(room.table, body.version)
        await room.commit(await asyncio.to_thread(playing.undo, room.table, visit.holder))
        return {"version": room.table.version}
