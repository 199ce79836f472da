"""A heap of cards is one word, with six bits to count each value. Heaps add and subtract."""

import numpy as np

from tablee.games.centim.cards import HIGHEST_SCORE, TEN, VALUES, cards_showing
from tablee.kernel.centim.plain import BITS, COUNT_MASK, Heap, heap_of
from tablee.kernel.jit import inlined
from tablee.kernel.machine import highest_bit, lowest_bit

_LAST = BITS * (TEN - 1)


ONE_OF_EACH = heap_of(VALUES)
A_TEN = heap_of([TEN])
ALL_BUT_TENS = A_TEN - 1  # a mask
_GUARDS = ONE_OF_EACH << (BITS - 1)  # no count reaches these bits
_WEIGHTS = sum(value << BITS * (TEN - value) for value in VALUES)
_ODD = _WEIGHTS & ONE_OF_EACH
_HALVES = (_WEIGHTS - _ODD) // 2
_ONE = np.array([0, *(heap_of([value]) for value in VALUES)])
_SHOWING = np.array([heap_of(cards_showing(score)) for score in range(HIGHEST_SCORE + 1)])
_VALUE_AT = np.array([bit // BITS + 1 for bit in range(BITS * TEN)], dtype=np.uint8)


@inlined
def one(card: int) -> Heap:
    """Empty for `NO_CARD`."""
    return _ONE[np.uint64(card)]  # type: ignore[no-any-return]


@inlined
def showing(score: int) -> Heap:
    """The score's two cards (C3); none for 00."""
    return _SHOWING[np.uint64(score)]  # type: ignore[no-any-return]


@inlined
def count(heap: Heap, card: int) -> int:
    return heap >> BITS * (card - 1) & COUNT_MASK


@inlined
def tens(heap: Heap) -> int:
    return heap >> _LAST


@inlined
def _weighted(heap: Heap, weights: int) -> int:
    """One product adds up all the counts in its tenth column."""
    return np.int64(np.uint64(heap) * np.uint64(weights)) >> _LAST & COUNT_MASK  # type: ignore[return-value]


@inlined
def size(heap: Heap) -> int:
    """For up to 63 cards. Only with hands of four or five can a discard pile hold more."""
    return _weighted(heap, ONE_OF_EACH)


@inlined
def total(heap: Heap) -> int:
    """The sum of up to twelve cards, in two parts, since a column counts to 63."""
    return 2 * _weighted(heap, _HALVES) + _weighted(heap, _ODD)


@inlined
def tapped_total(tap: Heap) -> int:
    """What a score's cards add: a 10 on the table is 0."""
    return _weighted(tap & ALL_BUT_TENS, _WEIGHTS)


@inlined
def holds(heap: Heap, part: Heap) -> bool:
    return (heap | _GUARDS) - part & _GUARDS == _GUARDS


@inlined
def less(heap: Heap, removed: Heap) -> Heap:
    """`heap` without those of `removed` that it holds."""
    difference = (heap | _GUARDS) - removed
    enough = difference & _GUARDS
    return difference & enough - (enough >> BITS - 1)


@inlined
def lowest(heap: Heap) -> int:
    """The lowest card of a heap that is not empty."""
    return np.int64(_VALUE_AT[np.uint64(lowest_bit(heap))])  # type: ignore[return-value]


@inlined
def highest(heap: Heap) -> int:
    return np.int64(_VALUE_AT[np.uint64(highest_bit(heap))])  # type: ignore[return-value]


@inlined
def distinct(heap: Heap) -> Heap:
    """One card of each value that `heap` holds."""
    return ((heap | _GUARDS) - ONE_OF_EACH & _GUARDS) >> BITS - 1


@inlined
def subset_sums(heap: Heap) -> int:
    """Bit n is set if some of the cards add up to n, for n up to 63."""
    sums = 1
    while heap:
        bit = lowest_bit(heap)
        card = np.int64(_VALUE_AT[np.uint64(bit)])
        sums |= sums << card  # type: ignore[assignment]
        heap -= 1 << BITS * (card - 1)  # type: ignore[assignment]
    return sums


@inlined
def next_selection(picked: Heap, heap: Heap) -> Heap:
    """The part of `heap` that follows `picked` in the order of `selections`; empty after all."""
    left = heap - picked
    if not left:
        return 0
    unit = one(highest(left))
    return picked + unit & (unit << BITS) - 1
