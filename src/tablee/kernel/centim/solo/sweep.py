"""The solver's inner loops. Two arrays share a layout, and both count the turns still to play:

- `drawing`: the player is about to draw to this hand. With six cards, a turn begins.
- `choosing`: the player is about to discard from this hand, so it is the least `drawing` of any
  part of it. With six cards it holds instead what the best advance leads to.
"""

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import USUAL_HAND
from tablee.kernel.centim.solo.layout import LOW_CODES, LOW_VALUES, Layout
from tablee.kernel.jit import inlined, lean

Turns = NDArray[np.float32]

NEVER = np.float32(1e6)
_HIGH_VALUES = 10 - LOW_VALUES
_ONE = np.float32(1)


@lean
def offer_advances(
    layout: Layout, choosing: Turns, moves: NDArray[np.int64], ahead: Layout, reached: Turns
) -> None:
    """Each move, a hand and what is left of it, leads to a score whose `choosing` is `reached`."""
    high, low = layout.high, layout.low
    for move in range(len(moves)):
        high_hand, low_hand = divmod(moves[move, 0], LOW_CODES)
        high_left, low_left = divmod(moves[move, 1], LOW_CODES)
        first_row, first = high.place[high_hand, 0], low.place[low_hand, 0]
        piles = low.pile[first : first + low.piles[low_hand]]
        sources = ahead.low.place[low_left]
        for row in range(first_row, first_row + high.piles[high_hand]):
            source = reached[ahead.starts[ahead.high.place[high_left, high.pile[row]]] :]
            target = choosing[layout.starts[row] + first :]
            for way in range(len(piles)):
                target[way] = min(target[way], source[sources[piles[way]]])


@lean
def sweep(layout: Layout, drawing: Turns, choosing: Turns, total: Turns, least: Turns) -> None:
    """One pass through the pile, from the values that `drawing` holds for an empty one.

    `total` and `least` are room for one row.
    """
    for row in layout.high.order[USUAL_HAND]:
        _move_high_cards(layout, row, drawing, choosing, total, least)
        start = layout.starts[row]
        _move_low_cards(layout, row, drawing[start:], choosing[start:], total, least)


@inlined
def _move_high_cards(
    layout: Layout, row: int, drawing: Turns, choosing: Turns, total: Turns, least: Turns
) -> None:
    high, room = layout.high, USUAL_HAND - layout.high.hand_size[row]
    short, length = layout.low.below[room], layout.low.below[room + 1]
    for way in range(length):
        total[way], least[way] = 0, NEVER
    for value in range(_HIGH_VALUES):
        if high.drawn[row, value] != row:
            after, copies = (
                drawing[layout.starts[high.drawn[row, value]] :],
                high.copies[row, value],
            )
            for way in range(short):
                total[way] += copies * after[way]
        if high.dropped[row, value] != row:
            after = choosing[layout.starts[high.dropped[row, value]] :]
            for way in range(length):
                least[way] = _lesser(least[way], after[way])


@inlined
def _move_low_cards(
    layout: Layout, row: int, drawing: Turns, choosing: Turns, total: Turns, least: Turns
) -> None:
    low, room = layout.low, USUAL_HAND - layout.high.hand_size[row]
    short, high_pile = low.below[room], layout.high.pile_size[row]
    for way in low.order[room, : low.below[room + 1]]:
        if way < short:
            pile_size = high_pile + low.pile_size[way]
            if pile_size:
                turns = total[way]
                for value in range(LOW_VALUES):
                    turns += low.copies[way, value] * drawing[low.drawn[way, value]]
                drawing[way] = turns / np.float32(pile_size)
            choosing[way] = drawing[way]
        best = _lesser(least[way], choosing[way])
        for value in range(LOW_VALUES):
            best = _lesser(best, choosing[low.dropped[way, value]])
        if way < short:
            choosing[way] = best
        else:
            drawing[way] = _ONE + best


@lean
def copy_rows(
    starts: NDArray[np.int64], source: Turns, cuts: NDArray[np.int64], cut: Turns
) -> None:
    """Keep the beginning of each row."""
    for row in range(len(starts) - 1):
        for way in range(cuts[row + 1] - cuts[row]):
            cut[cuts[row] + way] = source[starts[row] + way]


@inlined
def _lesser(one: np.float32, other: np.float32) -> np.float32:
    return one if one < other else other
