"""What the mover may do at each step of a turn."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import LARGEST_HAND, MAX_TENS, TEN
from tablee.kernel.centim.cards import (
    A_TEN,
    ALL_BUT_TENS,
    count,
    distinct,
    highest,
    holds,
    less,
    lowest,
    next_selection,
    one,
    showing,
    size,
    subset_sums,
    tapped_total,
    tens,
    total,
)
from tablee.kernel.centim.plain import Heap
from tablee.kernel.centim.rules import units_card
from tablee.kernel.centim.table import Table
from tablee.kernel.jit import inlined, lean

Layings = NDArray[Any]

# The new score, then heaps: the hand once it is laid, and the turn's first three clauses.
LAYING = np.dtype([(name, np.int64) for name in ("score", "hand", "add", "tap", "borrow")])
UNREACHABLE = -1


def new_layings(hand: int = LARGEST_HAND) -> Layings:
    return np.zeros(2**hand * 4 * 4, LAYING)  # ways to add, to tap and to borrow


@inlined
def may_barter(table: Table, rival: int, card: int) -> bool:
    seat = table.to_move
    if not table.barter or rival == seat or not table.scores[rival]:
        return False
    taken = units_card(table.scores[rival])
    held = table.hands[seat] + showing(table.scores[seat]) + one(taken)
    if card in (TEN, taken) or tens(held) > MAX_TENS:
        return False
    return count(table.hands[seat], card) > 0


@inlined
def borrowing_limit(table: Table) -> int:
    """The highest score that may be laid with borrowed cards. Ask before any barter."""
    best = 0
    if table.catch_up:
        for seat in range(table.players):
            best = max(best, table.scores[seat])
    return best


@inlined
def takes(table: Table, score: int, kept: Heap, bid: int, borrowed: Heap) -> Heap:
    """One of each card that may be salvaged, by a mover who has `kept` in hand."""
    if not table.salvage or score == table.goal or size(kept) == table.hand_size:
        return 0
    cards = distinct(table.discard - borrowed)
    return cards if tens(kept + showing(score) + one(bid)) < MAX_TENS else cards & ALL_BUT_TENS


@inlined
def _note(laying: Any, score: int, hand: Heap, add: Heap, tap: Heap, borrow: Heap) -> None:
    laying.score, laying.hand = score, hand
    laying.add, laying.tap, laying.borrow = add, tap, borrow


@lean
def list_layings(table: Table, limit: int, found: Layings) -> int:
    """Fill `found` as `games` lists layings, standing still first, and say how many there are.

    `limit` is the turn's `borrowing_limit`.
    """
    old, hand = table.scores[table.to_move], table.hands[table.to_move]
    cards, goal, discard = showing(old), table.goal, table.discard
    low = one(lowest(cards)) if cards else 0
    taps = (
        0,
        cards - low,
        cards if cards == 2 * low else low,
        cards,
    )  # in the order of `selections`
    tap_count = 1 if not cards else 3 if cards == 2 * low else 4
    listed, add = 1, 0
    _note(found[0], old, hand, 0, 0, 0)
    while True:
        added = old + total(add)
        for index in range(tap_count):
            tap = taps[index]
            score = added + tapped_total(tap)
            shown, lent = showing(min(score, goal)), discard * (score <= limit)
            if (old < score) & (score <= goal) & holds(hand - add + cards - tap + lent, shown):
                lacking, borrow = less(shown, cards - tap), 0
                while True:
                    left = hand - add - lacking + borrow
                    if holds(hand - add, lacking - borrow) and tens(left + shown) <= MAX_TENS:
                        _note(found[listed], score, left, add, tap, borrow)
                        listed += 1
                    borrow = next_selection(borrow, lacking - less(lacking, lent))
                    if not borrow:
                        break
        add = next_selection(add, hand)
        if not add:
            return listed


@inlined
def tens_kept(old: int, hand: Heap, score: int, lendable: Heap) -> int:
    """The most 10s left in hand by a way of laying `score`, or `UNREACHABLE`.

    Apart from 10s, a score card and a hand card of the same value do the same work.
    """
    table_cards = showing(old)
    owned = (hand + table_cards) & ALL_BUT_TENS
    laid = less(showing(score) & ALL_BUT_TENS, lendable)
    lacking_tens = max(tens(showing(score)) - tens(table_cards), 0)
    if not holds(owned, laid):
        return UNREACHABLE
    sums = subset_sums(owned - laid)
    everything = total(owned - laid)
    spare = tens(hand) - lacking_tens
    borrowed = min(lacking_tens, tens(lendable))
    room = MAX_TENS - tens(showing(score))
    for added in range(min(spare + borrowed, tens(hand)) + 1):
        rest = score - old - TEN * added
        # The cards left out of a sum make one too, and the smaller of the two fits in a word.
        if 0 <= rest <= everything and sums >> min(rest, everything - rest) & 1:
            return min(spare + borrowed - added, room)
    return UNREACHABLE


@lean
def best_advance(old: int, hand: Heap, discard: Heap, limit: int, goal: int) -> tuple[int, int]:
    """The highest score within reach and the most 10s that it leaves in hand; `old` if none."""
    owned = hand + showing(old)
    reach = old + total(hand) + tapped_total(showing(old))
    usable = owned + discard if limit > old else owned
    if reach >= goal and holds(owned, showing(goal)):
        kept = tens_kept(old, hand, goal, 0)
        if kept != UNREACHABLE:
            return goal, kept
    for decade in range(min(reach, goal - 1) // TEN, old // TEN - 1, -1):
        first = one(decade or TEN)
        if not holds(usable, first):
            continue
        seconds = distinct(usable - first)
        while seconds:
            card = highest(seconds & ALL_BUT_TENS) if seconds != A_TEN else TEN
            seconds -= one(card)
            score = decade * TEN + card % TEN
            if score <= old:
                break
            borrows = score <= limit
            if score + (0 if borrows else decade + card % TEN) <= reach:
                kept = tens_kept(old, hand, score, discard if borrows else 0)
                if kept != UNREACHABLE:
                    return score, kept
    return old, tens(hand)
