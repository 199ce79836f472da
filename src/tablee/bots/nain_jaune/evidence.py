"""What the play so far says about the hidden cards, and about the people who hold them.

A « sans » is proof, unless a player may hold back. The rest are hints, and each is trusted as far
as that player has kept to the habit in the deals already shown.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tablee.core.events import Event
from tablee.games.nain_jaune.cards import BOARD, DECK, RANKS, rank_of
from tablee.games.nain_jaune.events import DealBegan, Laid, SaidSans, WentOut
from tablee.games.nain_jaune.view import View

Odds = list[float]  # for each card of the deck, how well it fits a hand: from 0 to 1

_BOARD_CARD_KEPT = 0.05  # almost nobody lays a plain card while holding that rank's board card
_HABIT_WEIGHT = 3  # a player is taken to be like the table until seen this many times
_CHOOSER_LEADS_HIGH = 0.5  # how often a player who thinks leads above their lowest rank


@dataclass(slots=True)
class Habit:
    """How often each seat did something, out of the times that it could have."""

    guess: float  # the rate to expect of strangers
    chances: Counter[int] = field(default_factory=Counter)
    times: Counter[int] = field(default_factory=Counter)

    def note(self, seat: int, did: bool) -> None:
        self.chances[seat] += 1
        self.times[seat] += did

    def rate(self, seat: int) -> float:
        usual = (self.times.total() + 2 * self.guess) / (self.chances.total() + 2)
        return (self.times[seat] + _HABIT_WEIGHT * usual) / (self.chances[seat] + _HABIT_WEIGHT)


@dataclass(slots=True)
class Habits:
    leads_high: Habit = field(default_factory=lambda: Habit(0.25))
    holds_back: Habit = field(default_factory=lambda: Habit(0.15))

    def skill(self, seat: int) -> float:
        """From 0, who always leads the lowest rank, to 1, who chooses every lead."""
        return min(self.leads_high.rate(seat) / _CHOOSER_LEADS_HIGH, 1.0)


def habits_of(history: Sequence[Event], observer: int | None) -> Habits:
    """Those of the observer's rivals. A settling shows every hand, and so every choice made."""
    habits = Habits()
    for end, event in enumerate(history):
        if isinstance(event, WentOut):
            hands = [{rank_of(card) for card in hand} for hand in event.hands]
            for move in _moves_back(history, end):
                if move.seat != observer:
                    _note(move, hands[move.seat - 1], habits)
    return habits


def odds_from_sans(view: View, habits: Habits) -> list[Odds]:
    """For each seat."""
    odds = []
    for seat, said in enumerate(view.said_sans, 1):
        doubt = habits.holds_back.rate(seat) if view.options.hold_back else 0.0
        odds.append([doubt if rank_of(card) in said else 1.0 for card in DECK])
    return odds


def odds_from_play(view: View, history: Sequence[Event], habits: Habits) -> list[Odds]:
    """For each seat: its « sans », its leads, and the cards that it chose to lay."""
    odds = odds_from_sans(view, habits)
    highest_leads = [0] * view.players
    plain_cards: Counter[tuple[int, str]] = Counter()
    for move in _moves_back(history, len(history)):
        if isinstance(move, Laid):
            rank = rank_of(move.card)
            plain_cards[move.seat, rank] += move.card not in BOARD
            if move.leads:
                highest_leads[move.seat - 1] = max(highest_leads[move.seat - 1], RANKS.index(rank))
    for seat, row in enumerate(odds, 1):
        below_lead, leads_high = RANKS[: highest_leads[seat - 1]], habits.leads_high.rate(seat)
        for place, card in enumerate(DECK):
            if rank_of(card) in below_lead:
                row[place] *= leads_high
            if laid := plain_cards[seat, rank_of(card)]:
                # With this card in hand too, the one that was laid would have been less likely.
                row[place] *= _BOARD_CARD_KEPT if card in BOARD else 1 / (1 + laid)
    return odds


def _moves_back(history: Sequence[Event], end: int) -> Iterator[Laid | SaidSans]:
    """The moves of the deal in progress at `end`, latest first."""
    for place in range(end - 1, -1, -1):
        event = history[place]
        if isinstance(event, DealBegan):
            return
        if isinstance(event, Laid | SaidSans):
            yield event


def _note(move: Laid | SaidSans, ranks: set[str], habits: Habits) -> None:
    """`ranks` are those that the mover held after the move, and become those held before it."""
    if isinstance(move, SaidSans):
        if move.rank in ranks:
            habits.holds_back.note(move.seat, True)
        return
    rank = rank_of(move.card)
    ranks.add(rank)
    if not move.leads:
        habits.holds_back.note(move.seat, False)
    elif len(ranks) > 1:
        habits.leads_high.note(move.seat, rank != min(ranks, key=RANKS.index))
