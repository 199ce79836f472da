"""The layings worth a thought, found several times faster than `choices` lists them all."""

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import LARGEST_HAND, MAX_TENS
from tablee.kernel.centim.cards import (
    A_TEN,
    count,
    holds,
    less,
    lowest,
    next_selection,
    one,
    showing,
    tapped_total,
    tens,
)
from tablee.kernel.centim.choices import Layings
from tablee.kernel.centim.plain import Heap
from tablee.kernel.jit import inlined, lean

Sums = NDArray[np.int64]  # room for each part of a hand, and its total


def new_sums() -> Sums:
    return np.zeros((2**LARGEST_HAND, 2), np.int64)


@inlined
def _list_sums(hand: Heap, sums: Sums) -> int:
    listed = 1
    while hand:
        card = lowest(hand)
        copies = count(hand, card)
        hand -= copies * one(card)
        for part in range(listed * copies):
            sums[np.uint64(listed + part), 0] = sums[part, 0] + one(card)
            sums[np.uint64(listed + part), 1] = sums[part, 1] + card
        listed *= copies + 1
    return listed


@lean
def list_advances(
    old: int, hand: Heap, discard: Heap, limit: int, goal: int, sums: Sums, found: Layings
) -> int:
    """As `list_layings`, but each sum borrows all that it may: a card spared can be discarded."""
    parts = _list_sums(hand, sums)
    cards = showing(old)
    found[0].score, found[0].add, found[0].tap = old, 0, 0
    listed, tap = 1, 0
    while True:
        tapped, owned = old + tapped_total(tap), hand + cards - tap
        for part in range(parts):
            # Written first and counted after, since a branch here could not be predicted.
            add, score = sums[part, 0], tapped + sums[part, 1]
            way = found[np.uint64(listed)]
            way.score, way.add, way.tap = score, add, tap
            usable = owned - add + discard * (score <= limit)
            listed += holds(usable, showing(min(score, goal))) & (old < score) & (score <= goal)
        tap = next_selection(tap, cards)
        if not tap:
            break

    for index in range(listed):
        way = found[index]
        lacking = less(showing(way.score), cards - way.tap)
        way.borrow = lacking - less(lacking, discard) if way.score <= limit else 0
        way.hand = hand - way.add - lacking + way.borrow
        excess = max(tens(way.hand + showing(way.score)) - MAX_TENS, 0) * A_TEN
        way.borrow -= excess
        way.hand -= excess
    return listed
