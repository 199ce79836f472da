"""Shuffles and bids that would have shown one seat the very same game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from tablee.core.events import Event
from tablee.games.centim import events
from tablee.games.centim.cards import MAX_TENS, TEN, cards_showing, full_deck, merged, without
from tablee.games.centim.moves import Move
from tablee.games.centim.view import View
from tablee.lab.research.sampling import Unknowns
from tablee.lab.research.steps import Seen


@dataclass(slots=True)
class _Holding:
    """A seat's hand is its `lots`, plus what it was seen to gain, less what it was seen to lose."""

    score: int
    lots: list[int] = field(default_factory=list)
    change: Counter[int] = field(default_factory=Counter)
    bid: int | None = None

    def cards(self, dealt: Sequence[Sequence[int]]) -> list[int]:
        held = Counter(card for lot in self.lots for card in dealt[lot])
        held.update(self.change)
        return sorted(held.elements())


class _Reader:
    """Turns a seat's history into bounds on each lot that left the pile."""

    def __init__(self, view: View) -> None:
        scores = view.options.start or (0,) * view.players
        self.unknowns = Unknowns()
        self.holdings = {seat: _Holding(score) for seat, score in enumerate(scores, 1)}
        self.own_lots: dict[int, list[int]] = {}
        self.ending_plain: set[int] = set()  # lots whose last card cannot be a 10
        self.bidders: dict[int, _Holding] = {}  # by move: the hand that hides a bid
        self._unseen = self._on_top = 0
        self._goal = view.options.goal
        self._discard = Counter[int]()
        self._shuffle(without(full_deck(view.players), merged(*map(cards_showing, scores))))

    def deal(self, seen: Sequence[Event]) -> None:
        for seat in self.holdings:
            self._draw(seat, [event for event in seen if getattr(event, "seat", None) == seat])

    def turn(self, number: int, seen: Sequence[Event], bid: int | None) -> None:
        """`bid` is `None` if there was none, or if it is still face down."""
        seat = _mover(seen)
        holding = self.holdings[seat]
        holding.bid = None
        for event in seen:
            match event:
                case events.Bartered():
                    self._lose(holding, [event.given])
                    holding.change[event.taken] += 1
                    self.holdings[event.rival].score = event.rival_score
                case events.Advanced():
                    self._lose(holding, event.added + event.from_hand)
                    holding.score = event.score
                    self._discard.update(event.spent)
                    self._discard.subtract(event.borrowed)
                case events.Discarded():
                    self._lose(holding, event.cards)
                    self._discard.update(event.cards)
                case events.BidPlaced() if bid:
                    self._lose(holding, [bid])
                    holding.bid = bid
                case events.Salvaged():
                    self._note_bidder(number, holding, seen, bid)
                    holding.change[event.card] += 1
                    self._discard[event.card] -= 1
                case events.DiscardsAdded():
                    self._rise(holding, event)
                case _:
                    continue
            self._limit_tens(holding)
        self._note_bidder(number, holding, seen, bid)
        self._draw(seat, seen)
        if shown := _find(seen, events.BidsShown):
            self._discard.update(filter(None, shown.bids))

    def close(self) -> None:
        self.unknowns.add_lot(self._unseen)

    def _note_bidder(
        self, number: int, holding: _Holding, seen: Sequence[Event], bid: int | None
    ) -> None:
        if not bid and _find(seen, events.BidPlaced):
            before_draw = replace(holding, lots=holding.lots.copy(), change=holding.change.copy())
            self.bidders.setdefault(number, before_draw)

    def _rise(self, holding: _Holding, rise: events.DiscardsAdded) -> None:
        """A higher score that could be shown, and was not, would have brought a third 10."""
        at_hand = merged(cards_showing(rise.before), tuple(self._discard.elements()))
        passed_over = range(rise.score + 1, min(rise.before + rise.count + 1, self._goal))
        if any(not without(cards_showing(score), at_hand) for score in passed_over):
            self._limit_tens(replace(holding, score=0), full=True)
        holding.score = rise.score
        self._discard.update(rise.spent)
        self._discard.subtract(rise.from_pile)

    def _shuffle(self, cards: Sequence[int]) -> None:
        self.unknowns.pools.append(list(cards))
        self._unseen, self._on_top = len(cards), 0

    def _lose(self, holding: _Holding, cards: Sequence[int]) -> None:
        holding.change.subtract(cards)
        for card in set(cards):
            self.unknowns.require(holding.lots, card, least=-holding.change[card])

    def _limit_tens(self, holding: _Holding, full: bool = False) -> None:
        shown = cards_showing(holding.score).count(TEN) + (holding.bid == TEN)
        room = MAX_TENS - shown - holding.change[TEN]
        self.unknowns.require(holding.lots, TEN, room if full else 0, room)

    def _draw(self, seat: int, seen: Sequence[Event]) -> None:
        if not (drew := _find(seen, events.Drew)):
            return
        own, returned = _find(seen, events.OwnDraw), _find(seen, events.TensReturned)
        cards = own.cards if own else None
        set_aside = returned.count if returned else 0
        early = early_aside = 0
        if reshuffle := _find(seen, events.Reshuffled):
            early = reshuffle.drawn
            early_aside = self._unseen + self._on_top - early
            self._take(seat, early, early_aside, cards and cards[:early])
            self._shuffle(reshuffle.cards)
            self._discard.clear()
        late_aside = set_aside - early_aside
        lot = self._take(seat, drew.count - early, late_aside, cards and cards[early:])
        if late_aside:
            self.ending_plain.add(lot)
            self.unknowns.require([lot], TEN, most=self.unknowns.lots[lot].size - 1)
        self._on_top += set_aside

    def _take(self, seat: int, kept: int, set_aside: int, known: Sequence[int] | None) -> int:
        """Cards from one shuffle. The 10s that were put back on top are in an earlier lot."""
        holding = self.holdings[seat]
        from_top = min(self._on_top, kept + set_aside)
        lot = self.unknowns.add_lot(kept + set_aside - from_top)
        self._on_top -= from_top
        self._unseen -= self.unknowns.lots[lot].size
        holding.lots.append(lot)
        holding.change[TEN] += from_top - set_aside
        self.unknowns.require([lot], TEN, least=set_aside - from_top)
        self._limit_tens(holding, full=set_aside > 0)
        if known is not None:
            order = without([*known[:-1], *[TEN] * set_aside, *known[-1:]], [TEN] * from_top)
            self.own_lots[lot] = list(order)
            for card, copies in Counter(order).items():
                self.unknowns.require([lot], card, copies, copies)
        return lot


