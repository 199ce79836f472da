"""The Centim bots that do not search."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tablee.core.events import Event
from tablee.games.centim import choices
from tablee.games.centim.cards import TEN, Cards, without
from tablee.games.centim.moves import Move
from tablee.games.centim.turn import Laying, Opening, begin
from tablee.games.centim.view import View

_SHORT_SUM = 3  # cards that a beginner adds at once
_BID_CHANCE = 0.2


def at_random(view: View, history: Sequence[Event], random: Random) -> Move:
    """Each step at random among those allowed, so it never lists whole turns."""
    opening = random.choice(list(choices.openings(view)))
    laying = random.choice(list(choices.layings(view, opening)))
    bid = random.choice(choices.bids(view, laying))
    discard = random.choice(list(choices.discards(laying, bid)))
    take = random.choice(choices.takes(view, laying, bid, discard))
    return choices.move_of(opening, laying, bid, discard, take)


def yardstick(view: View, history: Sequence[Event], random: Random) -> Move:
    """The highest score, then the most 10s kept; all else is discarded."""
    opening = begin(view)
    laying = max(choices.layings(view, opening), key=lambda way: (way.score, way.hand.count(TEN)))
    return choices.move_of(opening, laying, discard=_all_but_tens(laying))


def beginner(view: View, history: Sequence[Event], random: Random) -> Move:
    """The best short sum, or the shortest long one. It renews its hand, so it is never stuck."""
    opening = begin(view)
    standing, *advances = choices.layings(view, opening)
    longest = max(_SHORT_SUM, min(map(_length, advances), default=0))
    seen = [way for way in advances if _length(way) <= longest]
    laying = max(seen, key=lambda way: way.score, default=standing)
    return _renewing(view, opening, laying, random)


@dataclass(frozen=True, slots=True)
class Learner:
    """It slips as a person does: the longer a sum, the likelier it is to be overlooked.

    It takes the farthest score that it sees, and looks again rather than stand still.
    """

    attention: float  # the chance of seeing a sum, for each card after the first
    tapping: float  # the chance of remembering, this turn, that score cards can be tapped

    def __call__(self, view: View, history: Sequence[Event], random: Random) -> Move:
        opening = begin(view)
        standing, *advances = choices.layings(view, opening)
        taps = random.random() < self.tapping
        seen = [
            way
            for way in advances
            if (taps or not way.tap) and random.random() < self.attention ** (_length(way) - 1)
        ]
        plainest = min(advances, key=_length, default=standing)
        laying = max(seen, key=lambda way: (way.score, way.hand.count(TEN)), default=plainest)
        return _renewing(view, opening, laying, random)


def _renewing(view: View, opening: Opening, laying: Laying, random: Random) -> Move:
    discard = _all_but_tens(laying)
    if discard and view.players > 1 and random.random() < _BID_CHANCE:
        return choices.move_of(opening, laying, bid=discard[-1], discard=discard[:-1])
    return choices.move_of(opening, laying, discard=discard)


def _length(laying: Laying) -> int:
    return len(laying.add) + len(laying.tap)


def _all_but_tens(laying: Laying) -> Cards:
    return () if laying.wins else without(laying.hand, (TEN, TEN))
