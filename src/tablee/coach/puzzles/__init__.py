"""Puzzles without end. A kind, a level and a seed give the same one on every machine.

An answer is text: `add 1 6 tap 2` in Centim; in Nain Jaune a number, or cards: `9H 10D JS`.
"""

from collections.abc import Mapping
from datetime import date

from tablee.coach.puzzles import centim, nain_jaune
from tablee.coach.puzzles.dice import Dice
from tablee.coach.puzzles.levels import LEVELS, next_level
from tablee.coach.puzzles.puzzle import Kind, Puzzle, Solution, Verdict
from tablee.coach.sums import Sum, find_slip
from tablee.core.errors import InvalidSetup, MalformedMove, Refusal
from tablee.core.match import MAX_MOVE_LENGTH
from tablee.core.text import quote
from tablee.locales import Phrase

__all__ = [
    "KINDS",
    "LEVELS",
    "Puzzle",
    "Solution",
    "Verdict",
    "daily_puzzle",
    "game_of",
    "judge",
    "kinds_of",
    "make_puzzle",
    "next_level",
    "puzzle_sum",
    "solve",
]

KINDS: Mapping[str, Kind] = {**centim.KINDS, **nain_jaune.KINDS}

# Games alternate from one day to the next.
_DAILY = ("reach", "longest_run", "farthest", "count", "win", "go_out")


def kinds_of(game: str) -> list[str]:
    return [name for name, kind in KINDS.items() if kind.game == game]


def game_of(kind: str) -> str:
    if kind not in KINDS:
        raise InvalidSetup("page_puzzles.error.unknown_puzzle", kind=quote(kind), known=list(KINDS))
    return KINDS[kind].game


def make_puzzle(kind: str, level: int, seed: int) -> Puzzle:
    game = game_of(kind)
    if level not in LEVELS:
        raise InvalidSetup(
            "page_puzzles.error.unknown_level", level=quote(level), highest=LEVELS[-1]
        )
    dice = Dice(f"{kind}:{level}:{seed}")
    while (setting := KINDS[kind].draw(level, dice)) is None:
        pass
    question = Phrase(f"page_puzzles.question.{setting.wording or kind}", setting.figures)
    return Puzzle(
        game=game,
        kind=kind,
        level=level,
        seed=seed,
        question=question,
        hand=setting.hand,
        score=setting.score,
        score_cards=setting.score_cards,
        target=setting.target,
        boxes=setting.boxes,
    )


def daily_puzzle(day: date, level: int = 3) -> Puzzle:
    """The same kind for everyone that day, and the same puzzle for all at one level."""
    seed = day.year * 10_000 + day.month * 100 + day.day
    return make_puzzle(_DAILY[day.toordinal() % len(_DAILY)], level, seed)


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