def imagine(
    view: View, seen: Seen, moves: Sequence[Move], random: Random
) -> tuple[list[list[int]], list[Move]]:
    reader, bids = _Reader(view), _known_bids(seen[1:])
    reader.deal(seen[0])
    for number, turn in enumerate(seen[1:]):
        reader.turn(number, turn, bids[number])
    reader.close()

    dealt = reader.unknowns.deal(random)
    shuffles: list[list[int]] = [[] for _ in reader.unknowns.pools]
    for lot, cards in enumerate(dealt):
        if lot in reader.ending_plain:
            cards.sort(reverse=True)
        shuffles[reader.unknowns.lots[lot].pool] += reader.own_lots.get(lot, cards)
    for number, holding in reader.bidders.items():
        bids[number] = random.choice(holding.cards(dealt))
    return shuffles, [replace(move, bid=bid) for move, bid in zip(moves, bids, strict=True)]


def _known_bids(turns: Seen) -> list[int | None]:
    bids: list[int | None] = []
    latest: dict[int, int] = {}
    for number, seen in enumerate(turns):
        own, shown = _find(seen, events.OwnBid), _find(seen, events.BidsShown)
        bids.append(own.card if own else None)
        latest[_mover(seen)] = number
        for seat, bid in enumerate(shown.bids if shown else (), 1):
            bids[latest[seat]] = bid
    return bids


def _mover(seen: Sequence[Event]) -> int:
    return next(event.seat for event in seen if isinstance(event, events.Advanced | events.Stood))


def _find(seen: Sequence[Event], kind: type[Event]) -> Any:
    return next((event for event in seen if isinstance(event, kind)), None)
