"""The chance of a simulated game, with no need of Numba. It draws exactly as `chance` does.

So game number n of a seed is the same game whether the kernel plays it or the plain rules do.
"""

import hashlib
from collections.abc import Sequence
from random import Random
from typing import Any

from tablee.core.shuffles import Card, Shuffler

_WORD = 2**64 - 1
STEP = 0x9E3779B97F4A7C15
FIRST_MIX = 0xBF58476D1CE4E5B9
SECOND_MIX = 0x94D049BB133111EB


def seed_word(seed: object) -> int:
    """Any seed, however large, as a number that compiled code can take."""
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8], "big") >> 1


class Stream(Random):
    """Stream `number` of the seed `word`, with the two methods that simple bots call."""

    def __init__(self, word: int, number: int) -> None:
        self._state = _mixed(word + _mixed(number * STEP & _WORD) & _WORD)

    def below(self, bound: int) -> int:
        return (self._next() >> 32) * bound >> 32

    def random(self) -> float:
        return (self._next() >> 11) * 2.0**-53

    def choice(self, seq: Any) -> Any:
        return seq[self.below(len(seq))]

    def _next(self) -> int:
        self._state = self._state + STEP & _WORD
        return _mixed(self._state)


class StreamShuffler(Shuffler):
    """Shuffles as a kernel table does. Both games give their cards in order, as the kernel has."""

    def __init__(self, stream: Stream) -> None:
        super().__init__(lambda card: card, (), None)
        self._stream = stream

    def __call__(self, cards: Sequence[Card], /) -> tuple[Card, ...]:
        order = list(cards)
        for last in range(len(order) - 1, 0, -1):
            other = self._stream.below(last + 1)
            order[last], order[other] = order[other], order[last]
        self.used.append(tuple(reversed(order)))
        return self.used[-1]


def game_streams(word: int, number: int) -> tuple[StreamShuffler, Stream]:
    """The shuffles of game `number`, then its bots' draws: what bots do never changes a deal."""
    return StreamShuffler(Stream(word, 2 * number)), Stream(word, 2 * number + 1)


def _mixed(word: int) -> int:
    word = (word ^ word >> 30) * FIRST_MIX & _WORD
    word = (word ^ word >> 27) * SECOND_MIX & _WORD
    return word ^ word >> 31
