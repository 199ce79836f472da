"""Puzzles that are what their level says.

A kind, a level and a seed must give the same puzzle for ever, so these are chosen among them.
"""

from collections.abc import Sequence
from datetime import date
from itertools import count

from tablee.coach.puzzles.making import KINDS, daily_puzzle, kinds_of, make_puzzle
from tablee.coach.puzzles.puzzle import Puzzle

# Winning takes a carry. Going far takes keeping cards to lay, and going out takes the king's rule.
_FIRST_LEVELS = {"farthest": 2, "go_out": 2, "win": 3}
_STRIDE = 1_000_000_007  # past every seed that is asked for, so that no two lead to one puzzle


def first_level(kind: str) -> int:
    return _FIRST_LEVELS.get(kind, 1)


def graded_kinds(game: str, level: int) -> list[str]:
    return [kind for kind in kinds_of(game) if first_level(kind) <= level]


def graded_puzzle(kind: str, level: int, seed: int) -> Puzzle:
    """The first from `seed` on that holds no trap for its level."""
    made = (make_puzzle(kind, level, other) for other in count(seed, _STRIDE))
    return next(puzzle for puzzle in made if KINDS[kind].is_fair(puzzle))


def graded_set(
    game: str, level: int, seed: int, count: int, kinds: Sequence[str] | None = None
) -> tuple[Puzzle, ...]:
    """The game's kinds in turn, or those of `kinds` that suit the level, if any does."""
    suitable = graded_kinds(game, level)
    chosen = [kind for kind in kinds or () if kind in suitable] or suitable
    return tuple(graded_puzzle(chosen[n % len(chosen)], level, seed + n) for n in range(count))


def graded_daily(day: date, level: int) -> Puzzle:
    usual = daily_puzzle(day, level)
    return graded_set(usual.game, level, usual.seed, 1, [usual.kind])[0]
