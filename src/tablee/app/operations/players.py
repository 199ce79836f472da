"""Players: a face and a first name that keep their own results, behind a token of their own."""

from contextlib import suppress
from typing import TypedDict

from tablee.app.application import App, Call
from tablee.app.codes import holder_of, player_of
from tablee.app.declaring import Who, operation
from tablee.app.errors import Forbidden, NotFound, Unavailable
from tablee.app.learners import require_player
from tablee.app.shapes import Name
from tablee.app.store import ladder, players, progress, tables
from tablee.app.store.database import Transaction
from tablee.app.store.players import Player
from tablee.app.tables import seating
from tablee.app.tables.seating import Back, Face, PlayerToken
from tablee.app.tables.table import HelpKind
from tablee.bots import is_available, levels
from tablee.bots.ladder import LADDER, suggest
from tablee.core.game import AnyGame
from tablee.core.text import clean_name, printable
from tablee.games import GAMES

_ERASING_COST = 10  # it rewrites the whole file


class PlayerId(TypedDict):
    id: str


class Players(TypedDict):
    players: list[Player]


class Rung(TypedDict):
    level: str  # the character who should make the next game close
    beaten: list[str]  # those who were beaten lately


class Ladders(TypedDict):
    ladders: dict[str, Rung]  # by game


@operation("PUT /api/player", Who.ANYONE)
async def save_player(
    call: Call,
    token: PlayerToken,
    face: Face,
    name: Name | None = None,
    help: HelpKind = "show",
    back: Back | None = None,
    formerly: Name | None = None,
) -> PlayerId:
    """Makes or changes the player of this `token`, which the caller draws at random.

    The first player to take a stored first name gets a copy of its results. So does one whose
    device `formerly` played under it.
    """
    database, id = call.app.database, player_of(holder_of(token))
    shown = None if name is None else clean_name(name)
    player = Player(id, token if call.is_local else None, shown, face, help, back)
    async with call.app.classes.lock:  # the one lock on who exists
        old = players.find(database, id)
        changes = [] if old or call.is_local else players.room_for_a_visitor(database)
        changes += [] if player == old else [players.saved(player)]
        claims = {printable(n).casefold(): n is formerly for n in (name, formerly) if n}
        for claimed, was_theirs in claims.items():
            changes += players.inheritance(database, id, claimed, was_theirs)
        if changes:
            call.allowance.spend("puzzles")
            await database.commit(Transaction(changes))
    return {"id": id}


@operation("GET /api/player/ladders", Who.ANYONE)
async def see_ladders(call: Call) -> Ladders:
    """For the player whose token this is."""
    player = require_player(call)
    games = (game for game in GAMES.values() if LADDER[0] in levels(game))
    return {"ladders": {game.name: _rung(call.app, player, game) for game in games}}


@operation("DELETE /api/player", Who.ANYONE)
async def erase_player(call: Call, id: str | None = None) -> None:
    """The player whose token this is; or any `id`, for the machine that has the data.

    Their games go too. Where other people sit, a bot takes the seat under a name of its own.
    """
    if id is not None and not call.is_local:
        raise Forbidden("app.error.not_local")
    database = call.app.database
    player = require_player(call) if id is None else players.find(database, printable(id))
    if player is None:
        raise NotFound("page_players.error.unknown")
    call.allowance.spend("heavy_work", _ERASING_COST)
    for code in tables.of_player(database, player.id):
        await _leave(call.app, code, player)
    async with call.app.classes.lock:
        erasure = players.erasure(player.id)
        if call.is_local:  # not for visitors: a first name is no password
            for name in players.names_inherited(database, player.id):
                erasure += progress.erasure(name)
        await database.commit(Transaction(erasure, erases=True))


@operation("GET /api/local/players", Who.LOCAL)
async def list_players(call: Call) -> Players:
    """All of them. Those who were made on this machine come with their tokens."""
    return {"players": players.every_player(call.app.database)}


def _rung(app: App, player: Player, game: AnyGame) -> Rung:
    results = ladder.results(app.database, player.id, game.name)
    wished = LADDER[: LADDER.index(suggest(results)) + 1]
    return {
        "level": [level for level in wished if is_available(levels(game)[level])][-1],
        "beaten": [level for level in LADDER if (level, True) in results],
    }


async def _leave(app: App, code: str, player: Player) -> None:
    try:
        live = await app.tables.get(code)
    except Unavailable as trouble:
        if trouble.code != "table_damaged":
            raise
        return await app.database.commit(app.tables.deletion(code))
    if live is None:
        return None
    async with live.lock:
        left = seating.without(live.table, player.id)
        with suppress(NotFound):  # deleted meanwhile
            is_shared = any(seat.holder or (seat.name and not seat.bot) for seat in left.seats)
            await app.database.commit(live.change(left) if is_shared else app.tables.deletion(code))
    return None
