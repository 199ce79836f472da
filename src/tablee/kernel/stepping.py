"""What each game's `batch` shares."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.chance import reseed
from tablee.kernel.jit import inlined, lean
from tablee.kernel.machine import count_bits

Row = NDArray[Any]


class Stepping(NamedTuple):
    """`advance(*games, actions, observations, masks, to_move, rewards, done)` plays an allowed
    action in each game, or with no actions deals them all. The last two arrays come in empty."""

    advance: Callable[..., None]
    games: tuple[Any, ...]


def seeded_tables(table: Any, size: int, word: int) -> NDArray[Any]:
    """Copies of `table`. Number n shuffles from stream n of `word`, game after game."""
    tables = np.full(size, table, table.dtype)
    _seed(tables, word)
    return tables


@lean
def _seed(tables: Any, word: int) -> None:
    for number in range(len(tables)):
        reseed(tables[number].chance, word, number)


@inlined
def clear(row: Row) -> None:
    for place in range(len(row)):
        row[place] = 0


@lean
def reward_winners(rewards: Row, winners: int, moves: int) -> None:
    """As `Episode.returns`. `winners` has a bit for each seat, and none in an unfinished game."""
    players = len(rewards)
    if players == 1:
        rewards[0] = -moves
    elif winners:
        for seat in range(players):
            share = (winners >> seat & 1) * players / count_bits(winners)
            rewards[seat] = (share - 1) / (players - 1)
