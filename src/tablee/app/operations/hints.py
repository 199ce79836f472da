"""Help at a table: hints, the host's switch for them, and Centim's flags."""

import asyncio
from dataclasses import replace

from tablee.app.application import App, Call
from tablee.app.declaring import Who, table_operation
from tablee.app.errors import Forbidden
from tablee.app.shapes import SeatNumber, Version
from tablee.app.tables import playing
from tablee.app.tables.live import LiveTable
from tablee.app.tables.table import Table
from tablee.bots.searches import ends_before
from tablee.coach import flags, hints
from tablee.coach.hints.centim import towards
from tablee.core.errors import IllegalMove, InvalidSetup
from tablee.core.match import AnyMatch
from tablee.games.centim import CENTIM
from tablee.games.centim.moves import Barter

_PATIENCE_SECONDS = 1.5


@table_operation("POST /api/tables/{code}/hints", Who.SEAT, locks=False)
async def ask_for_hint(
    call: Call, live: LiveTable, seat: SeatNumber, version: Version, aim: int | None = None
) -> hints.Hint:
    """All three steps, for the seat to move. The others learn that it asked, and no more.

    In Centim, an `aim` that is a flag's score, or the seat's own, makes the hint lead there.
    """
    match = _hintable(live.table, call.holder, seat, version)
    call.allowance.spend("heavy_work")
    view = match.view(seat)
    aimed = towards(view, aim) if match.game is CENTIM and aim is not None else None
    hint = aimed or hints.advise(match.game, view, await _advice(call.app, match))
    async with live.lock:
        _hintable(live.table, call.holder, seat, version)
        await live.commit(_advised(live.table, seat))
    live.subscribers.tell({"type": "hint", "seat": seat})
    return hint


@table_operation("POST /api/tables/{code}/flags", Who.SEAT)
async def plant_flags(
    call: Call, live: LiveTable, seat: SeatNumber, version: Version, barter: Barter | None = None
) -> flags.Flags:
    """Up to three scores that the seat to move can lay in Centim, after any `barter`.

    It makes the turn a helped one. The switch for hints has no say in it.
    """
    table = live.table
    if table.game is not CENTIM:
        raise InvalidSetup("page_hints.error.no_flags")
    planted = flags.plant(_own_turn(table, seat, version).view(seat), barter)
    help = replace(table.help, assisted=True, flagged=table.move_count + 1)
    if help != table.help:
        await live.commit(replace(table, help=help))
    return planted


@table_operation("PUT /api/tables/{code}/hints", Who.HOST)
async def switch_hints(call: Call, live: LiveTable, allowed: bool) -> None:
    await live.commit(replace(live.table, switches=replace(live.table.switches, hints=allowed)))


def _hintable(table: Table, holder: str | None, seat: int, version: int) -> AnyMatch:
    table.require_seat(holder, seat)
    if not table.switches.hints:
        raise Forbidden("page_hints.error.hints_off")
    return _own_turn(table, seat, version)


def _own_turn(table: Table, seat: int, version: int) -> AnyMatch:
    playing.require_version(table, version)
    if hints.mover(table.dealt()) != seat:
        raise IllegalMove("common.error.not_your_turn")
    return table.dealt()


def _advised(table: Table, seat: int) -> Table:
    hinted = tuple(dict.fromkeys((*table.help.hinted, seat)))
    advised = tuple(dict.fromkeys((*table.help.advised, table.move_count + 1)))
    return replace(table, help=replace(table.help, assisted=True, hinted=hinted, advised=advised))


async def _advice(app: App, match: AnyMatch) -> str:
    """The search's move, or a simple one while the search is compiling, busy or missing."""
    if hints.can_search(match.game):
        search = asyncio.create_task(app.searches.search(match, hints.COACH_LEVEL))
        if await ends_before(search, app.edition.clock.sleep(_PATIENCE_SECONDS)):
            return search.result() or hints.simple_move(match)
        search.cancel()
    return hints.simple_move(match)
