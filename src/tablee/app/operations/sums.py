"""Help with a sum. It needs no table, so puzzles and lessons use it too.

`total` is the player's try. Only with `worked` does the answer hold the right one.
"""

from typing import Annotated, Literal, TypedDict

from tablee.app.application import Call
from tablee.app.declaring import Who, operation
from tablee.app.shapes import OneOf, Total, Within
from tablee.coach import sums
from tablee.games.centim.cards import LARGEST_HAND
from tablee.games.nain_jaune.cards import BOARD, DECK

Value = Annotated[int, Within(1, 10)]
Card = Annotated[str, OneOf(DECK)]
Box = Annotated[str, OneOf(tuple(BOARD))]


class SumHelp(TypedDict):
    kind: str
    terms: list[int]
    right: bool | None
    slip: sums.Slip | None
    working: sums.Working | None


@operation("POST /api/sums/centim", Who.ANYONE)
async def help_with_a_turn(
    call: Call,
    score: Annotated[int, Within(0, 99)],
    add: Annotated[list[Value], Within(0, LARGEST_HAND)] | None = None,
    tap: Annotated[list[Value], Within(0, 2)] | None = None,
    total: Total | None = None,
    worked: bool = False,
) -> SumHelp:
    return _help(sums.turn_sum(score, add or (), tap or ()), total, worked)


@operation("POST /api/sums/nain-jaune", Who.ANYONE)
async def help_with_a_hand(
    call: Call,
    cards: Annotated[list[Card], Within(1, 22)],
    boxes: dict[Box, Total] | None = None,
    leftovers: Literal["value", "count"] = "value",
    total: Total | None = None,
    worked: bool = False,
) -> SumHelp:
    return _help(sums.hand_sum(cards, boxes, leftovers), total, worked)


def _help(addition: sums.Sum, total: int | None, worked: bool) -> SumHelp:
    slip = None if total is None else sums.find_slip(addition, total)
    return {
        "kind": addition.kind,
        "terms": [term.value for term in addition.terms],
        "right": None if total is None else slip is None,
        "slip": slip,
        "working": sums.work_out(addition) if worked else None,
    }
