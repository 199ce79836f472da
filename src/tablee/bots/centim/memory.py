"""What one seat can remember of the hidden cards, read from its events."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.core.events import Event
from tablee.games.centim import events
from tablee.games.centim.cards import (
    MAX_TENS,
    TEN,
    Cards,
    cards_showing,
    full_deck,
    without,
)
from tablee.games.centim.view import View


@dataclass(slots=True)
class Player:
    """What has been seen of one player."""

    score: int = 0
    known: Cards = ()  # seen to enter the hand, and not seen to leave it; one may be the bid
    kept: int = 0  # how many cards were in hand before the last draw
    turns: int = 0
    bids: int = 0
    planner: bool = False  # has once kept more cards than could be 10s

    @property
    def room_for_tens(self) -> int:
        return MAX_TENS - cards_showing(self.score).count(TEN)


class Memory:
    """`pile_within` holds at least the cards of the draw pile. `players` has one item a seat."""

    def __init__(self, view: View, history: Sequence[Event]) -> None:
        self.pile_within = full_deck(view.players)
        self.players = [Player() for _ in view.scores]
        self._hand_size = view.options.hand
        self._drawn_before_shuffle = 0
        self._shuffled = False  # during the current draw
        for event in history:
            self._note_turn(event)
            self._note_draw(event)

    def _note_turn(self, event: Event) -> None:
        match event:
            case events.Started(scores):
                self.players = [Player(score) for score in scores]
            case events.Bartered(seat, rival, given, taken, _, score):
                player = self.players[seat - 1]
                player.known = (*without(player.known, (given,)), taken)
                self.players[rival - 1].score = score
            case events.Advanced(seat=seat, score=score, added=added, from_hand=from_hand):
                self._begin_turn(seat, score)
                self._see_leave(seat, added + from_hand)
            case events.Stood(seat, score):
                self._begin_turn(seat, score)
            case events.BidPlaced(seat):
                self.players[seat - 1].bids += 1
            case events.Discarded(seat, cards):
                self._see_leave(seat, cards)
            case events.DiscardsAdded(seat=seat, score=score):
                self.players[seat - 1].score = score
            case events.Salvaged(seat, card):
                self.players[seat - 1].known += (card,)
            case events.BidsShown(bids):
                for seat, bid in enumerate(bids, 1):
                    self._see_leave(seat, (bid,) if bid else ())

    def _note_draw(self, event: Event) -> None:
        match event:
            case events.Reshuffled(_, drawn, cards):
                self.pile_within, self._drawn_before_shuffle, self._shuffled = cards, drawn, True
            case events.Drew(seat, count):
                player = self.players[seat - 1]
                player.kept = self._hand_size - count
                player.planner |= player.kept > player.room_for_tens
            case events.OwnDraw(_, cards):
                self.pile_within = without(self.pile_within, cards[self._drawn_before_shuffle :])
            case events.TensReturned(seat, count):
                player = self.players[seat - 1]
                player.known += (TEN,) * (player.room_for_tens - player.known.count(TEN))
                if self._shuffled:  # they may have been set aside before it
                    self.pile_within += (TEN,) * count

    def _begin_turn(self, seat: int, score: int) -> None:
        player = self.players[seat - 1]
        player.score, player.kept = score, self._hand_size
        player.turns += 1
        self._drawn_before_shuffle, self._shuffled = 0, False

    def _see_leave(self, seat: int, cards: Cards) -> None:
        player = self.players[seat - 1]
        player.known = without(player.known, cards)
