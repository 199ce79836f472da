"""The twins of the bots that do not search. Given the same draws, they make the same turns."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import TEN, USUAL_GOAL
from tablee.kernel.centim.cards import (
    A_TEN,
    ALL_BUT_TENS,
    count,
    distinct,
    highest,
    lowest,
    next_selection,
    one,
    size,
    tens,
)
from tablee.kernel.centim.choices import (
    Layings,
    best_advance,
    borrowing_limit,
    list_layings,
    may_barter,
    takes,
)
from tablee.kernel.centim.hands import HANDS, rank
from tablee.kernel.centim.plain import NO_CARD, Heap
from tablee.kernel.centim.rules import barter, play, risen
from tablee.kernel.centim.table import Table
from tablee.kernel.chance import Chance, below, uniform
from tablee.kernel.jit import inlined, lean
from tablee.kernel.levels import EASY, YARDSTICK

Memory = NDArray[np.uint8]  # by score and hand: 0, or the 10s kept plus one, then the gain

_GAIN_BITS = 6  # six cards gain 56 at most, since two must be left to lay
_SHORT_SUM = 3
_BID_CHANCE = 0.2


@lean
def yardstick(table: Table, layings: Layings) -> None:
    """Play the mover's turn. After a win, the winner's hand is not the one that `games` shows."""
    seat, limit = table.to_move, borrowing_limit(table)
    if table.discard_adds:  # it then matters which cards make the sum
        best = layings[0]
        for index in range(1, list_layings(table, limit, layings)):
            way = layings[index]
            if (way.score, tens(way.hand)) > (best.score, tens(best.hand)):
                best = way
        _end_turn(table, best, best.hand & ~ALL_BUT_TENS, NO_CARD, NO_CARD)
    else:
        hand = table.hands[seat]
        score, kept = best_advance(table.scores[seat], hand, table.discard, limit, table.goal)
        play(table, score, kept * A_TEN, NO_CARD)


@inlined
def _end_turn(table: Table, way: Any, kept: Heap, bid: int, take: int) -> None:
    play(table, risen(table, way.score, way.hand, kept, bid, take), kept, bid)


def new_memory() -> Memory:
    return np.zeros((USUAL_GOAL, HANDS), np.uint8)


@lean
def _work_out(old: int, hand: Heap) -> int:
    score, kept = best_advance(old, hand, 0, 0, USUAL_GOAL)
    return kept + 1 << _GAIN_BITS | score - old


@inlined
def seasoned_yardstick(table: Table, memory: Memory, layings: Layings) -> None:
    """The same turn as `yardstick`, which it works out only once for each score and hand."""
    if table.catch_up or not table.is_usual_race:  # the turn then depends on more
        yardstick(table, layings)
        return
    seat = np.uint64(table.to_move)
    old, hand = table.scores[seat], table.hands[seat]
    row, number = np.uint64(old), rank(hand)
    if not memory[row, number]:
        memory[row, number] = _work_out(old, hand)
    turn = np.int64(memory[row, number])
    play(table, old + (turn & (1 << _GAIN_BITS) - 1), ((turn >> _GAIN_BITS) - 1) * A_TEN, NO_CARD)  # type: ignore[arg-type]


@lean
def beginner(table: Table, chance: Chance, layings: Layings) -> None:
    listed = list_layings(table, borrowing_limit(table), layings)
    shortest = table.hand_size + 2
    for index in range(1, listed):
        shortest = min(shortest, size(layings[index].add + layings[index].tap))
    best = layings[0]
    for index in range(1, listed):
        way = layings[index]
        if way.score > best.score and size(way.add + way.tap) <= max(shortest, _SHORT_SUM):
            best = way
    discard = 0 if best.score == table.goal else best.hand & ALL_BUT_TENS
    bid = NO_CARD
    if discard and table.players > 1 and uniform(chance) < _BID_CHANCE:
        bid = highest(discard)
    _end_turn(table, best, best.hand - discard, bid, NO_CARD)


@lean
def _any_card_or_none(chance: Chance, heap: Heap) -> int:
    cards = distinct(heap)
    card = NO_CARD
    for _ in range(below(chance, size(cards) + 1)):
        card = lowest(cards)
        cards -= one(card)
    return card


@inlined
def _any_selection(chance: Chance, heap: Heap) -> Heap:
    ways = 1
    for card in range(1, TEN + 1):
        ways *= count(heap, card) + 1
    picked = 0
    for _ in range(below(chance, ways)):
        picked = next_selection(picked, heap)
    return picked


@inlined
def _any_barter_or_none(table: Table, chance: Chance) -> None:
    allowed = 0  # one bit for each rival and card
    ways = 1
    for swap in range(table.players * TEN if table.barter else 0):
        if may_barter(table, swap // TEN, swap % TEN + 1):
            allowed |= 1 << swap
            ways += 1
    chosen = below(chance, ways)
    swap = -1
    while chosen:
        swap += 1
        chosen -= allowed >> swap & 1
    if swap >= 0:
        barter(table, swap // TEN, swap % TEN + 1)


@lean
def at_random(table: Table, chance: Chance, layings: Layings) -> None:
    limit = borrowing_limit(table)
    _any_barter_or_none(table, chance)
    way = layings[below(chance, list_layings(table, limit, layings))]
    free = 0 if way.score == table.goal else way.hand
    bid = _any_card_or_none(chance, free if table.players > 1 else 0)
    kept = way.hand - one(bid) - _any_selection(chance, free - one(bid))
    take = _any_card_or_none(chance, takes(table, way.score, kept, bid, way.borrow))
    _end_turn(table, way, kept + one(take), bid, take)


@inlined
def take_turn(table: Table, level: int, chance: Chance, layings: Layings) -> None:
    """One turn by the bot `level`, of `kernel.levels`. `layings` is room to work in."""
    if level == YARDSTICK:
        yardstick(table, layings)
    elif level == EASY:
        beginner(table, chance, layings)
    else:
        at_random(table, chance, layings)
