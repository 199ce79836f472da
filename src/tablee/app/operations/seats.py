"""Coming and going."""

from dataclasses import replace
from typing import TypedDict

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, table_operation
from tablee.app.errors import Conflict, Forbidden
from tablee.app.shapes import Name, Rules, SeatNumber, Versioned
from tablee.app.tables import seating
from tablee.app.tables.live import LiveTable
from tablee.app.tables.seating import BotLevel, Face, PlayerToken, SeatWish
from tablee.app.tables.snapshots import Reaction
from tablee.app.tables.table import HelpKind
from tablee.core.errors import Refusal
from tablee.core.text import quote


class Seated(TypedDict):
    seat: int
    token: str


@table_operation("POST /api/tables/{code}/join", Who.ANYONE, creates=True)
async def join_table(
    call: Call,
    live: LiveTable,
    name: Name,
    help: HelpKind | None = None,
    player: PlayerToken | None = None,
    face: Face | None = None,
) -> Seated:
    """With a `player`'s token, the seat's results are theirs, and not the name's."""
    token, wish = new_token(), SeatWish(name, help=help, player=player, face=face)
    await live.commit(seating.join(live.table, wish, holder_of(token)))
    return {"seat": live.table.seats_of(holder_of(token))[0], "token": token}


@table_operation("POST /api/tables/{code}/start", Who.HOST)
async def start_game(call: Call, live: LiveTable, rules: Rules | None = None) -> Versioned:
    """Deals. Seats that are still open are removed, and `rules` go over the table's."""
    await live.commit(seating.start(live.table, rules))
    return {"version": live.table.version}


@table_operation("PUT /api/tables/{code}/order", Who.HOST)
async def order_seats(call: Call, live: LiveTable, order: list[SeatNumber]) -> None:
    """Before the deal: the seats, in their new order."""
    await live.commit(seating.reorder(live.table, order))


@table_operation("POST /api/tables/{code}/seats", Who.HOST, creates=True)
async def fill_seat(
    call: Call,
    live: LiveTable,
    name: Name | None = None,
    bot: BotLevel | None = None,
    adds: bool = True,
    help: HelpKind | None = None,
    player: PlayerToken | None = None,
    face: Face | None = None,
) -> None:
    """Gives whichever seat is open, so that a guest who has just sat down keeps theirs."""
    seat, wish = seating.first_open(live.table), SeatWish(name, bot, adds, help, player, face)
    await live.commit(seating.assign(live.table, seat, wish))


@table_operation("PUT /api/tables/{code}/seats/{seat}", Who.HOST)
async def assign_seat(
    call: Call,
    live: LiveTable,
    seat: int,
    name: Name | None = None,
    bot: BotLevel | None = None,
    adds: bool = True,
    help: HelpKind | None = None,
    player: PlayerToken | None = None,
    face: Face | None = None,
) -> None:
    """Gives a seat to a bot or to the host's own screen, or opens it for another device."""
    wish = SeatWish(name, bot, adds, help, player, face)
    await live.commit(seating.assign(live.table, seat, wish))


@table_operation("PUT /api/tables/{code}/seats/{seat}/adding", Who.SEAT)
async def choose_who_adds(
    call: Call, live: LiveTable, seat: int, adds: bool | None = None, help: HelpKind | None = None
) -> None:
    """Give `help`; or `adds`, of which true is `find` and false is `add`."""
    if adds is None and help is None:
        raise Refusal("app.error.bad_request.missing", field=quote("adds"))
    await live.commit(seating.set_help(live.table, seat, seating.help_of(bool(adds), help)))


@table_operation("POST /api/tables/{code}/host", Who.MEMBER)
async def become_host(call: Call, live: LiveTable) -> None:
    """A seated player takes over from a host who has been away for a while."""
    table = live.table
    table.require_free_play()
    if call.holder is None or not table.seats_of(call.holder):
        raise Forbidden("app.error.not_your_seat")
    if call.holder != table.access.host and not live.host_is_gone:
        raise Conflict("app.error.host_present", wait=limits.HOST_GONE_SECONDS)
    await live.commit(replace(table, access=replace(table.access, host=call.holder)))


@table_operation("POST /api/tables/{code}/reactions", Who.SEAT, locks=False)
async def react(call: Call, live: LiveTable, seat: SeatNumber, reaction: Reaction) -> None:
    call.allowance.spend("reactions")
    live.subscribers.tell({"type": "reaction", "seat": seat, "reaction": reaction})
