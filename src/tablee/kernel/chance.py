"""A small seeded generator (SplitMix64), the same on every machine. It never deals a real game."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.jit import inlined, lean
from tablee.kernel.stream import FIRST_MIX, SECOND_MIX, STEP
from tablee.kernel.stream import seed_word as seed_word

Chance = NDArray[np.uint64]  # one word of state, changed in place

_STEP = np.uint64(STEP)
_FIRST_MIX = np.uint64(FIRST_MIX)
_SECOND_MIX = np.uint64(SECOND_MIX)


def new_chance(seed: object) -> Chance:
    return np.array([seed_word(seed)], dtype=np.uint64)


@inlined
def _mixed(word: np.uint64) -> np.uint64:
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    return word ^ (word >> np.uint64(31))


@inlined
def reseed(chance: Chance, seed: int, stream: int) -> None:
    """Start stream number `stream` of `seed`: one for each game, or for each sampled deal."""
    chance[0] = _mixed(np.uint64(seed) + _mixed(np.uint64(stream) * _STEP))


@inlined
def seed_game(shuffles: Chance, bots: Chance, seed: int, number: int) -> None:
    """The twin of `stream.game_streams`."""
    reseed(shuffles, seed, 2 * number)
    reseed(bots, seed, 2 * number + 1)


@inlined
def next_word(chance: Chance) -> np.uint64:
    chance[0] += _STEP
    return _mixed(chance[0])


@inlined
def _scaled(word: np.uint64, bound: int) -> np.uint64:
    return ((word >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32)


@inlined
def below(chance: Chance, bound: int) -> int:
    """From 0 to `bound` - 1. The bias is at most `bound` in 2**32."""
    return np.int64(_scaled(next_word(chance), bound))  # type: ignore[return-value]


@inlined
def nth_below(state: np.uint64, draw: int, bound: int) -> np.uint64:
    """What `below` would give at draw number `draw`, from 1, of a generator in `state`.

    A loop is faster this way: any card that it writes might be the generator's own memory.
    """
    return _scaled(_mixed(state + np.uint64(draw) * _STEP), bound)


@inlined
def skip(chance: Chance, draws: int) -> None:
    chance[0] += np.uint64(draws) * _STEP


@inlined
def uniform(chance: Chance) -> float:
    """From 0, included, to 1."""
    return np.int64(next_word(chance) >> np.uint64(11)) * 2.0**-53


@lean
def shuffle(chance: Chance, cards: NDArray[Any], count: int) -> None:
    """Shuffle the first `count` of `cards` in place."""
    state = chance[0]
    for draw in range(1, count):
        last, other = np.uint64(count - draw), nth_below(state, draw, count - draw + 1)
        cards[last], cards[other] = cards[other], cards[last]
    skip(chance, max(count - 1, 0))
