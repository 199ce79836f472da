"""Puzzles without end. A kind, a level and a seed give the same one on every machine.

An answer is text: `add 1 6 tap 2` in Centim; in Nain Jaune a number, or cards: `9H 10D JS`.
"""

from tablee.coach.puzzles.graded import (
    first_level,
    graded_daily,
    graded_kinds,
    graded_puzzle,
    graded_set,
)
from tablee.coach.puzzles.levels import LEVELS, next_level
from tablee.coach.puzzles.making import KINDS, daily_puzzle, game_of, kinds_of, make_puzzle
from tablee.coach.puzzles.puzzle import Puzzle, Solution, Verdict
from tablee.coach.sums import Sum, find_slip
from tablee.core.errors import MalformedMove, Refusal
from tablee.core.match import MAX_MOVE_LENGTH
from tablee.locales import Phrase

__all__ = [
    "KINDS",
    "LEVELS",
    "Puzzle",
    "Solution",
    "Verdict",
    "daily_puzzle",
    "first_level",
    "game_of",
    "graded_daily",
    "graded_kinds",
    "graded_puzzle",
    "graded_set",
    "judge",
    "kinds_of",
    "make_puzzle",
    "next_level",
    "puzzle_sum",
    "solve",
]


def judge(puzzle: Puzzle, answer: str, total: int | None = None) -> Verdict:
    """Any right answer is accepted. `total`, if given, is what the player says their cards make.

    Text that is no answer at all raises a `Refusal`, and should not count as a try.
    """
    addition = puzzle_sum(puzzle, answer)
    if addition and total is not None and (slip := find_slip(addition, total)):
        return Verdict(False, slip.phrase, slip.code)
    try:
        return KINDS[puzzle.kind].judge(puzzle, answer)
    except MalformedMove:
        raise
    except Refusal as refusal:
        return Verdict(False, Phrase(refusal.key, refusal.figures))


def puzzle_sum(puzzle: Puzzle, answer: str) -> Sum | None:
    """The addition behind `answer`, for `sums.work_out` and for progress. A run has none."""
    if len(answer) > MAX_MOVE_LENGTH:
        raise MalformedMove("common.error.move_too_long", limit=MAX_MOVE_LENGTH)
    return KINDS[puzzle.kind].addition(puzzle, answer)


def solve(puzzle: Puzzle) -> Solution:
    """The simplest right answer."""
    return KINDS[puzzle.kind].solve(puzzle)
