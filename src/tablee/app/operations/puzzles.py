"""Puzzles: setting one, judging an answer, and showing the solution.

`name` is a first name; a player or a pupil sends their token instead. With `graded`, a puzzle
needs no rule above its level. With `keeps_level`, a try does not move the player's own level.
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
from tablee.app.store import progress, results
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
    keeps_level: bool  # its level is neither the player's own nor one that they chose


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
    graded: bool = False,
) -> SetPuzzle:
    """Of any kind and at the player's own level, unless they are named."""
    learner = _learner(call, name)
    game = puzzles.game_of(kind) if kind else find_game(game or next(iter(GAMES))).name
    wished = progress.level(call.app.database, learner, game) if level is None else level
    kinds = (graded and puzzles.graded_kinds(game, wished)) or puzzle_kinds(game)
    kind = kind or secrets.choice(kinds)
    if graded and wished in puzzles.LEVELS:
        puzzle = puzzles.graded_puzzle(kind, max(wished, puzzles.first_level(kind)), any_deal())
    else:
        puzzle = puzzles.make_puzzle(kind, wished, any_deal())
    return {"puzzle": puzzle, "outcome": None, "keeps_level": puzzle.level != wished}


@operation("GET /api/puzzles/daily", Who.ANYONE)
async def set_daily_puzzle(
    call: Call, day: date, name: str | None = None, graded: bool = False
) -> SetPuzzle:
    """`day` is the player's own date."""
    learner, database = _learner(call, name), call.app.database
    daily = puzzles.graded_daily if graded else puzzles.daily_puzzle
    by_level = {level: daily(day, level) for level in puzzles.LEVELS}
    # Solving it may raise the level, and that must not bring a second puzzle that day.
    tried = (
        each
        for each in by_level.values()
        if progress.level_tried(database, learner, each.kind, each.seed) == each.level
    )
    puzzle = next(tried, by_level[progress.level(database, learner, by_level[1].game)])
    outcome = progress.outcome(database, learner, puzzle)
    return {"puzzle": puzzle, "outcome": outcome, "keeps_level": False}


@operation("POST /api/puzzles/answers", Who.ANYONE)
async def judge_answer(
    call: Call,
    kind: Kind,
    level: Level,
    seed: Seed,
    answer: Annotated[str, Example("17")],
    total: Total | None = None,
    name: Name | None = None,
    keeps_level: bool = False,
) -> Judgement:
    """Any right answer is accepted. `level` is the one that the player's results now call for."""
    learner, database = _learner(call, name), call.app.database
    puzzle = puzzles.make_puzzle(kind, level, seed)
    verdict = puzzles.judge(puzzle, answer, total)
    addition = puzzles.puzzle_sum(puzzle, answer)
    changes = _tried(call, learner, puzzle, keeps_level, right=verdict.right)
    if addition and not progress.level_tried(database, learner, kind, seed):
        # Choosing cards for a target is to claim that they reach it.
        aimed = sums.find_slip(addition, puzzle.target) if puzzle.target else None
        slip = aimed.code if aimed else verdict.slip
        changes.append(progress.sum_tried(learner, f"{kind} {level} {seed}", addition.kind, slip))
        now, is_aimed = call.app.edition.clock.now(), bool(puzzle.target)
        changes += results.sum_done(database, now, learner, addition, not slip, aimed=is_aimed)
    await _keep(call, learner, changes)
    level = progress.level(database, learner, puzzle.game)
    return {"right": verdict.right, "phrase": verdict.phrase, "slip": verdict.slip, "level": level}


@operation("POST /api/puzzles/solutions", Who.ANYONE)
async def show_solution(
    call: Call,
    kind: Kind,
    level: Level,
    seed: Seed,
    name: Name | None = None,
    keeps_level: bool = False,
) -> puzzles.Solution:
    """The simplest answer. The puzzle then counts as tried, and not as solved."""
    learner, puzzle = _learner(call, name), puzzles.make_puzzle(kind, level, seed)
    await _keep(call, learner, _tried(call, learner, puzzle, keeps_level, shown=True))
    return puzzles.solve(puzzle)


def _learner(call: Call, name: str | None) -> str:
    call.allowance.spend("puzzles")
    return learner_of(call, name)


def _tried(
    call: Call,
    learner: str,
    puzzle: puzzles.Puzzle,
    keeps_level: bool,
    right: bool = False,
    shown: bool = False,
) -> list[Statement]:
    app = call.app
    keeps_level = keeps_level or app.classes.is_set_puzzle(learner, puzzle)
    return [
        *results.puzzle_done(app.database, app.edition.clock.now(), learner, puzzle, right, shown),
        progress.puzzle_tried(learner, puzzle, right, shown, keeps_level),
    ]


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
