"""Tries each move on the same imagined deals, and plays every one to its settling."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.games.nain_jaune.cards import rank_of as rank_name
from tablee.games.nain_jaune.moves import Move
from tablee.games.nain_jaune.view import View
from tablee.kernel.chance import next_word, uniform
from tablee.kernel.jit import lean
from tablee.kernel.machine import copy_record
from tablee.kernel.nain_jaune.cards import CARD_NUMBERS, FREE, WHOLE_DECK, Hand, hand_of, of_rank
from tablee.kernel.nain_jaune.rules import SANS, SILENT, lay, say_sans, settle
from tablee.kernel.nain_jaune.search.deals import Hidden, imagine, new_hidden, walk
from tablee.kernel.nain_jaune.search.leads import best_lead
from tablee.kernel.nain_jaune.search.network import (
    Network,
    new_networks,
    squashed,
    trained_weights,
)
from tablee.kernel.nain_jaune.search.prospects import chance_of_winning, swing
from tablee.kernel.nain_jaune.simple import yardstick
from tablee.kernel.nain_jaune.table import Table, public_table

Skills = NDArray[
    np.float64
]  # for each seat, how often it chooses its lead and does not just go low

_FIRST_WALKS = 20  # to forget the first deal, which is not a random one
_TIE_BREAK = 1e-4  # in a game already won or lost, more chips are still better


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
        if table.need == FREE and uniform(table.chance) < skills[table.to_move]:
            move = best_lead(table, gone, leads)
        else:
            move = yardstick(table)


@lean
def _try_moves(
    root: Table,
    table: Table,
    hidden: Hidden,
    gone: Hand,
    skills: Skills,
    leads: Network,
    prospects: Network,
    moves: NDArray[np.int64],
    worths: NDArray[np.float64],
) -> None:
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


@dataclass(frozen=True, slots=True)
class Beliefs:
    """For each seat: the odds of each card (see `deals`), and its skill (see `Skills`)."""

    odds: Sequence[Sequence[float]]
    skills: Sequence[float]


class Search:
    """One decision. It is built from the mover's view, so it cannot know a hidden card."""

    def __init__(self, view: View, beliefs: Beliefs, word: int) -> None:
        self._root, self._table = public_table(view), public_table(view)
        seat = self._root["to_move"]
        self._root["hands"][seat] = hand_of(view.hand)
        seen = {*view.hand, *view.laid}
        unseen = [number for card, number in CARD_NUMBERS.items() if card not in seen]
        sizes = [0 if other == seat else size for other, size in enumerate(view.hand_sizes)]
        self._hidden = new_hidden(unseen, sizes, beliefs.odds, word)
        for _ in range(_FIRST_WALKS):
            walk(self._hidden)
        lacked = set.intersection(*(set(s) for o, s in enumerate(view.said_sans) if o != seat))
        self._gone = hand_of({*view.laid, *(c for c in CARD_NUMBERS if rank_name(c) in lacked)})
        self._skills = np.array(beliefs.skills, dtype=np.float64)
        self._networks = new_networks(trained_weights())

    def weigh(self, moves: Sequence[Move], deals: int) -> list[tuple[float, float]]:
        """On new deals: each move's worth, and the standard error of its gap to the best."""
        worths = np.zeros((len(moves), deals))
        codes = np.array([_code(move) for move in moves])
        root, hidden, gone = self._root, self._hidden, self._gone
        _try_moves(root, self._table, hidden, gone, self._skills, *self._networks, codes, worths)
        means = worths.mean(axis=1)
        errors = _standard_errors(worths - worths[means.argmax()])
        return list(zip(means.tolist(), errors.tolist(), strict=True))


def _code(move: Move) -> int:
    if move.card is None:
        return SANS
    return CARD_NUMBERS[move.card] + (0 if move.announced else SILENT)


def _standard_errors(gaps: NDArray[np.float64]) -> Any:
    """From the means of blocks of deals, since one deal is a little like the next."""
    size = max(gaps.shape[1] // 64, 1)
    blocks = gaps.shape[1] // size
    means = gaps[:, : blocks * size].reshape(len(gaps), blocks, size).mean(axis=2)
    return means.std(axis=1, ddof=1) / np.sqrt(blocks)
