"""The bodies of requests and answers, as /openapi.json describes them."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from tablee.core.record import MAX_MOVES
from tablee.games import GAMES
from tablee.server.table import Seat

SeatNumber = Annotated[int, Field(ge=0, le=99, examples=[1])]
Version = Annotated[int, Field(ge=-1, le=2**53)]
Name = Annotated[str, Field(examples=["Léa"])]
MAX_DEAL = 999_999_999


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class SeatWish(Body):
    """A name for the host's own screen, a bot's level, or neither for an open seat."""

    name: Name | None = None
    bot: Annotated[str, Field(examples=["easy"])] | None = None
    adds: bool = True

    def as_seat(self) -> Seat:
        return Seat(name=self.name, bot=self.bot, adds=self.adds)


class NewTable(Body):
    game: str = Field(examples=list(GAMES))
    rules: dict[str, Any] | None = None
    seats: list[SeatWish]
    lobby: bool = False
    pauses: bool = False
    hints: bool = True
    deal: Annotated[int, Field(ge=1, le=MAX_DEAL)] | None = None


class Guest(Body):
    name: Name


class NewMove(Body):
    seat: SeatNumber
    version: Version
    move: str = Field(examples=["pass"])
    request_id: Annotated[str, Field(max_length=128)] | int | None = None


class DraftMove(Body):
    """With `adds`, nothing that depends on the sum is answered until `total` is the right one."""

    seat: SeatNumber
    move: str = Field(examples=["pass"])
    adds: bool = True
    total: Annotated[int, Field(ge=0, le=9999)] | None = None


class Count(Body):
    seat: SeatNumber
    move: Annotated[int, Field(ge=1, le=MAX_MOVES)]
    total: Annotated[int, Field(ge=0, le=9999)]


class Ready(Body):
    seat: SeatNumber | None = None


class Undo(Body):
    version: Version


class Order(Body):
    order: list[SeatNumber]


class Adding(Body):
    adds: bool


class Invitation(BaseModel):
    code: str
    token: str


class Seated(BaseModel):
    seat: int
    token: str


class Code(BaseModel):
    code: str


class View(BaseModel):
    """All that one seat, or a spectator, may see. The other keys depend on the game."""

    model_config = ConfigDict(extra="allow")
    to_move: int | None
    winners: list[int]
    hand: list[int | str]


class Sight(BaseModel):
    version: int
    view: View


class TableSight(Sight):
    table: dict[str, Any]
    you: dict[str, Any]


class Legal(BaseModel):
    legal: list[str]


class Error(BaseModel):
    move: int | None
    code: str
    clause: str | None
    message: str


class Refused(BaseModel):
    error: Error


REFUSALS = {
    401: "No token, or one that this table does not know",
    403: "Not your seat, or not yours to do",
    404: "No such table",
    409: "The table has changed: a stale version, or no open seat",
    413: "Too large",
    422: "Illegal or malformed",
    429: "Too many",
    503: "The store refused, and nothing changed",
}
