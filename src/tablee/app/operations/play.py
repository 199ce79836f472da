"""Playing: moves, drafts, pauses and undo."""

import json
from itertools import chain
from typing import Annotated, Any, TypedDict

from tablee.app.application import Call
from tablee.app.codes import holder_of
from tablee.app.declaring import Who, table_operation
from tablee.app.games import at_table
from tablee.app.games.table_game import Draft
from tablee.app.learners import count_sum
from tablee.app.shapes import (
    LegalMoves,
    MoveNumber,
    MoveText,
    OfGame,
    SeatNumber,
    Total,
    Version,
    Versioned,
    View,
    Within,
)
from tablee.app.store import tables
from tablee.app.tables import playing
from tablee.app.tables.live import LiveTable
from tablee.app.tables.table import Help
from tablee.coach.sums import Slip, find_slip
from tablee.core.errors import IllegalMove, MalformedMove
from tablee.core.match import MAX_MOVE_LENGTH

_LATELY = 50  # moves


class Sight(Versioned):
    view: View


class Counted(TypedDict):
    right: bool
    slip: Slip | None


class Waiting(TypedDict):
    waiting: tuple[int, ...]


@table_operation("POST /api/tables/{code}/moves", Who.SEAT)
async def play_move(
    call: Call,
    live: LiveTable,
    seat: SeatNumber,
    version: Version,
    move: MoveText,
    request_id: Annotated[str, Within(0, 128)] | int | None = None,
) -> Sight:
    """Answers once the move is on disk. The same `request_id` gets the same answer again."""
    table, request = live.table, None
    played = table.dealt().move_count
    if request_id is not None:
        # With the holder, so that a seat's next player may count from 1 again.
        request = holder_of(json.dumps([call.holder, seat, request_id]))[:20]
        # A request sent again as it was has a stale version. Only then is the whole game searched.
        since = played - _LATELY if version == table.version else 0
        if earlier := tables.answered(call.app.database, table.code, request, since):
            number, version = earlier
            return {"version": version, "view": (await call.rewind(table, number)).view(seat)}
    playing.require_version(table, version)
    table = playing.play(table, seat, move)
    await live.commit(table, request)
    return {"version": table.version, "view": table.dealt().view(seat)}


@table_operation("GET /api/tables/{code}/legal", Who.SEAT)
async def list_legal_moves(call: Call, live: LiveTable, seat: int) -> LegalMoves:
    """Empty unless it is this seat's turn."""
    match = live.table.match
    moves = match.legal_moves() if match and match.to_move == seat else ()
    return LegalMoves(call.app.pacer.paced(moves))


@table_operation("POST /api/tables/{code}/draft", Who.SEAT, locks=False)
async def preview_move(
    call: Call,
    live: LiveTable,
    seat: SeatNumber,
    move: MoveText,
    adds: bool = True,
    total: Total | None = None,
    laid: Annotated[list[int], Within(2, 2)] | None = None,
) -> Annotated[Any, OfGame("draft")]:
    """What a move would do, or why it would be refused. Nothing is played.

    With `adds`, nothing that depends on the sum is answered until `total` is the right one.
    `laid` claims it with two cards instead, tens then units.
    """
    if len(move) > MAX_MOVE_LENGTH:
        raise MalformedMove("common.error.move_too_long", limit=MAX_MOVE_LENGTH)
    table = live.table
    game, view = at_table(table.game), table.dealt().view(seat)
    if laid:
        total = game.total_laid(view, laid)
    answer = game.preview(table.game, view, Draft(move, adds, total, call.language))
    if adds and total is not None and (addition := game.drafted_sum(view, move)):
        await count_sum(call, table, seat, table.move_count + 1, addition, total, table.help)
    return {**answer, "claimed": total} if laid else answer


@table_operation("POST /api/tables/{code}/count", Who.SEAT, locks=False)
async def count_cards(
    call: Call, live: LiveTable, seat: SeatNumber, move: MoveNumber, total: Total
) -> Counted:
    """Whether `total` is what the seat paid for its cards at the settling of move `move`."""
    table, match = live.table, live.table.dealt()
    events = list(chain.from_iterable(match.events(seat, move, move + 1)))
    addition = at_table(table.game).owed_sum(match.view(seat), events)
    if addition is None:
        raise IllegalMove("page_progress.error.nothing_to_count", number=move)
    # A hint for that move was its player's. This sum is helped only by being shown card by card.
    is_shown = table.seats[seat - 1].help == "show"
    help = Help(advised=(move,) if is_shown else ())
    await count_sum(call, table, seat, move, addition, total, help)
    slip = find_slip(addition, total)
    return {"right": slip is None, "slip": slip}


@table_operation("POST /api/tables/{code}/ready", Who.MEMBER)
async def say_ready(
    call: Call, live: LiveTable, seat: SeatNumber | None = None, counted: bool = False
) -> Waiting:
    """One seat, or every seat of this token, has seen the settling or the bids.

    With `counted`, it has only finished counting its cards, and the bots still wait.
    """
    if seat is not None:
        live.table.require_seat(call.holder, seat)
    seats = live.table.seats_of(call.holder) if seat is None else [seat]
    await live.commit((playing.counted if counted else playing.ready)(live.table, seats))
    return {"waiting": live.table.waiting}


@table_operation("POST /api/tables/{code}/skip", Who.HOST)
async def skip_the_wait(call: Call, live: LiveTable) -> None:
    """Lets the bots go on without those who are not ready."""
    await live.commit(playing.ready(live.table, live.table.waiting))


@table_operation("POST /api/tables/{code}/undo", Who.MEMBER)
async def undo_move(call: Call, live: LiveTable, version: Version) -> Versioned:
    """Takes back this token's last decision, if no other person can be cheated by it."""
    playing.require_version(live.table, version)
    moves = playing.undo_point(live.table, call.holder)
    if moves is None:
        raise IllegalMove("app.error.cannot_undo")
    await live.commit(playing.undo(live.table, await call.rewind(live.table, moves)))
    return {"version": live.table.version}
