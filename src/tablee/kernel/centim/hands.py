"""Numbers every hand, smaller hands first, so that tables can be arrays."""

from math import comb

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import LARGEST_HAND, TEN, VALUES
from tablee.kernel.centim.cards import ONE_OF_EACH, lowest, one, size
from tablee.kernel.centim.plain import BITS, Heap
from tablee.kernel.jit import inlined, lean

HANDS_UP_TO = np.array([comb(TEN + cards, cards) for cards in range(LARGEST_HAND + 1)])
MOST_KEPT = 6  # tables stop at hands of this size: with eight cards, they would take 140 MB
HANDS = int(HANDS_UP_TO[MOST_KEPT])

_PAIR_MASK = (16 << BITS) - 1  # two neighbouring counts, each under 16


def _pair_ranks() -> NDArray[np.uint16]:
    ranks = np.zeros((TEN // 2, _PAIR_MASK + 1), np.uint16)
    for pair, low in enumerate(VALUES[::2]):
        for first in range(LARGEST_HAND + 1):
            for second in range(LARGEST_HAND + 1):
                share = comb(first + low - 1, low) + comb(second + low, low + 1)
                ranks[pair, second << BITS | first] = share
    return ranks


_PAIR_RANKS = _pair_ranks()


@inlined
def rank(hand: Heap) -> np.uint64:
    """The combinatorial number system, on how many cards are at most 1, at most 2, and so on."""
    running = np.uint64(hand) * np.uint64(ONE_OF_EACH)
    found = np.uint64(0)
    for pair in range(TEN // 2):
        found += _PAIR_RANKS[pair, running >> np.uint64(2 * BITS * pair) & np.uint64(_PAIR_MASK)]
    return found


@inlined
def place_of(hand: Heap) -> np.uint64:
    """In a table. A hand that is too large for it is taken for its highest cards."""
    while size(hand) > MOST_KEPT:
        hand -= one(lowest(hand))
    return rank(hand)


@lean
def list_hands(cards: int, hands: NDArray[np.int64]) -> None:
    """Put every hand of up to so many `cards` at its rank."""
    hands[0] = 0
    for index in range(HANDS_UP_TO[cards - 1]):
        for card in range(1, TEN + 1):
            hands[rank(hands[index] + one(card))] = hands[index] + one(card)
