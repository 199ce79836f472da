"""Solves each score in turn, from 99 down, since a score never falls."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import USUAL_GOAL, USUAL_HAND, Cards, cards_showing, full_deck
from tablee.kernel.centim.solo.layout import LOW_CODES, Layout, code, layout_of, places
from tablee.kernel.centim.solo.moves import advances
from tablee.kernel.centim.solo.sweep import NEVER, Turns, copy_rows, offer_advances, sweep

TOLERANCE = 2e-5  # in turns: what one more pass through the pile may still change
# Each term of a sum costs one hand card: the card added, or the one laid for a card tapped.
_LONGEST_JUMPS = tuple(accumulate(full_deck(1)[::-1][:USUAL_HAND]))


@dataclass(frozen=True, slots=True)
class Solved:
    """One score's answers."""

    score: int
    layout: Layout
    drawing: Turns

    def turns(self, hand: Cards, pile: Cards) -> float:
        """The turns still to play, on average, for one who is about to draw to `hand`."""
        return float(self.many(np.array(code(hand)), np.array(code(pile))))

    def many(self, hands: NDArray[np.int64], piles: NDArray[np.int64]) -> Turns:
        """The same for arrays of codes."""
        return self.drawing[places(self.layout, hands, piles)]


def solve_down_to(lowest: int) -> Iterator[Solved]:
    """Each score from 99 to `lowest`. Memory stays low if the caller lets each one go."""
    ahead: dict[int, tuple[Layout, Turns]] = {}
    guess = np.full(3**10, 3, np.float32)
    for score in range(USUAL_GOAL - 1, lowest - 1, -1):
        layout = layout_of(score)
        choosing = _best_advances(score, layout, ahead)
        drawing = _settle(score, layout, choosing, guess)
        ahead[score] = layout, choosing
        del choosing
        _forget(ahead, score - 1)
        yield Solved(score, layout, drawing)
        del drawing


def bytes_needed(lowest: int) -> int:
    """The most that the tables of `solve_down_to` hold at one time."""

    def entries(score: int, most: int = USUAL_HAND) -> int:
        return int(layout_of(score, most).starts[-1])

    kept = sum(entries(far, _most_left(far - lowest)) for far in range(lowest + 1, USUAL_GOAL))
    return (kept + 4 * entries(lowest)) * np.dtype(np.float32).itemsize


def _best_advances(score: int, layout: Layout, ahead: dict[int, tuple[Layout, Turns]]) -> Turns:
    choosing = np.full(layout.starts[-1], NEVER)
    moves = advances(score)
    for target in np.unique(moves[:, 0]).tolist():
        chosen = np.ascontiguousarray(moves[moves[:, 0] == target, 1:])
        if target == USUAL_GOAL:
            won = layout_of(0, 0)  # any pile, and nothing left to play
            chosen[:, 1] = 0
            offer_advances(layout, choosing, chosen, won, np.zeros(won.starts[-1], np.float32))
        else:
            offer_advances(layout, choosing, chosen, *ahead[target])
    return choosing


def _settle(score: int, layout: Layout, choosing: Turns, guess: Turns) -> Turns:
    """Standing still makes cycles, and each goes through a reshuffle: only those values iterate."""
    hands, rests = reshuffles(score, layout)
    empty, full = places(layout, hands, 0 * hands), places(layout, hands, rests)
    drawing = np.zeros_like(choosing)
    total, least = np.zeros((2, len(layout.low.hand)), np.float32)
    while True:
        drawing[empty] = guess[hands]
        sweep(layout, drawing, choosing, total, least)
        guess[hands] = drawing[full]
        if np.abs(drawing[full] - drawing[empty]).max() < TOLERANCE:
            return drawing


def reshuffles(score: int, layout: Layout) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each hand that needs a card, and the pile that a reshuffle would give it."""
    high, low = layout.high, layout.low
    rows, ways = high.pile_size == 0, low.pile_size == 0
    hands = high.hand[rows, None].astype(np.int64) * LOW_CODES + low.hand[ways]
    hands = hands[high.hand_size[rows, None] + low.hand_size[ways] < USUAL_HAND]
    return hands, code(full_deck(1)) - code(cards_showing(score)) - hands


def _most_left(jump: int) -> int:
    """The most cards that a hand can keep through an advance this long; -1 if none is."""
    return USUAL_HAND - 1 - sum(longest < jump for longest in _LONGEST_JUMPS)


def _forget(ahead: dict[int, tuple[Layout, Turns]], score: int) -> None:
    """Drop what no advance from `score` or below can reach."""
    for far, (layout, choosing) in ahead.items():
        if (most := _most_left(far - score)) < layout.most:
            smaller = layout_of(far, most)
            cut = np.empty(smaller.starts[-1], np.float32)
            copy_rows(layout.starts, choosing, smaller.starts, cut)
            ahead[far] = smaller, cut
