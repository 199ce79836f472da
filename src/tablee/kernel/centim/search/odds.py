"""The chance of laying 100 within 1, 2, … turns, from any score with any cards in hand.

It is exact for a simpler game, in which nobody remembers anything: each card is drawn from all
those that the player does not hold.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import MAX_TENS, TEN, USUAL_GOAL
from tablee.kernel.centim.cards import count, one, showing, tens
from tablee.kernel.centim.choices import Layings, new_layings
from tablee.kernel.centim.plain import Heap
from tablee.kernel.centim.search.advances import Sums, list_advances, new_sums
from tablee.kernel.centim.search.hands import HANDS, SHORT_HANDS, all_hands, rank
from tablee.kernel.jit import inlined, lean

HORIZON = 8  # turns

Odds = NDArray[np.float32]  # [score, rank of the hand before the draw, turns - 1]

# For each table size, how many 10s the draw seems to hold besides the player's own two. Found by
# trial: rivals hoard theirs, but 10s seldom wait in the discard pile as other cards do.
_LOOSE_TENS = {1: 0.6, 2: 1.7, 3: 3.6, 4: 5.5}


@cache
def odds_for(players: int) -> Odds:
    room = odds_room(players)
    fill_odds(*room)
    odds: Odds = room[0]
    return odds


def odds_room(players: int) -> tuple[NDArray[Any], ...]:
    return (
        np.zeros((USUAL_GOAL + 1, HANDS, HORIZON), np.float32),
        np.zeros((USUAL_GOAL + 1, SHORT_HANDS, HORIZON), np.float32),
        np.array([2 * players, _LOOSE_TENS[players]]),
        all_hands(),
        np.zeros((HANDS, 2, TEN), np.uint16),
        np.zeros((SHORT_HANDS, TEN), np.float32),
        new_sums(),
        new_layings(),
    )


@lean
def _link(hands: NDArray[np.int64], neighbours: NDArray[np.uint16]) -> None:
    """Each hand with one more card of each value, and with one less (or any one less)."""
    for index in range(HANDS):
        hand, smaller = hands[index], np.uint64(0)
        for card in range(1, TEN + 1):
            if count(hand, card):
                smaller = rank(hand - one(card))
        for card in range(1, TEN + 1):
            neighbours[index, 0, card - 1] = rank(hand + one(card)) if index < SHORT_HANDS else 0
            neighbours[index, 1, card - 1] = (
                rank(hand - one(card)) if count(hand, card) else smaller
            )


@inlined
def _copies_left(held: Heap, card: int, copies: int, loose_tens: float) -> float:
    if card < TEN:
        return max(copies - count(held, card), 0)
    return MAX_TENS - tens(held) + loose_tens if tens(held) < MAX_TENS else 0.0


@lean
def _share_draws(
    score: int, hands: NDArray[np.int64], copies: int, loose_tens: float, shares: Odds
) -> None:
    for index in range(SHORT_HANDS):
        held, cards = hands[index] + showing(score), 0.0
        for card in range(1, TEN + 1):
            shares[index, card - 1] = _copies_left(held, card, copies, loose_tens)
            cards += shares[index, card - 1]
        for value in range(TEN):
            shares[index, value] *= 1 / cards


@lean
def _advance(
    score: int, hands: NDArray[np.int64], best: Odds, odds: Odds, sums: Sums, layings: Layings
) -> None:
    for index in range(SHORT_HANDS, HANDS):
        if tens(hands[index] + showing(score)) > MAX_TENS:
            continue
        for way in range(1, list_advances(score, hands[index], 0, 0, sums, layings)):
            reached, left = np.uint64(layings[way].score), rank(layings[way].hand)
            if reached == USUAL_GOAL:
                odds[index, 0] = 1
            for turns in range(1, HORIZON):
                odds[index, turns] = max(odds[index, turns], best[reached, left, turns - 1])


@lean
def _stand_and_draw(neighbours: NDArray[np.uint16], shares: Odds, odds: Odds, best: Odds) -> None:
    for turns in range(HORIZON):
        for index in range(SHORT_HANDS, HANDS if turns else 0):
            chance = odds[index, turns]
            for value in range(TEN):
                chance = max(chance, best[neighbours[index, 1, value], turns - 1])
            odds[index, turns] = chance
        for index in range(SHORT_HANDS - 1, -1, -1):
            chance = np.float32(0)
            for value in range(TEN):
                chance += shares[index, value] * odds[neighbours[index, 0, value], turns]
            odds[index, turns] = chance
        for index in range(SHORT_HANDS):
            chance = odds[index, turns]
            for value in range(TEN):
                chance = max(chance, best[neighbours[index, 1, value], turns])
            best[index, turns] = chance


@lean
def _fill(odds: Odds, chance: float) -> None:
    for index in range(len(odds)):
        for turns in range(HORIZON):
            odds[index, turns] = chance


@lean
def fill_odds(
    odds: Odds,
    best: Odds,
    deck: NDArray[np.float64],
    hands: NDArray[np.int64],
    neighbours: NDArray[np.uint16],
    shares: Odds,
    sums: Sums,
    layings: Layings,
) -> None:
    """`best` is the odds after the best discard; `deck`, each card's copies and the loose 10s."""
    _link(hands, neighbours)
    for score in range(USUAL_GOAL, -1, -1):
        _fill(odds[score], 1.0 * (score == USUAL_GOAL))
        _fill(best[score], 1.0 * (score == USUAL_GOAL))
        if score < USUAL_GOAL:
            _share_draws(score, hands, int(deck[0]), deck[1], shares)
            _advance(score, hands, best, odds[score], sums, layings)
            _stand_and_draw(neighbours, shares, odds[score], best[score])
