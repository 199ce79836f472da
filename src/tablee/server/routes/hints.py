"""Hints at a table, and the host's switch for them."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fastapi import APIRouter

from tablee.coach import hints
from tablee.core.errors import IllegalMove
from tablee.core.match import AnyMatch
from tablee.core.plain import to_plain
from tablee.server import playing, schemas
from tablee.server.errors import Forbidden
from tablee.server.hall import Hall
from tablee.server.routes.visit import Visitor
from tablee.server.table import Table

router = APIRouter(prefix="/api/tables/{code}/hints", tags=["coach"])

_PATIENCE_SECONDS = 1.5


class HintWish(schemas.Body):
    seat: schemas.SeatNumber
    version: schemas.Version


class HintSwitch(schemas.Body):
    allowed: bool


@router.post("")
async def ask_for_hint(code: str, body: HintWish, visit: Visitor) -> dict[str, Any]:
    """All three steps, for the seat to move. The others learn that it asked, and no more."""
    room = await visit.room(code)
    match = _hintable(room.table, visit.holder, body)
    visit.spend_heavy_work()
    hint = hints.explain(match.game, match.view(body.seat), await _advice(visit.hall, match))
    async with room.lock:
        table = room.table
        _hintable(table, visit.holder, body)
        if body.seat not in table.hinted:
            await room.commit(replace(table, hinted=(*table.hinted, body.seat), assisted=True))
    room.audience.tell({"type": "hint", "seat": body.seat})
    plain: dict[str, Any] = to_plain(hint)
    return plain


@router.put("", status_code=204)
async def switch_hints(code: str, body: HintSwitch, visit: Visitor) -> None:
    """For the host."""
    room = await visit.room(code)
    async with room.lock:
        room.table.require_host(visit.holder)
        await room.commit(replace(room.table, hints=body.allowed))


def _hintable(table: Table, holder: str | None, wish: HintWish) -> AnyMatch:
    table.require_seat(holder, wish.seat)
    if not table.hints:
        raise Forbidden("page_hints.error.hints_off")
    playing.require_version(table, wish.version)
    if hints.mover(table.dealt()) != wish.seat:
        raise IllegalMove("common.error.not_your_turn")
    return table.dealt()


async def _advice(hall: Hall, match: AnyMatch) -> str:
    """The search's move, or a simple one while the search is compiling, busy or missing."""
    if hints.can_search(match.game):
        with suppress(TimeoutError):
            search = hall.thinker.search(match, hints.COACH_LEVEL)
            if move := await asyncio.wait_for(search, _PATIENCE_SECONDS):
                return move
    return hints.simple_move(match)
