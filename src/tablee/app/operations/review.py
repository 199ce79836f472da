"""The review of a finished game, and trying one of its positions again."""

from dataclasses import dataclass, replace

from tablee.app.application import Call
from tablee.app.codes import holder_of, new_token
from tablee.app.declaring import Who, table_operation
from tablee.app.errors import Conflict
from tablee.app.shapes import Invitation, MoveNumber, SeatNumber, View
from tablee.app.tables import seating
from tablee.app.tables.live import LiveTable
from tablee.app.tables.table import Origin, Seat, Table
from tablee.bots import level_or_random
from tablee.coach.hints import can_search
from tablee.coach.review import Review, review
from tablee.core.errors import IllegalMove
from tablee.core.match import AnyMatch, Match
from tablee.core.plain import fields_of
from tablee.core.record import Record
from tablee.games import GAMES


@dataclass(frozen=True, slots=True)
class OwnReview(Review):
    views: dict[str, View]  # the player's, before each move that the review speaks of


@table_operation("GET /api/tables/{code}/review", Who.SEAT)
async def review_game(call: Call, live: LiveTable, seat: int) -> OwnReview:
    """The coach's verdict on each move of `seat`. The first one may wait for a compilation."""
    table, match = live.table, _finished(live.table)

    async def compute() -> OwnReview:
        call.allowance.spend("heavy_work")
        return await call.app.edition.compute(
            "review", _review, match.record(), seat, table.help.advised
        )

    return await call.app.results.run((table.code, table.origin.seed, table.version, seat), compute)


@table_operation("POST /api/tables/{code}/retry", Who.SEAT, status=201, creates=True, locks=False)
async def try_again(call: Call, live: LiveTable, seat: SeatNumber, move: MoveNumber) -> Invitation:
    """A new table just before `move`, for `seat` alone: bots take the other people's seats."""
    table, match = live.table, _finished(live.table)
    table.require_free_play()
    if move > match.move_count or match.played(move)[0] != seat:
        raise IllegalMove("page_review.error.not_your_move", number=move)
    code, token = call.free_code(), new_token()
    holder = holder_of(token)
    level = level_or_random(table.game, "normal" if can_search(table.game) else "easy")
    seats = [
        replace(old, holder=holder) if number == seat else Seat(old.name, old.bot or level)
        for number, old in enumerate(table.seats, 1)
    ]
    origin = Origin(table.origin.seed, table.origin.deal, call.is_local).named(table.origin.variant)
    earlier = await call.rewind(table, move - 1)
    await call.app.tables.add(seating.resumed(code, earlier, seats, holder, origin))
    return {"code": code, "token": token}


def _finished(table: Table) -> AnyMatch:
    if not table.is_over:
        raise Conflict("app.error.not_finished")
    return table.dealt()


def _review(record: Record, seat: int, advised: tuple[int, ...]) -> OwnReview:
    match = Match.replay(GAMES[record.game], record)
    report = review(match, [seat], advised)
    (own,) = report.seats
    moments = [*own.key_moves, *filter(None, [own.best_move])]
    views = {str(m.number): match.rewound(m.number - 1).view(seat) for m in moments}
    return OwnReview(**fields_of(report), views=views)
