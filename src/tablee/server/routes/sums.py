"""Help with a sum. It needs no table, so puzzles and lessons use it too."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import Field

from tablee.coach import sums
from tablee.core.plain import to_plain
from tablee.games.nain_jaune.cards import DECK, STAKES
from tablee.server import schemas

router = APIRouter(prefix="/api/sums", tags=["coach"])

Value = Annotated[int, Field(ge=1, le=10)]
Amount = Annotated[int, Field(ge=0, le=9999)]
Card = Annotated[str, Field(pattern=f"^({'|'.join(DECK)})$")]
Box = Annotated[str, Field(pattern=f"^({'|'.join(STAKES)})$")]


class Question(schemas.Body):
    """`total` is the player's try. Only with `worked` does the answer hold the right one."""

    total: Amount | None = None
    worked: bool = False


class TurnSum(Question):
    score: Annotated[int, Field(ge=0, le=99)]
    add: Annotated[list[Value], Field(max_length=6, default_factory=list)]
    tap: Annotated[list[Value], Field(max_length=2, default_factory=list)]


class HandSum(Question):
    cards: Annotated[list[Card], Field(min_length=1, max_length=22)]
    boxes: dict[Box, Amount] = Field(default_factory=dict)
    leftovers: Literal["value", "count"] = "value"


@router.post("/centim")
async def help_with_a_turn(body: TurnSum) -> dict[str, Any]:
    return _help(sums.turn_sum(body.score, body.add, body.tap), body)


@router.post("/nain-jaune")
async def help_with_a_hand(body: HandSum) -> dict[str, Any]:
    return _help(sums.hand_sum(body.cards, body.boxes, body.leftovers), body)


def _help(addition: sums.Sum, question: Question) -> dict[str, Any]:
    slip = None if question.total is None else sums.find_slip(addition, question.total)
    return {
        "kind": addition.kind,
        "right": None if question.total is None else slip is None,
        "slip": to_plain(slip),
        "working": to_plain(sums.work_out(addition)) if question.worked else None,
    }
