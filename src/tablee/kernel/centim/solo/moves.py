"""Every advance of every hand, as the solver wants them."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import TEN, USUAL_HAND, full_deck
from tablee.games.centim.options import Options
from tablee.kernel.centim.cards import count, holds, showing
from tablee.kernel.centim.choices import Layings, list_layings, new_layings
from tablee.kernel.centim.plain import Heap, heap_of
from tablee.kernel.centim.table import Table, new_table
from tablee.kernel.jit import inlined, lean

_DECK = heap_of(full_deck(1))
_HANDS = np.unique([heap_of(hand) for hand in set(combinations(full_deck(1), USUAL_HAND))])
_CODES = 3**TEN


def advances(score: int) -> NDArray[np.int64]:
    """Rows of the new score, then as codes the hand and what is left of it; sorted, each once."""
    layings = new_layings(USUAL_HAND)
    found = np.empty(len(_HANDS) * len(layings), np.int64)
    listed = _list(new_table(1, Options()), score, _HANDS, layings, found)
    return np.column_stack(np.unravel_index(np.unique(found[:listed]), (_CODES,) * 3))


@inlined
def code_of(heap: Heap) -> int:
    """`layout.code`, for a heap."""
    code = 0
    for card in range(TEN, 0, -1):
        code = 3 * code + count(heap, card)
    return code


@lean
def _list(
    table: Table, score: int, hands: NDArray[np.int64], layings: Layings, found: NDArray[np.int64]
) -> int:
    listed = 0
    for hand in hands:
        if holds(_DECK - showing(score), hand):
            table.scores[0], table.hands[0] = score, hand
            for way in layings[1 : list_layings(table, 0, layings)]:
                found[listed] = (way.score * _CODES + code_of(hand)) * _CODES + code_of(way.hand)
                listed += 1
    return listed
