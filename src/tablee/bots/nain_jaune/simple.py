"""The Nain Jaune bots that do not search."""

from collections.abc import Sequence
from random import Random

from tablee.core.events import Event
from tablee.games.nain_jaune.cards import BOARD, Cards, rank_of
from tablee.games.nain_jaune.moves import SANS, Move, legal_moves, playable
from tablee.games.nain_jaune.view import View

_FORGET_CHANCE = 0.15
_WHIM_CHANCE = 0.3  # of leading any rank, and not the lowest


def at_random(view: View, history: Sequence[Event], random: Random) -> Move:
    return random.choice(list(legal_moves(view)))


def yardstick(view: View, history: Sequence[Event], random: Random) -> Move:
    """The lowest rank, the board card within it, always announced."""
    cards = playable(view)
    if not cards:
        return SANS
    card = _best_of_rank(cards, rank_of(cards[0]))
    return Move(card, announced=card in BOARD)


def beginner(view: View, history: Sequence[Event], random: Random) -> Move:
    """Mostly leads low, and now and then forgets to say « qui prend ! »."""
    cards = playable(view)
    if not cards:
        return SANS
    noticed = random.choice(cards) if random.random() < _WHIM_CHANCE else cards[0]
    card = _best_of_rank(cards, rank_of(noticed))
    return Move(card, announced=card in BOARD and random.random() >= _FORGET_CHANCE)


def _best_of_rank(cards: Cards, rank: str) -> str:
    return max((card for card in cards if rank_of(card) == rank), key=lambda card: card in BOARD)
