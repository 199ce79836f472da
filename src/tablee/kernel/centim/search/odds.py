"""The chance of laying the goal within 1, 2, … turns, from any score with any cards in hand.

It is exact for a simpler game, in which nobody remembers anything: each card is drawn from all
those that the player does not hold.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import HIGHEST_SCORE, LARGEST_HAND, MAX_TENS, TEN
from tablee.kernel.centim.cards import (
    ALL_BUT_TENS,
    count,
    less,
    next_selection,
    one,
    showing,
    size,
    tapped_total,
    tens,
    total,
)
from tablee.kernel.centim.hands import HANDS, HANDS_UP_TO, MOST_KEPT, list_hands, rank
from tablee.kernel.centim.plain import Heap
from tablee.kernel.jit import inlined, lean

HORIZON = 8  # turns

Odds = NDArray[np.float32]  # [score, rank of the hand before the draw, turns - 1]
Bench = Any  # one record of `BENCH`

_ALL, _SHORT = HANDS_UP_TO[LARGEST_HAND], HANDS_UP_TO[LARGEST_HAND - 1]
# For each table size, how many 10s the draw seems to hold besides the player's own two. Found by
# trial: rivals hoard theirs, but 10s seldom wait in the discard pile as other cards do.
_LOOSE_TENS = np.array([0, 0.6, 1.7, 3.6, 5.5])
_KEPT_OF_MANY = 1  # cards besides 10s that a later turn keeps, when the hand is a large one

# Room to work in. Its arrays go by a hand's rank.
BENCH = np.dtype(
    [
        *((name, np.int64) for name in ("players", "goal", "hand_size", "discard_adds")),
        ("hands", np.int64, (_ALL,)),
        ("keeps", np.int64, (HANDS + 1,)),  # the ranks worth keeping after a sum, then -1
        ("offers", np.float32, (_ALL, HORIZON)),  # the best turn that takes exactly these cards
        ("chances", np.float32, (_ALL,)),
        ("shares", np.float32, (_SHORT, TEN)),  # of each card in the next draw
        ("larger", np.uint16, (_SHORT, TEN)),  # with one more card of each value
        ("smaller", np.uint16, (_ALL, LARGEST_HAND)),  # with one less, in every way
    ],
    align=True,
)


def new_odds() -> Odds:
    return np.zeros((HIGHEST_SCORE + 1, HANDS, HORIZON), np.float32)


@lean
def _link(bench: Bench) -> None:
    list_hands(bench.hand_size, bench.hands)
    keeps, most = 0, MOST_KEPT if bench.hand_size <= MOST_KEPT else _KEPT_OF_MANY
    for index in range(HANDS_UP_TO[bench.hand_size]):
        hand, ways = bench.hands[index], 0
        for card in range(1, TEN + 1):
            if size(hand) < bench.hand_size:
                bench.larger[index, card - 1] = rank(hand + one(card))
            if count(hand, card):
                bench.smaller[index, ways] = rank(hand - one(card))
                ways += 1
        for way in range(ways, LARGEST_HAND):
            bench.smaller[index, way] = 0
        if tens(hand) <= MAX_TENS and size(hand & ALL_BUT_TENS) <= most:
            bench.keeps[keeps] = index
            keeps += 1
    bench.keeps[keeps] = -1


@inlined
def _copies_left(held: Heap, card: int, players: int) -> float:
    if card < TEN:
        return max(2 * players - count(held, card), 0)
    return MAX_TENS - tens(held) + _LOOSE_TENS[players] if tens(held) < MAX_TENS else 0.0


@lean
def _share_draws(bench: Bench, score: int) -> None:
    shares = bench.shares
    for index in range(HANDS_UP_TO[bench.hand_size - 1]):
        held, cards = bench.hands[index] + showing(score), 0.0
        for card in range(1, TEN + 1):
            shares[index, card - 1] = _copies_left(held, card, bench.players)
            cards += shares[index, card - 1]
        for value in range(TEN):
            shares[index, value] *= 1 / cards


@inlined
def _likely_rise(bench: Bench, score: int, discards: int) -> np.uint64:
    """The discard pile is taken to hold every card but a 10."""
    higher = min(score + discards * bench.discard_adds, bench.goal - 1)
    while higher > score and tens(showing(higher)) > tens(showing(score)):
        higher -= 1
    return np.uint64(higher)


@inlined
def _offer(bench: Bench, odds: Odds, reached: int, needed: Heap, room_for_tens: int) -> None:
    """A sum takes the cards `needed`. Of the others, any may be kept."""
    spare, place = bench.hand_size - size(needed), 0
    while 0 <= bench.keeps[place] < HANDS_UP_TO[spare]:
        kept = np.uint64(bench.keeps[place])
        hand = bench.hands[kept]
        place += 1
        if tens(hand) <= room_for_tens:
            row, taken = _likely_rise(bench, reached, spare - size(hand)), rank(needed + hand)
            for turns in range(1, HORIZON):
                best = max(bench.offers[taken, turns], odds[row, kept, turns - 1])
                bench.offers[taken, turns] = best


@lean
def _offer_sums(bench: Bench, odds: Odds, score: int) -> None:
    """Going through the sums, and not through each hand's, finds every one only once."""
    every_hand, cards = HANDS_UP_TO[bench.hand_size], showing(score)
    for index in range(every_hand):
        for turns in range(HORIZON):
            bench.offers[index, turns] = 0
    for index in range(every_hand):
        add, tap = bench.hands[index], 0
        added = score + total(add)
        while added <= bench.goal:
            reached = added + tapped_total(tap)
            if score < reached <= bench.goal:
                needed = add + less(showing(reached), cards - tap)
                room_for_tens = MAX_TENS - tens(needed + cards)
                if size(needed) <= bench.hand_size and room_for_tens >= 0:
                    if reached < bench.goal:
                        _offer(bench, odds, reached, needed, room_for_tens)
                    for turns in range(HORIZON if reached == bench.goal else 0):
                        bench.offers[rank(needed), turns] = 1
            tap = next_selection(tap, cards)
            if not tap:
                break


@lean
def _choose_and_draw(bench: Bench, odds: Odds, score: int, turns: int) -> None:
    every_hand, short = HANDS_UP_TO[bench.hand_size], HANDS_UP_TO[bench.hand_size - 1]
    chances = bench.chances
    chances[0] = 0
    for index in range(every_hand):
        chance = bench.offers[index, turns]
        if turns and index < min(short, HANDS):  # no sum: keep these cards, and draw
            row = _likely_rise(bench, score, bench.hand_size - size(bench.hands[index]))
            chance = max(chance, odds[row, index, turns - 1])
        for way in range(LARGEST_HAND):
            chance = max(chance, chances[bench.smaller[index, way]])
        chances[index] = chance
    for index in range(short - 1, -1, -1):
        chance = np.float32(0)
        for value in range(TEN):
            chance += bench.shares[index, value] * chances[bench.larger[index, value]]
        chances[index] = chance
    for index in range(min(every_hand, HANDS)):
        odds[score, index, turns] = chances[index]


@lean
def fill_odds(odds: Odds, bench: Bench) -> None:
    """For the race that `bench` names."""
    _link(bench)
    for index in range(HANDS):
        for turns in range(HORIZON):
            odds[bench.goal, index, turns] = 1
    for score in range(bench.goal - 1, -1, -1):
        _share_draws(bench, score)
        _offer_sums(bench, odds, score)
        for turns in range(HORIZON):
            _choose_and_draw(bench, odds, score, turns)
