"""Centim's cards. A card is its value: colour is decoration, and no rule looks at it (C1)."""

from collections.abc import Iterable, Iterator
from itertools import product

Cards = tuple[int, ...]

VALUES = range(1, 11)
TEN = 10
HIGHEST_SCORE = 100  # that two cards can show
USUAL_GOAL, USUAL_HAND = 100, 6  # a game reads its own from `options`
LARGEST_HAND = 8
MAX_TENS = 2


def full_deck(players: int) -> Cards:
    return tuple(value for value in VALUES for _ in range(2 * players))


def cards_showing(score: int) -> Cards:
    """Tens then units, with a 10 for the digit 0 (C3). A score of 00 has no cards (C2)."""
    return (score // 10 or TEN, score % 10 or TEN) if score else ()


def digit(card: int) -> int:
    """What a card is worth on the table: a 10 is 0."""
    return card % TEN


def merged(*piles: Iterable[int]) -> Cards:
    return tuple(sorted(card for pile in piles for card in pile))


def without(cards: Iterable[int], removed: Iterable[int]) -> Cards:
    """`cards` less one copy of each of `removed` that it holds, in the same order."""
    left = list(cards)
    for card in removed:
        if card in left:
            left.remove(card)
    return tuple(left)


def selections(cards: Cards) -> Iterator[Cards]:
    """Each different way to pick some of `cards`, ascending, from none to all."""
    runs = [
        [(value,) * count for count in range(cards.count(value) + 1)]
        for value in sorted(set(cards))
    ]
    return (sum(picked, ()) for picked in product(*runs))
