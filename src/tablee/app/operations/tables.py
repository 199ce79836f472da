"""Making, seeing, hearing of and deleting a table."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Annotated, TypedDict

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.codes import holder_of, new_token, read_code
from tablee.app.declaring import Who, operation, table_operation
from tablee.app.edition import Subscriber
from tablee.app.errors import Conflict, Forbidden, Unavailable
from tablee.app.learners import taken_by
from tablee.app.shapes import Code, DealNumber, GameName, Invitation, Rules, Versioned, View, Within
from tablee.app.store import players, progress, tables
from tablee.app.tables import seating, snapshots
from tablee.app.tables.live import LiveTable
from tablee.app.tables.table import Origin, Switches
from tablee.core.shuffles import secret_seed
from tablee.games import find_game
from tablee.games.variants import clean_title
from tablee.narration.house_rules import amendments
from tablee.narration.rulebook import Rulebook, rulebook


class TableSight(Versioned):
    view: View
    table: snapshots.TableInfo
    you: snapshots.You


class TableRules(TypedDict):
    book: Rulebook
    notes: dict[str, Sequence[str]]  # what the house rules change, by entry


class Log(Versioned):
    entries: list[snapshots.LogEntry]


class BestScores(TypedDict):
    any_deal: int | None
    this_deal: int | None
    counts: bool


class SavedTable(snapshots.TableInfo):
    updated: float
    players: list[str]  # the ids of those who sit at it


class SavedTables(TypedDict):
    tables: list[SavedTable]


@operation("POST /api/tables", Who.ANYONE, status=201, creates=True)
async def create_table(
    call: Call,
    game: GameName,
    seats: list[seating.SeatWish],
    rules: Rules | None = None,
    lobby: bool = False,
    pauses: bool = False,
    hints: bool = True,
    deal: DealNumber | None = None,
    variant: str = "",
    calculator: bool = True,
    first_deal: bool = False,
) -> Invitation:
    """The token is the host's, and holds the named seats. `variant` is a name for the rules.

    With `first_deal`, the game begins with a deal in which every person can do something.
    """
    code, token = call.free_code(), new_token()
    origin = Origin(deal or secret_seed(), deal, call.is_local).named(clean_title(variant))
    switches = Switches(lobby, pauses, hints, calculator, first_deal)
    table = seating.new_table(
        code, find_game(game), rules or {}, seats, holder_of(token), origin, switches
    )
    await call.app.tables.add(seating.start_if_full(table))
    return {"code": code, "token": token}


@table_operation("GET /api/tables/{code}", Who.ANYONE)
async def see_table(call: Call, live: LiveTable, seat: int | None = None) -> TableSight:
    """What `seat` may see, for its token; with no seat, what a spectator may see."""
    table = live.table
    if seat is not None:
        table.require_seat(call.holder, seat)
    elif call.holder is not None:
        table.require_member(call.holder)
    return {
        "version": table.version,
        "view": snapshots.seat_view(table.match, seat),
        "table": snapshots.describe_table(table, live.subscribers.present),
        "you": snapshots.describe_holder(table, call.holder),
    }


async def subscribe(call: Call, code: str, subscriber: Subscriber) -> Callable[[], None]:
    """`subscriber` gets the table now and at each change, until the answer is called."""
    live = await call.find_table(code)
    if call.holder is not None:
        live.table.require_member(call.holder)
    live.subscribers.admit(subscriber, call.holder, live.table)

    def unsubscribe() -> None:
        live.notice(call.holder)
        live.subscribers.dismiss(subscriber, live.table)

    return unsubscribe


@operation("DELETE /api/tables/{code}", Who.ANYONE)
async def delete_table(call: Call, code: str) -> None:
    """For the host; or for the machine that has the data, which may delete a damaged one too."""
    try:
        live = await call.find_table(code)
    except Unavailable as trouble:
        if not call.is_local or trouble.code != "table_damaged":
            raise
        live = None
    async with live.lock if live else nullcontext():
        if live and not call.is_local:
            live.table.require_host(call.holder)
        await call.app.database.commit(call.app.tables.deletion(read_code(code)))


@table_operation("GET /api/tables/{code}/log", Who.ANYONE)
async def read_log(call: Call, live: LiveTable, since: Annotated[int, Within(0, 10**6)] = 0) -> Log:
    """The public events of up to 1,000 moves, from move `since`. Move 0 is the first deal."""
    table = live.table
    until = min(since + limits.LOG_PAGE, table.move_count + 1) if table.match else 0
    numbers = call.app.pacer.paced(range(since, until))
    entries = [snapshots.log_entry(table, number) async for number in numbers]
    return {"version": table.version, "entries": entries}


@table_operation("GET /api/tables/{code}/rulebook", Who.ANYONE)
async def read_table_rules(call: Call, live: LiveTable) -> TableRules:
    """The rulebook, whose summary and notes tell the game that is played at this table."""
    game = live.table.game
    book, here = rulebook(game, call.language), amendments(game, live.table.rules, call.language)
    summary = tuple(here.summary.get(number, line) for number, line in enumerate(book.summary, 1))
    title = live.table.origin.variant or book.title  # the bar of a phone has no room for all of it
    return {"book": replace(book, title=title, summary=summary), "notes": dict(here.notes)}


@table_operation("GET /api/tables/{code}/best", Who.MEMBER)
async def read_best_scores(call: Call, live: LiveTable) -> BestScores:
    """The fewest turns that the player in seat 1 has needed alone."""
    table = live.table
    table.require_seat(call.holder, 1)
    is_hidden = call.app.classes.hides_results(call.holder)
    bests = {} if is_hidden else progress.solo_bests(call.app.database, table.seats[0].learner)
    return {
        "any_deal": bests.get(progress.ANY_DEAL),
        "this_deal": bests.get(table.origin.deal) if table.origin.deal else None,
        "counts": table.sets_best,
    }


@table_operation("POST /api/tables/{code}/rematch", Who.MEMBER)
async def play_again(call: Call, live: LiveTable, bot: seating.BotLevel | None = None) -> Code:
    """A new table for the same people, who keep their tokens. Asking twice gives the same one.

    With `bot`, every bot is of that level.
    """
    table = live.table
    table.require_free_play()
    if not table.is_over:
        raise Conflict("app.error.not_finished")
    if table.rematch and tables.exists(call.app.database, table.rematch):
        return {"code": table.rematch}
    seats = tuple(
        replace(taken_by(seat, players.find(call.app.database, seat.player)), help=seat.help)
        for seat in table.seats
    )
    seated = replace(table, seats=seats)
    again = seating.rematch(seating.against(seated, bot) if bot else seated, call.free_code())
    invitation = live.change(replace(table, rematch=again.code))
    await call.app.database.commit(call.app.tables.addition(again) + invitation)
    return {"code": again.code}


@operation("GET /api/local/tables", Who.LOCAL)
async def list_unfinished_games(call: Call) -> SavedTables:
    """The latest that were made on this machine."""
    return {
        "tables": [
            {
                **snapshots.describe_table(table, ()),
                "moves": moves,
                "updated": updated,
                "players": [seat.player for seat in table.seats if seat.player],
            }
            for table, moves, updated in tables.unfinished_local(call.app.database)
        ]
    }


@table_operation("POST /api/local/tables/{code}/reclaim", Who.LOCAL, creates=True)
async def reclaim_table(call: Call, live: LiveTable) -> Invitation:
    """A new token for a table that was made here, in place of the one that was lost."""
    if not live.table.origin.local:
        raise Forbidden("app.error.not_host")
    token = new_token()
    await live.commit(seating.reclaim(live.table, holder_of(token)))
    return {"code": live.table.code, "token": token}
