"""Numbers every hand of up to six cards, smaller hands first, so that tables can be arrays."""

from math import comb

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import TEN, USUAL_HAND, VALUES
from tablee.kernel.centim.cards import ONE_OF_EACH
from tablee.kernel.centim.plain import Heap, heap_of
from tablee.kernel.jit import inlined

HANDS = comb(TEN + USUAL_HAND, USUAL_HAND)
SHORT_HANDS = comb(TEN + USUAL_HAND - 1, USUAL_HAND - 1)  # those that still need a card

_BITS = heap_of([2]).bit_length() - 1
_PAIR_MASK = (8 << _BITS) - 1  # two neighbouring counts, each under 8


def _pair_ranks() -> NDArray[np.uint16]:
    ranks = np.zeros((TEN // 2, _PAIR_MASK + 1), np.uint16)
    for pair, low in enumerate(VALUES[::2]):
        for first in range(USUAL_HAND + 1):
            for second in range(USUAL_HAND + 1):
                share = comb(first + low - 1, low) + comb(second + low, low + 1)
                ranks[pair, second << _BITS | first] = share
    return ranks


_PAIR_RANKS = _pair_ranks()


@inlined
def rank(hand: Heap) -> np.uint64:
    """The combinatorial number system, on how many cards are at most 1, at most 2, and so on."""
    running = np.uint64(hand) * np.uint64(ONE_OF_EACH)
    found = np.uint64(0)
    for pair in range(TEN // 2):
        found += _PAIR_RANKS[pair, running >> np.uint64(2 * _BITS * pair) & np.uint64(_PAIR_MASK)]
    return found


def all_hands() -> NDArray[np.int64]:
    """Every hand, at its rank."""
    counts = np.zeros((1, 0), np.int64)
    for _ in VALUES:
        counts = np.concatenate(
            [
                np.insert(counts[counts.sum(axis=1) + copies <= USUAL_HAND], 0, copies, axis=1)
                for copies in range(USUAL_HAND + 1)
            ]
        )
    heaps = counts @ np.array([heap_of([value]) for value in VALUES])
    return np.asarray(heaps[np.lexsort(counts.cumsum(axis=1).T)])
