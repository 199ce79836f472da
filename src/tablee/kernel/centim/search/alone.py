"""The expert's solo search, for the usual race. It knows the pile, so it can try every draw.

Once the pile is empty, the score and the hand tell where all the cards are, so a small table can
hold the solver's answers from there on. `scripts/train_centim_solo.py` makes it.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import USUAL_GOAL, USUAL_HAND, full_deck
from tablee.kernel.centim.cards import (
    count,
    distinct,
    lowest,
    next_selection,
    one,
    showing,
    size,
    tens,
)
from tablee.kernel.centim.hands import rank
from tablee.kernel.centim.plain import Heap, heap_of
from tablee.kernel.centim.search.advances import list_advances
from tablee.kernel.centim.search.turns import Mind, Turn
from tablee.kernel.centim.table import Table
from tablee.kernel.jit import inlined, lean

ANSWERS = Path(__file__).with_name("alone.npz")
STEPS = 500  # the tables count in these parts of a turn

_DECK = heap_of(full_deck(1))
_NEVER = 1e6


class Answers(NamedTuple):
    """`lengths[score, rank of the hand]` is the turns left when the pile is empty.

    `delays[score, *kind_of(…)]` is what `first_guess` misses, on average, when it is not.
    """

    lengths: NDArray[np.int16]
    delays: NDArray[np.int16]


@cache
def solved_answers() -> Answers:
    with np.load(ANSWERS) as stored:
        return Answers(**stored)


@inlined
def kind_of(kept: Heap, pile: Heap) -> tuple[int, int, int, int]:
    """Where the 10s are, and how soon they can come, weighs more than all the rest."""
    return tens(kept), tens(pile), size(kept), size(pile)


@inlined
def first_guess(lengths: NDArray[np.int16], score: int, kept: Heap, pile: Heap) -> float:
    """Each card of the pile counts as if the others were drawn after a reshuffle."""
    row = np.uint64(score)
    fresh, with_each, cards = int(lengths[row, rank(kept)]), 0, distinct(pile)
    while cards:
        card = lowest(cards)
        cards -= one(card)
        with_each += count(pile, card) * int(lengths[row, rank(kept + one(card))])
    return fresh + (USUAL_HAND - size(kept)) * (with_each / size(pile) - fresh)


@inlined
def _glance(answers: Answers, score: int, kept: Heap, pile: Heap) -> float:
    """The turns left for one who is about to draw. It is exact if the draw empties the pile."""
    if size(kept + pile) <= USUAL_HAND:
        return answers.lengths[score, rank(kept + pile)] / STEPS  # type: ignore[no-any-return]
    delay: int = answers.delays[score][kind_of(kept, pile)]
    return (first_guess(answers.lengths, score, kept, pile) + delay) / STEPS


@lean
def _best_turn(answers: Answers, mind: Mind, score: int, hand: Heap, pile: Heap) -> float:
    """The turns left with a full hand, this one included."""
    best = _NEVER
    for index in range(list_advances(score, hand, 0, 0, USUAL_GOAL, mind.sums, mind.layings)):
        way, kept = mind.layings[index], 0
        if way.score == USUAL_GOAL:
            return 1.0
        while True:
            best = min(best, _glance(answers, way.score, kept, pile))
            kept = next_selection(kept, way.hand)
            if kept in (0, hand):
                break
    return 1 + best


@lean
def _every_draw(answers: Answers, mind: Mind, score: int, kept: Heap, pile: Heap) -> float:
    draws = USUAL_HAND - size(kept)
    if size(pile) <= draws:
        return _glance(answers, score, kept, pile)
    turns, ways, drawn = 0.0, 0, 0
    while True:
        if size(drawn) == draws:
            # A value of which one copy is drawn and one is left can come in two ways.
            weight = 1 << size(distinct(drawn) & distinct(pile - drawn))
            turns += weight * _best_turn(answers, mind, score, kept + drawn, pile - drawn)
            ways += weight
        drawn = next_selection(drawn, pile)
        if not drawn:
            return turns / ways


@inlined
def _pile(table: Table) -> Heap:
    return _DECK - table.hands[0] - showing(table.scores[0]) - table.discard  # type: ignore[no-any-return]


@lean
def glance_at(table: Table, answers: Answers, turn: Turn) -> float:
    """Minus the turns left after `turn`, that one included."""
    if turn.score == USUAL_GOAL:
        return -1.0
    return -1 - _glance(answers, turn.score, turn.kept, _pile(table))


@lean
def reckon(table: Table, answers: Answers, mind: Mind, turn: Turn) -> float:
    """As `glance_at`, by trying every draw and every turn that could follow."""
    if turn.score == USUAL_GOAL:
        return -1.0
    return -1 - _every_draw(answers, mind, turn.score, turn.kept, _pile(table))
