"""Saving a record, opening one, and stepping through a game."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, TypedDict, get_args

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, operation, table_operation
from tablee.app.learners import player_calling
from tablee.app.shapes import File, Invitation, Media, View, Within
from tablee.app.store.backup_file import GZIP
from tablee.app.store.players import Player
from tablee.app.tables import seating
from tablee.app.tables.live import LiveTable
from tablee.app.tables.table import HelpKind, Origin, Seat
from tablee.bots import levels
from tablee.core.errors import InvalidRecord
from tablee.core.match import AnyMatch, Match
from tablee.core.record import MAX_BYTES, MAX_MOVES, Record
from tablee.core.record_file import decode_record
from tablee.core.shuffles import secret_seed
from tablee.games import find_game

_SMALL_BYTES = 100_000  # a larger record is slow work
_JSON = "application/json"


class Position(TypedDict):
    move: int
    views: list[View]


@table_operation("GET /api/tables/{code}/record", Who.ANYONE)
async def save_record(call: Call, live: LiveTable) -> Annotated[File, Media((_JSON,))]:
    """Until the game ends, only for a token that has held every human seat from the start."""
    table = live.table
    extras = {**table.origin.extras, "bots": [seat.bot for seat in table.seats]}
    extras.pop("help", None)
    if any(seat.help != "find" for seat in table.seats):
        extras["help"] = [seat.help for seat in table.seats]
    if table.origin.deal is not None:
        extras["seed"] = table.origin.deal
    players = [seat.name or "" for seat in table.seats]
    record = replace(table.open_match(call.holder).record(), players=players, extras=extras)
    return File(record.to_bytes(), _JSON)


@table_operation("GET /api/tables/{code}/positions/{move}", Who.ANYONE)
async def see_position(
    call: Call, live: LiveTable, move: Annotated[int, Within(0, MAX_MOVES)]
) -> Position:
    """Every seat's view after `move` moves, for whoever may have the record."""
    table = live.table
    table.open_match(call.holder)
    match = await call.rewind(table, move)
    views = [match.view(seat) for seat in range(1, len(table.seats) + 1)]
    return {"move": match.move_count, "views": views}


@operation("POST /api/records", Who.ANYONE, status=201, creates=True, largest_body=MAX_BYTES)
async def open_record(call: Call, file: bytes) -> Invitation:
    """A new table where the record stops. The token holds every seat that is not a bot's.

    Sent with a player's token, it gives that player the seat of their name, or the only one.
    """
    call.allowance.spend("heavy_work", 1 + len(file) // _SMALL_BYTES // 5)
    is_small = len(file) <= _SMALL_BYTES
    record = _read(file) if is_small else await call.app.edition.compute("reading", _read, file)
    if stretches := len(record.moves) // limits.LONG_GAME:
        call.allowance.spend("heavy_work", stretches)
    seed = record.extras.get("seed")
    deal = seed if type(seed) is int and 1 <= seed <= limits.MAX_DEAL else None
    origin = Origin(deal or secret_seed(), deal, call.is_local, extras=dict(record.extras))
    match = await call.app.pacer.last(Match.replaying(find_game(record.game), record, origin.seed))
    code, token = call.free_code(), new_token()
    holder = holder_of(token)
    seats = _seats(match, holder, player_calling(call))
    await call.app.tables.add(seating.resumed(code, match, seats, holder, origin))
    return {"code": code, "token": token}


def _read(data: bytes) -> Record:
    if data.startswith(GZIP):
        raise InvalidRecord("app.error.not_a_record")
    record = decode_record(data)
    return replace(record, extras=_affordable(record.extras))


def _affordable(extras: Mapping[str, Any]) -> dict[str, Any]:
    """The keys that fit in the limit, the smallest first."""
    sizes = {key: len(json.dumps({key: value})) for key, value in extras.items()}
    kept, room = set(), limits.EXTRAS_BYTES
    for key in sorted(sizes, key=lambda key: (key not in ("bots", "help", "seed"), sizes[key])):
        if sizes[key] <= room:
            kept.add(key)
            room -= sizes[key]
    return {key: value for key, value in extras.items() if key in kept}


def _seats(match: AnyMatch, holder: str, player: Player | None) -> list[Seat]:
    seats = []
    for name, level, help in zip(
        match.names, _by_seat(match, "bots"), _by_seat(match, "help"), strict=True
    ):
        if level in list(levels(match.game)):
            seats.append(Seat(name, bot=level))
            continue
        seats.append(Seat(name, holder=holder, help=help if help in get_args(HelpKind) else "find"))
    if player is None:
        return seats
    is_alone, own = sum(not seat.bot for seat in seats) == 1, (player.name or "").casefold()
    return [
        replace(seat, player=player.id, face=player.face)
        if not seat.bot and (is_alone or (seat.name or "").casefold() == own)
        else seat
        for seat in seats
    ]


def _by_seat(match: AnyMatch, key: str) -> list[Any]:
    """A record may have anything under that key."""
    values, count = match.extras.get(key), len(match.players)
    return values if isinstance(values, list) and len(values) == count else [None] * count
