"""Many games of Nain Jaune in one call."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.core.record import MAX_MOVES
from tablee.games.nain_jaune.options import Options
from tablee.kernel.chance import Chance, new_chance, seed_game
from tablee.kernel.jit import lean
from tablee.kernel.levels import YARDSTICK
from tablee.kernel.nain_jaune.plain import NOBODY
from tablee.kernel.nain_jaune.rules import play, start
from tablee.kernel.nain_jaune.simple import choose, play_out
from tablee.kernel.nain_jaune.table import Table, new_table

Numbers = NDArray[np.int64]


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
    only_yardsticks = bool((seatings == YARDSTICK).all())
    _play(table, new_chance(0), seatings, only_yardsticks, word, first, moves, winners)


@lean
def _play(
    table: Table,
    chance: Chance,
    seatings: Numbers,
    only_yardsticks: bool,
    word: int,
    first: int,
    moves: Numbers,
    winners: Numbers,
) -> None:
    for index in range(len(moves)):
        turn = (first + index) % table.players
        seed_game(table.chance, chance, word, first + index)
        start(table)
        if only_yardsticks:
            play_out(table)
        while table.to_move != NOBODY and table.moves < MAX_MOVES:
            play(table, choose(table, seatings[turn, table.to_move], chance))
        moves[index] = min(table.moves, MAX_MOVES)
        winners[index] = table.winners if table.moves <= MAX_MOVES else 0
