"""The Nain Jaune bots that do not search."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tablee.core.events import Event
from tablee.games.nain_jaune.cards import BOARD, Cards, rank_of
from tablee.games.nain_jaune.moves import SANS, Move, legal_moves, playable
from tablee.games.nain_jaune.view import View


def at_random(view: View, history: Sequence[Event], random: Random) -> Move:
    return random.choice(list(legal_moves(view)))


def yardstick(view: View, history: Sequence[Event], random: Random) -> Move:
    """The lowest rank, the board card within it, always announced."""
    cards = playable(view)
    if not cards:
        return SANS
    card = _best_of_rank(cards, rank_of(cards[0]))
    return Move(card, announced=card in BOARD)


@dataclass(frozen=True, slots=True)
class Learner:
    """It leads low, but for its whims, and may forget to say « qui prend ! »."""

    whims: float  # the chance of leading any rank
    forgets: float

    def __call__(self, view: View, history: Sequence[Event], random: Random) -> Move:
        cards = playable(view)
        if not cards:
            return SANS
        noticed = random.choice(cards) if random.random() < self.whims else cards[0]
        card = _best_of_rank(cards, rank_of(noticed))
        return Move(card, announced=card in BOARD and random.random() >= self.forgets)


beginner = Learner(whims=0.3, forgets=0.15)


def _best_of_rank(cards: Cards, rank: str) -> str:
    return max((card for card in cards if rank_of(card) == rank), key=lambda card: card in BOARD)
