"""Many games of Centim in one call."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.core.record import MAX_MOVES
from tablee.games.centim.options import Options
from tablee.kernel.centim.choices import Layings, new_layings
from tablee.kernel.centim.plain import NOBODY
from tablee.kernel.centim.rules import start
from tablee.kernel.centim.simple import Memory, new_memory, seasoned_yardstick, take_turn
from tablee.kernel.centim.table import Table, new_table
from tablee.kernel.chance import Chance, new_chance, seed_game
from tablee.kernel.jit import lean
from tablee.kernel.levels import YARDSTICK

Numbers = NDArray[np.int64]

_memory = cache(new_memory)  # 0.8 MB, for all the batches of a process


def play_games(
    rules: Mapping[str, Any],
    seatings: Numbers,
    word: int,
    first: int,
    moves: Numbers,
    winners: Numbers,
) -> None:
    """Fill `moves` and `winners` for the games numbered from `first`."""
    table = new_table(len(seatings), Options(**rules))
    _play(table, new_chance(0), new_layings(), _memory(), seatings, word, first, moves, winners)


@lean
def _play(
    table: Table,
    chance: Chance,
    layings: Layings,
    memory: Memory,
    seatings: Numbers,
    word: int,
    first: int,
    moves: Numbers,
    winners: Numbers,
) -> None:
    for index in range(len(moves)):
        turn = (first + index) % table.players
        seed_game(table.chance, chance, word, first + index)
        start(table)
        while table.to_move != NOBODY and table.moves < MAX_MOVES:
            level = seatings[turn, table.to_move]
            if level == YARDSTICK:
                seasoned_yardstick(table, memory, layings)
            else:
                take_turn(table, level, chance, layings)
        moves[index] = table.moves
        winners[index] = 0 if table.winner == NOBODY else 1 << table.winner
