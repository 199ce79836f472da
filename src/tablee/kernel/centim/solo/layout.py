"""Gives a place in one flat array to every way that the cards can lie at one score.

A solo deck has two copies of each value, and each copy is in the hand, the pile or the discard
pile. The values are cut in two halves: the high ones choose a row, the low ones a place in it.
Rows are sorted by hand size, so "at most six cards in hand" only cuts each row short, and moving
a high card is one operation on two whole rows.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import USUAL_HAND, VALUES, cards_showing, full_deck, without

LOW_VALUES = 4
LOW_CODES = 3**LOW_VALUES

Places = NDArray[np.uint32]


class Half(NamedTuple):
    """The ways that some values can lie, sorted by hand size, then hand, then pile."""

    hand: Places  # as a `code`
    pile: Places
    hand_size: NDArray[np.int64]
    pile_size: NDArray[np.int64]
    copies: NDArray[np.float32]  # [way, value] in the pile
    drawn: Places  # [way, value] the way once that card is drawn, or the same if it cannot be
    dropped: Places  # [way, value] likewise, once it is discarded
    place: Places  # [hand, pile]
    piles: Places  # [hand] how many ways have that hand
    below: NDArray[np.int64]  # [size] how many ways have a smaller hand
    order: Places  # [size] those with at most that hand size, each after all that it leads to


class Layout(NamedTuple):
    """Covers hands of at most `most` cards."""

    high: Half
    low: Half
    starts: NDArray[np.int64]  # of each row, then the end of the last
    most: int


def code(cards: Iterable[int]) -> int:
    """Cards as a number in base 3, one digit a value."""
    return sum(3 ** (card - 1) for card in cards)


def layout_of(score: int, most: int = USUAL_HAND) -> Layout:
    deck = without(full_deck(1), cards_showing(score))
    copies = tuple(deck.count(value) for value in VALUES)
    high, low = _half(copies[LOW_VALUES:]), _half(copies[:LOW_VALUES])
    lengths = low.below[np.maximum(most + 1 - high.hand_size, 0)]
    return Layout(high, low, np.concatenate(([0], np.cumsum(lengths))), most)


def places(layout: Layout, hands: NDArray[np.int64], piles: NDArray[np.int64]) -> NDArray[np.int64]:
    """Where each hand and pile, given as codes, stands."""
    rows = layout.high.place[hands // LOW_CODES, piles // LOW_CODES]
    return np.asarray(layout.starts[rows] + layout.low.place[hands % LOW_CODES, piles % LOW_CODES])


@cache
def _half(copies: tuple[int, ...]) -> Half:
    powers = 3 ** np.arange(len(copies))
    splits = [
        [(held, left) for held in range(n + 1) for left in range(n + 1 - held)] for n in copies
    ]
    ways = np.array(list(product(*splits)))
    ways = ways[ways[:, :, 0].sum(axis=1) <= USUAL_HAND]
    held, left = ways[:, :, 0], ways[:, :, 1]
    rank = np.lexsort((left @ powers, held @ powers, held.sum(axis=1)))
    held, left = held[rank], left[rank]
    hand, pile, hand_size, pile_size = held @ powers, left @ powers, held.sum(1), left.sum(1)

    place = np.zeros((3 ** len(copies),) * 2, np.uint32)
    place[hand, pile] = np.arange(len(hand))
    draw = powers * ((left > 0) & (hand_size < USUAL_HAND)[:, None])
    order = np.zeros((USUAL_HAND + 1, len(hand)), np.uint32)
    by_need = np.lexsort((hand_size, pile_size))
    for size in range(USUAL_HAND + 1):
        fitting = by_need[hand_size[by_need] <= size]
        order[size, : len(fitting)] = fitting
    return Half(
        hand=hand.astype(np.uint32),
        pile=pile.astype(np.uint32),
        hand_size=hand_size,
        pile_size=pile_size,
        copies=left.astype(np.float32),
        drawn=place[hand[:, None] + draw, pile[:, None] - draw],
        dropped=place[hand[:, None] - powers * (held > 0), pile[:, None]],
        place=place,
        piles=np.bincount(hand, minlength=len(place)).astype(np.uint32),
        below=np.searchsorted(hand_size, np.arange(USUAL_HAND + 2)),
        order=order,
    )
