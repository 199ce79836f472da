"""The review of a finished game, and trying one of its positions again."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from tablee.coach.hints import can_search
from tablee.coach.review import review
from tablee.core.errors import IllegalMove
from tablee.core.match import AnyMatch, Match
from tablee.core.plain import to_plain
from tablee.core.record import MAX_MOVES, Record
from tablee.games import GAMES
from tablee.server import schemas
from tablee.server.codes import holder_of, new_token
from tablee.server.errors import Conflict
from tablee.server.routes.visit import Visitor
from tablee.server.table import Seat, Table

router = APIRouter(prefix="/api/tables/{code}", tags=["coach"])


class Retry(schemas.Body):
    seat: schemas.SeatNumber
    move: Annotated[int, Field(ge=1, le=MAX_MOVES)]


@router.get("/review")
async def review_game(code: str, seat: int, visit: Visitor) -> dict[str, Any]:
    """The coach's verdict on each move of `seat`. The first one may wait for a compilation."""
    table = (await visit.room(code)).table
    match = _finished(table, visit.holder, seat)
    visit.spend_heavy_work()
    return await visit.hall.workshop.run(_review, match.record(), seat)


@router.post("/retry", status_code=201)
async def try_again(code: str, body: Retry, visit: Visitor) -> schemas.Invitation:
    """A new table just before `move`, for `seat` alone: bots take the other people's seats."""
    table = (await visit.room(code)).table
    match = _finished(table, visit.holder, body.seat)
    table.require_free_play()
    if body.move > match.move_count or match.played(body.move)[0] != body.seat:
        raise IllegalMove("page_review.error.not_your_move", number=body.move)
    visit.hall.rates.new_tables.spend(visit.address)
    token = new_token()
    earlier = await visit.rewind(table, body.move - 1)
    again = _practice(table, body.seat, holder_of(token), earlier)
    again = replace(again, code=visit.hall.free_code(visit.is_local), local=visit.is_local)
    await visit.hall.add(again)
    return schemas.Invitation(code=again.code, token=token)


def _finished(table: Table, holder: str | None, seat: int) -> AnyMatch:
    table.require_seat(holder, seat)
    if not table.is_over:
        raise Conflict("server.error.not_finished")
    return table.dealt()


def _review(record: Record, seat: int) -> dict[str, Any]:
    """With the player's view before each move that the review speaks of."""
    match = Match.replay(GAMES[record.game], record)
    report = review(match, [seat])
    (own,) = report.seats
    moments = [*own.key_moves, *filter(None, [own.best_move])]
    views = {str(m.number): match.rewound(m.number - 1).view(seat) for m in moments}
    return {**to_plain(report), "views": to_plain(views)}


def _practice(table: Table, seat: int, holder: str, match: AnyMatch) -> Table:
    stand_in = "normal" if can_search(table.game) else "easy"
    seats = tuple(
        replace(old, holder=holder) if number == seat else Seat(old.name, old.bot or stand_in)
        for number, old in enumerate(table.seats, 1)
    )
    return Table(
        code="",
        game_name=table.game_name,
        rules=table.rules,
        seats=seats,
        owner=holder,
        host=holder,
        seed=table.seed,
        deal=table.deal,
        pauses=True,
        version=1,
        sole_holder=holder,
        assisted=True,
        match=match,
    )
