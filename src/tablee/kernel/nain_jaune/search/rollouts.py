"""Tries each move on the same imagined deals, and plays every one to its settling."""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.averages import Values, deviation, mean
from tablee.kernel.chance import next_word, uniform
from tablee.kernel.jit import lean
from tablee.kernel.machine import copy_record
from tablee.kernel.nain_jaune.cards import WHOLE_DECK, of_rank
from tablee.kernel.nain_jaune.plain import FREE, SANS, SILENT, Hand
from tablee.kernel.nain_jaune.rules import lay, say_sans, settle
from tablee.kernel.nain_jaune.search.deals import Hidden, imagine
from tablee.kernel.nain_jaune.search.leads import best_lead
from tablee.kernel.nain_jaune.search.network import (
    Network,
    new_networks,
    squashed,
    trained_weights,
)
from tablee.kernel.nain_jaune.search.prospects import chance_of_winning, swing
from tablee.kernel.nain_jaune.simple import yardstick
from tablee.kernel.nain_jaune.table import TABLE, Table

Skills = NDArray[
    np.float64
]  # for each seat, how often it chooses its lead and does not just go low

_BLOCKS = 64
_TIE_BREAK = 1e-4  # in a game already won or lost, more chips are still better


def new_room(players: int) -> tuple[Table, Network, Network]:
    return np.zeros(1, TABLE)[0], *new_networks(trained_weights())


@lean
def play_deal(table: Table, move: int, gone: Hand, skills: Skills, leads: Network) -> None:
    """Play `move`, then the rest of the deal, and settle. `gone` is as `best_lead` takes it."""
    while True:
        if move == SANS:
            if table.passes == table.players - 1:
                gone |= of_rank(WHOLE_DECK, table.need)
            say_sans(table)
        elif lay(table, move % SILENT, move < SILENT):
            settle(table)
            return
        else:
            gone |= 1 << move % SILENT
        if (
            table.need == FREE
            and table.is_usual_deal
            and uniform(table.chance) < skills[table.to_move]
        ):
            move = best_lead(table, gone, leads)
        else:
            move = yardstick(table)


@lean
def _standard_error(gaps: Values) -> float:
    """From the means of blocks of deals, since one deal is a little like the next."""
    size = max(len(gaps) // _BLOCKS, 1)
    blocks = len(gaps) // size
    for block in range(blocks):
        gaps[block] = mean(gaps[block * size : (block + 1) * size])
    return deviation(gaps[:blocks], blocks - 1) / sqrt(blocks)


@lean
def _sum_up(worths: Values, means: Values, errors: Values) -> None:
    best, gaps = 0, worths[-1]
    for index in range(len(means)):
        means[index] = mean(worths[index])
        if means[index] > means[best]:
            best = index
    for index in range(len(means)):
        for deal in range(len(gaps)):
            gaps[deal] = worths[index, deal] - worths[best, deal]
        errors[index] = _standard_error(gaps)


@lean
def weigh(
    table: Table,
    leads: Network,
    prospects: Network,
    root: Table,
    hidden: Hidden,
    gone: Hand,
    skills: Skills,
    moves: NDArray[np.int64],
    means: Values,
    errors: Values,
    worths: Values,
) -> None:
    """Give each move's mean worth, and the standard error of its gap to the best.

    `worths` has a row for each move and one more, and a column for each deal to try.
    """
    seat = root.to_move
    rivals = -skills[seat]
    for other in range(root.players):
        rivals += skills[other]
    rivals /= root.players - 1
    for deal in range(worths.shape[1]):
        imagine(hidden, root)
        root.chance[0] = next_word(hidden.chance)
        for index in range(len(moves)):
            copy_record(table, root)
            play_deal(table, moves[index], gone, skills, leads)
            gain = squashed((table.chips[seat] - root.chips[seat]) / swing(root))
            chance = chance_of_winning(table, seat, rivals, prospects)
            worths[index, deal] = chance + _TIE_BREAK * ((1 + gain) / 2 - chance)
    _sum_up(worths, means, errors)
