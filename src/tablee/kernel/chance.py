"""A small seeded generator (SplitMix64), the same on every machine. It never deals a real game."""

import hashlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.jit import inlined, lean

Chance = NDArray[np.uint64]  # one word of state, changed in place

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


def seed_word(seed: object) -> int:
    """Any seed, however large, as a number that compiled code can take."""
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8], "big") >> 1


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
def next_word(chance: Chance) -> np.uint64:
    chance[0] += _STEP
    return _mixed(chance[0])


@inlined
def below(chance: Chance, bound: int) -> int:
    """From 0 to `bound` - 1. The bias is at most `bound` in 2**32."""
    high = next_word(chance) >> np.uint64(32)
    return np.int64((high * np.uint64(bound)) >> np.uint64(32))  # type: ignore[return-value]


@inlined
def uniform(chance: Chance) -> float:
    """From 0, included, to 1."""
    return np.int64(next_word(chance) >> np.uint64(11)) * 2.0**-53


@lean
def shuffle(chance: Chance, cards: NDArray[Any], count: int) -> None:
    """Shuffle the first `count` of `cards` in place."""
    for last in range(count - 1, 0, -1):
        other = below(chance, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
