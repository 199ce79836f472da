"""What can happen in Centim, in the order of a turn."""

from dataclasses import dataclass

from tablee.core.events import PublicEvent, SecretEvent
from tablee.games.centim.cards import Cards


@dataclass(frozen=True, slots=True)
class Started(PublicEvent):
    scores: tuple[int, ...]
    first: int


@dataclass(frozen=True, slots=True)
class Bartered(PublicEvent):
    seat: int
    rival: int
    given: int
    taken: int
    rival_before: int
    rival_score: int


@dataclass(frozen=True, slots=True)
class Advanced(PublicEvent):
    """`terms` add up to `score`. The cards `laid` were `reused`, `borrowed` or `from_hand`."""

    seat: int
    before: int
    score: int
    terms: tuple[int, ...]
    added: Cards
    tapped: Cards
    laid: Cards
    reused: Cards
    borrowed: Cards
    from_hand: Cards
    spent: Cards


@dataclass(frozen=True, slots=True)
class Stood(PublicEvent):
    """The player added nothing."""

    seat: int
    score: int


@dataclass(frozen=True, slots=True)
class BidPlaced(PublicEvent):
    seat: int


@dataclass(frozen=True, slots=True)
class OwnBid(SecretEvent):
    card: int


@dataclass(frozen=True, slots=True)
class Discarded(PublicEvent):
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Salvaged(PublicEvent):
    seat: int
    card: int


@dataclass(frozen=True, slots=True)
class DiscardsAdded(PublicEvent):
    """Under `discard_adds`, `count` cards took the score from `before` to `score`.

    That is fewer points, or none, where the cards cannot show more. Of the cards `laid`, some came
    `from_pile`, which got those `spent`.
    """

    seat: int
    count: int
    before: int
    score: int
    laid: Cards
    from_pile: Cards
    spent: Cards


@dataclass(frozen=True, slots=True)
class Reshuffled(PublicEvent):
    """The discard pile, `cards` ascending, became the draw pile once `seat` had `drawn` some."""

    seat: int
    drawn: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Drew(PublicEvent):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class OwnDraw(SecretEvent):
    cards: Cards


@dataclass(frozen=True, slots=True)
class TensReturned(PublicEvent):
    """`seat` already had two 10s, so `count` more went back on top of the pile (C10)."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class BidsShown(PublicEvent):
    """The token went from `holder` to `first`, or stayed if they are the same seat."""

    bids: tuple[int | None, ...]
    holder: int
    first: int


@dataclass(frozen=True, slots=True)
class RoundBegan(PublicEvent):
    round: int
    first: int


@dataclass(frozen=True, slots=True)
class Won(PublicEvent):
    seat: int
    round: int
    score: int
