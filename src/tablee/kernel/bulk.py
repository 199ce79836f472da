"""Plays many games between compiled bots."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tablee.core.game import AnyGame
from tablee.kernel.levels import LEVEL_CODES
from tablee.kernel.parts import BULK_PLAY

_SEAT_SETS = 256  # a set of seats fits in a byte


def count_games(
    game: AnyGame, rules: Mapping[str, Any], bots: Sequence[str], word: int, numbers: range
) -> tuple[int, int, Counter[tuple[int, int]]]:
    """The moves made, the sum of each game's moves squared, and how often each ending came.

    In game n the bots have moved n seats to the left. An ending is that turn of the table, and
    the winning seats as bits.
    """
    codes = np.array([LEVEL_CODES[bot] for bot in bots])
    seatings = np.array([np.roll(codes, turn) for turn in range(len(bots))])
    moves, winners = np.zeros((2, len(numbers)), np.int64)
    BULK_PLAY.require(game)(rules, seatings, word, numbers.start, moves, winners)
    turns = np.arange(numbers.start, numbers.stop) % len(bots)
    counts = np.bincount(turns * _SEAT_SETS + winners)
    endings = {divmod(int(code), _SEAT_SETS): int(counts[code]) for code in counts.nonzero()[0]}
    return int(moves.sum()), int(moves @ moves), Counter(endings)
