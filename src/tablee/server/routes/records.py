"""Saving a record, opening one, and stepping through a game."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request
from fastapi.responses import Response

from tablee.bots import levels
from tablee.core.record import MAX_MOVES, Record
from tablee.core.record_file import decode_record
from tablee.core.shuffles import secret_seed
from tablee.server import limits, replaying, schemas, snapshots
from tablee.server.codes import holder_of, new_token
from tablee.server.pacing import Pacer
from tablee.server.routes.visit import Visitor
from tablee.server.table import Seat, Table

router = APIRouter(prefix="/api", tags=["records"])

_SMALL_BYTES = 100_000  # a larger record is decoded in another process
_RECORD_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"type": "object"}}},
    }
}


@router.get("/tables/{code}/record", response_model=dict[str, Any])
async def save_record(code: str, visit: Visitor) -> Response:
    """Until the game ends, only for a token that has held every human seat from the start."""
    table = (await visit.room(code)).table
    extras = {**table.extras, "bots": [seat.bot for seat in table.seats]}
    if table.deal is not None:
        extras["seed"] = table.deal
    players = [seat.name or "" for seat in table.seats]
    record = replace(table.open_match(visit.holder).record(), players=players, extras=extras)
    return Response(record.to_bytes(), media_type="application/json")


@router.get("/tables/{code}/positions/{move}")
async def see_position(
    code: str, move: Annotated[int, Path(ge=0, le=MAX_MOVES)], visit: Visitor
) -> dict[str, Any]:
    """Every seat's view after `move` moves, for whoever may have the record."""
    table = (await visit.room(code)).table
    table.open_match(visit.holder)
    match = await visit.rewind(table, move)
    seats = range(1, len(table.seats) + 1)
    return {"move": match.move_count, "views": [snapshots.seat_view(match, seat) for seat in seats]}


@router.post("/records", status_code=201, openapi_extra=_RECORD_BODY)
async def open_record(request: Request, visit: Visitor) -> schemas.Invitation:
    """A new table where the record stops. The token holds every seat that is not a bot's."""
    data, token = await request.body(), new_token()
    visit.spend_heavy_work(1 + len(data) // _SMALL_BYTES // 5)
    is_small = len(data) <= _SMALL_BYTES
    record = _read(data) if is_small else await visit.hall.workshop.run(_read, data)
    if stretches := len(record.moves) // limits.LONG_GAME:
        visit.spend_heavy_work(stretches)
    table = await _table_of(visit.hall.pacer, record, holder_of(token))
    table = replace(table, code=visit.hall.free_code(visit.is_local), local=visit.is_local)
    await visit.hall.add(table)
    return schemas.Invitation(code=table.code, token=token)


def _read(data: bytes) -> Record:
    record = decode_record(data)
    return replace(record, extras=_affordable(record.extras))


def _affordable(extras: Mapping[str, Any]) -> dict[str, Any]:
    """The keys that fit in the limit, the smallest first."""
    sizes = {key: len(json.dumps({key: value})) for key, value in extras.items()}
    kept, room = set(), limits.EXTRAS_BYTES
    for key in sorted(sizes, key=lambda key: (key not in ("bots", "seed"), sizes[key])):
        if sizes[key] <= room:
            kept.add(key)
            room -= sizes[key]
    return {key: value for key, value in extras.items() if key in kept}


async def _table_of(pacer: Pacer, record: Record, holder: str) -> Table:
    seed = secret_seed()
    deal = record.extras.get("seed")
    if type(deal) is int and 1 <= deal <= schemas.MAX_DEAL:
        seed = deal
    match = await replaying.replay(pacer, record, seed)
    game = match.game
    bots = record.extras.get("bots")
    if not isinstance(bots, list) or len(bots) != len(match.players):
        bots = [None] * len(match.players)
    seats = tuple(
        Seat(name, bot=level) if level in list(levels(game)) else Seat(name, holder=holder)
        for name, level in zip(match.names, bots, strict=True)
    )
    return Table(
        code="",
        game_name=game.name,
        rules=match.rules,
        seats=seats,
        owner=holder,
        host=holder,
        seed=seed,
        deal=deal if deal == seed else None,
        pauses=True,
        version=1,
        sole_holder=holder,
        assisted=True,
        extras=dict(record.extras),
        match=match,
    )
