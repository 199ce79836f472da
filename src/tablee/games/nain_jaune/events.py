"""What can happen in Nain Jaune, in the order of a deal."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tablee.core.events import PublicEvent, SecretEvent
from tablee.games.nain_jaune.cards import Cards


@dataclass(frozen=True, slots=True)
class DealBegan(PublicEvent):
    """Each player has put `stakes` on the board; `chips` and `board` are as that leaves them."""

    deal: int
    opener: int
    hand_size: int
    need: str | None
    stakes: Mapping[str, int]
    chips: tuple[int, ...]
    board: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class OwnHand(SecretEvent):
    cards: Cards


@dataclass(frozen=True, slots=True)
class Laid(PublicEvent):
    """`leads` if the card begins a new run."""

    seat: int
    card: str
    leads: bool


@dataclass(frozen=True, slots=True)
class BoxTaken(PublicEvent):
    seat: int
    card: str
    amount: int


@dataclass(frozen=True, slots=True)
class BoxForgotten(PublicEvent):
    seat: int
    card: str
    amount: int


@dataclass(frozen=True, slots=True)
class SaidSans(PublicEvent):
    """The same whether it was forced or chosen."""

    seat: int
    rank: str


@dataclass(frozen=True, slots=True)
class FreeLead(PublicEvent):
    seat: int
    reason: Literal["king", "dead_end", "no_ace"]


@dataclass(frozen=True, slots=True)
class RankSkipped(PublicEvent):
    seat: int
    rank: str
    need: str


@dataclass(frozen=True, slots=True)
class WentOut(PublicEvent):
    """The deal is over, and every hand is shown."""

    seat: int
    hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class BoxPaid(PublicEvent):
    seat: int
    card: str
    owed: int
    paid: int


@dataclass(frozen=True, slots=True)
class WinnerPaid(PublicEvent):
    """`terms`, one for each of `cards`, add up to `owed`."""

    seat: int
    winner: int
    cards: Cards
    terms: tuple[int, ...]
    owed: int
    paid: int


@dataclass(frozen=True, slots=True)
class GrandOpera(PublicEvent):
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class DealSettled(PublicEvent):
    """Purses and boxes before the next stakes."""

    deal: int
    winner: int
    chips: tuple[int, ...]
    board: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class GameEnded(PublicEvent):
    """With nobody `ruined`, the last deal was played."""

    winners: tuple[int, ...]
    ruined: tuple[int, ...]
    chips: tuple[int, ...]
