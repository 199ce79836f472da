"""Puzzles: setting one, judging an answer, and showing the solution.

`name` is the player's first name; a pupil sends their token instead.
"""

import secrets
from datetime import date
from typing import Annotated, TypedDict

from tablee.app import limits
from tablee.app.application import Call
from tablee.app.classes.activity import any_deal, puzzle_kinds
from tablee.app.declaring import Who, operation
from tablee.app.errors import TooMany
from tablee.app.learners import learner_of
from tablee.app.shapes import Example, Name, Total, Within
from tablee.app.store import progress
from tablee.app.store.database import Statement, Transaction
from tablee.coach import puzzles, sums
from tablee.games import GAMES, find_game
from tablee.locales import Phrase

Kind = Annotated[str, Example("count")]
Level = Annotated[int, Example(1)]
Seed = Annotated[int, Within(0, 2**53)]


class PuzzleKinds(TypedDict):
    kinds: dict[str, list[str]]
    levels: list[int]


class SetPuzzle(TypedDict):
    puzzle: puzzles.Puzzle
    outcome: progress.Outcome


class Judgement(TypedDict):
    right: bool
    phrase: Phrase
    slip: str | None
    level: int


@operation("GET /api/puzzles", Who.ANYONE)
async def list_kinds(call: Call) -> PuzzleKinds:
    kinds = {game: puzzles.kinds_of(game) for game in GAMES}
    return {"kinds": kinds, "levels": list(puzzles.LEVELS)}


@operation("GET /api/puzzles/next", Who.ANYONE)
async def set_next_puzzle(
    call: Call,
    game: str | None = None,
    kind: str | None = None,
    level: int | None = None,
    name: str | None = None,
) -> SetPuzzle:
    """Of any kind and at the player's own level, unless they are named."""
    learner = _learner(call, name)
    kind = kind or secrets.choice(puzzle_kinds(find_game(game or next(iter(GAMES))).name))
    if level is None:
        level = progress.level(call.app.database, learner, puzzles.game_of(kind))
    return {"puzzle": puzzles.make_puzzle(kind, level, any_deal()), "outcome": None}


@operation("GET /api/puzzles/daily", Who.ANYONE)
async def set_daily_puzzle(call: Call, day: date, name: str | None = None) -> SetPuzzle:
    """`day` is the player's own date."""
    learner, database = _learner(call, name), call.app.database
    easiest = puzzles.daily_puzzle(day, puzzles.LEVELS[0])
    # Solving it may raise the level, and that must not bring a second puzzle that day.
    level = progress.level_tried(database, learner, easiest.kind, easiest.seed)
    puzzle = puzzles.daily_puzzle(day, level or progress.level(database, learner, easiest.game))
    return {"puzzle": puzzle, "outcome": progress.outcome(database, learner, puzzle)}


@operation("POST /api/puzzles/answers", Who.ANYONE)
async def judge_answer(
    call: Call,
    kind: Kind,
    level: Level,
    seed: Seed,
    answer: Annotated[str, Example("17")],
    total: Total | None = None,
    name: Name | None = None,
) -> Judgement:
    """Any right answer is accepted. `level` is the one that the player's results now call for."""
    learner, database = _learner(call, name), call.app.database
    puzzle = puzzles.make_puzzle(kind, level, seed)
    verdict = puzzles.judge(puzzle, answer, total)
    addition = puzzles.puzzle_sum(puzzle, answer)
    changes = [progress.puzzle_tried(learner, puzzle, right=verdict.right)]
    if addition and not progress.level_tried(database, learner, kind, seed):
        # Choosing cards for a target is to claim that they reach it.
        aimed = sums.find_slip(addition, puzzle.target) if puzzle.target else None
        slip = aimed.code if aimed else verdict.slip
        changes.append(progress.sum_tried(learner, f"{kind} {level} {seed}", addition.kind, slip))
    await _keep(call, learner, changes)
    level = progress.level(database, learner, puzzle.game)
    return {"right": verdict.right, "phrase": verdict.phrase, "slip": verdict.slip, "level": level}


@operation("POST /api/puzzles/solutions", Who.ANYONE)
async def show_solution(
    call: Call, kind: Kind, level: Level, seed: Seed, name: Name | None = None
) -> puzzles.Solution:
    """The simplest answer. The puzzle then counts as tried, and not as solved."""
    learner, puzzle = _learner(call, name), puzzles.make_puzzle(kind, level, seed)
    await _keep(call, learner, [progress.puzzle_tried(learner, puzzle, shown=True)])
    return puzzles.solve(puzzle)


def _learner(call: Call, name: str | None) -> str:
    call.allowance.spend("puzzles")
    return learner_of(call, name)


async def _keep(call: Call, learner: str, changes: list[Statement]) -> None:
    database = call.app.database
    if (
        not call.is_local
        and progress.count_puzzles(database, learner) >= limits.PUZZLES_PER_LEARNER
    ):
        raise TooMany("app.error.too_many.puzzles", limit=limits.PUZZLES_PER_LEARNER)
    await database.commit(
        Transaction(progress.admission(database, learner, call.is_local) + changes)
    )
