"""Playing: moves, drafts, pauses and undo."""

import json
from collections.abc import AsyncIterator, Iterator
from itertools import chain, islice
from typing import Any

from fastapi import APIRouter
from fastapi.responses import Response, StreamingResponse

from tablee.coach.sums import find_slip
from tablee.core.errors import IllegalMove, MalformedMove
from tablee.core.match import MAX_MOVE_LENGTH
from tablee.core.plain import to_plain
from tablee.server import playing, schemas
from tablee.server.audience import to_text
from tablee.server.codes import holder_of
from tablee.server.games import manners
from tablee.server.games.base import Draft
from tablee.server.pacing import Pacer
from tablee.server.routes.learners import count_sum
from tablee.server.routes.visit import Visitor
from tablee.server.store import tables

router = APIRouter(prefix="/api/tables/{code}", tags=["play"])

_JSON = "application/json"
_LATELY = 50  # moves
_LISTED_AT_ONCE = 5000


@router.post("/moves", response_model=schemas.Sight)
async def play_move(code: str, body: schemas.NewMove, visit: Visitor) -> Response:
    """Answers once the move is on disk. The same `request_id` gets the same answer again."""
    room = await visit.room(code)
    request = None
    if body.request_id is not None:
        # With the holder, so that a seat's next player may count from 1 again.
        request = holder_of(json.dumps([visit.holder, body.seat, body.request_id]))[:20]
    async with room.lock:
        table = room.table
        table.require_seat(visit.holder, body.seat)
        # A request sent again as it was has a stale version. Only then is the whole game searched.
        since = table.dealt().move_count - _LATELY if body.version == table.version else 0
        earlier = request and tables.answered(visit.hall.database, table.code, request, since)
        if not earlier:
            playing.require_version(table, body.version)
            table = playing.play(table, body.seat, body.move)
            await room.commit(table, request)
    match = await visit.rewind(table, earlier[0]) if earlier else table.dealt()
    answer = {"version": earlier[1] if earlier else table.version, "view": match.view(body.seat)}
    return Response(to_text(answer), media_type=_JSON)


@router.get("/legal", response_model=schemas.Legal)
async def list_legal_moves(code: str, seat: int, visit: Visitor) -> Response:
    """Empty unless it is this seat's turn."""
    table, pacer = (await visit.room(code)).table, visit.hall.pacer
    table.require_seat(visit.holder, seat)
    moves = table.match.legal_moves() if table.match and table.match.to_move == seat else iter(())
    first = [move async for move in pacer.paced(islice(moves, _LISTED_AT_ONCE))]
    if len(first) < _LISTED_AT_ONCE:
        return Response(to_text({"legal": first}), media_type=_JSON)
    return StreamingResponse(_long_list(pacer, first, moves), media_type=_JSON)


async def _long_list(pacer: Pacer, first: list[str], rest: Iterator[str]) -> AsyncIterator[str]:
    """Over 600,000 moves may be allowed: they are listed only as fast as they are read."""
    pieces = [to_text({"legal": first}).removesuffix("]}")]
    async for move in pacer.paced(rest):
        pieces.append(f",{to_text(move)}")
        if len(pieces) >= _LISTED_AT_ONCE:
            yield "".join(pieces)
            pieces.clear()
    yield "".join(pieces) + "]}"


@router.post("/draft")
async def preview_move(code: str, body: schemas.DraftMove, visit: Visitor) -> dict[str, Any]:
    """What a move would do, or why it would be refused. Nothing is played."""
    table = (await visit.room(code)).table
    table.require_seat(visit.holder, body.seat)
    if len(body.move) > MAX_MOVE_LENGTH:
        raise MalformedMove("common.error.move_too_long", limit=MAX_MOVE_LENGTH)
    draft = Draft(body.move, body.adds, body.total, visit.language)
    game, match = manners(table.game), table.dealt()
    view = match.view(body.seat)
    answer = game.preview(view, draft)
    if body.adds and body.total is not None and (addition := game.drafted_sum(view, body.move)):
        await count_sum(visit, table, body.seat, match.move_count + 1, addition, body.total)
    return answer


@router.post("/count")
async def count_cards(code: str, body: schemas.Count, visit: Visitor) -> dict[str, Any]:
    """Whether `total` is what the seat paid for its cards at the settling of move `move`."""
    table = (await visit.room(code)).table
    table.require_seat(visit.holder, body.seat)
    match = table.dealt()
    events = chain.from_iterable(match.events(body.seat, body.move, body.move + 1))
    addition = manners(table.game).owed_sum(match.view(body.seat), list(events))
    if addition is None:
        raise IllegalMove("page_progress.error.nothing_to_count", number=body.move)
    await count_sum(visit, table, body.seat, body.move, addition, body.total)
    slip = find_slip(addition, body.total)
    return {"right": slip is None, "slip": to_plain(slip)}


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
        moves = playing.undo_point(room.table, visit.holder)
        if moves is None:
            raise IllegalMove("server.error.cannot_undo")
        await room.commit(playing.undo(room.table, await visit.rewind(room.table, moves)))
        return {"version": room.table.version}
