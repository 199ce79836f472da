"""Puzzles: setting one, judging an answer, and showing the solution."""

import secrets
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from tablee.coach import puzzles, sums
from tablee.core.plain import to_plain
from tablee.games import GAMES, find_game
from tablee.server import schemas
from tablee.server.routes.learners import learner_of, office_of
from tablee.server.routes.visit import Visit, Visitor
from tablee.server.store import progress

router = APIRouter(prefix="/api/puzzles", tags=["coach"])


class Which(schemas.Body):
    """`name` is the player's first name; a pupil sends their token instead."""

    kind: str = Field(examples=list(puzzles.KINDS))
    level: int = Field(examples=[1])
    seed: Annotated[int, Field(ge=0, le=2**53)]
    name: schemas.Name | None = None


class Answer(Which):
    answer: str = Field(examples=["add 3 4", "9H 10D JS", "17"])
    total: Annotated[int, Field(ge=0, le=9999)] | None = None


@router.get("")
async def list_kinds() -> dict[str, Any]:
    kinds = {game: puzzles.kinds_of(game) for game in GAMES}
    return {"kinds": kinds, "levels": list(puzzles.LEVELS)}


@router.get("/next")
async def set_next_puzzle(
    visit: Visitor,
    game: str | None = None,
    kind: str | None = None,
    level: int | None = None,
    name: str | None = None,
) -> dict[str, Any]:
    """Of any kind and at the player's own level, unless they are named."""
    learner = _admitted(visit, name)
    kind = kind or secrets.choice(puzzles.kinds_of(find_game(game or next(iter(GAMES))).name))
    if level is None:
        level = progress.level(visit.hall.database, learner, puzzles.game_of(kind))
    seed = 1 + secrets.randbelow(schemas.MAX_DEAL)
    return {"puzzle": to_plain(puzzles.make_puzzle(kind, level, seed)), "outcome": None}


@router.get("/daily")
async def set_daily_puzzle(day: date, visit: Visitor, name: str | None = None) -> dict[str, Any]:
    """`day` is the player's own date."""
    learner, database = _admitted(visit, name), visit.hall.database
    easiest = puzzles.daily_puzzle(day, puzzles.LEVELS[0])
    # Solving it may raise the level, and that must not bring a second puzzle that day.
    level = progress.level_tried(database, learner, easiest.kind, easiest.seed)
    puzzle = puzzles.daily_puzzle(day, level or progress.level(database, learner, easiest.game))
    return {"puzzle": to_plain(puzzle), "outcome": progress.outcome(database, learner, puzzle)}


@router.post("/answers")
async def judge_answer(body: Answer, visit: Visitor) -> dict[str, Any]:
    """Any right answer is accepted. `level` is the one that the player's results now call for."""
    learner, database = _admitted(visit, body.name), visit.hall.database
    puzzle = puzzles.make_puzzle(body.kind, body.level, body.seed)
    verdict = puzzles.judge(puzzle, body.answer, body.total)
    addition = puzzles.puzzle_sum(puzzle, body.answer)
    changes = [progress.puzzle_tried(learner, puzzle, right=verdict.right)]
    if addition and not progress.level_tried(database, learner, puzzle.kind, puzzle.seed):
        # Choosing cards for a target is to claim that they reach it.
        aimed = sums.find_slip(addition, puzzle.target) if puzzle.target else None
        slip = aimed.code if aimed else verdict.slip
        which = f"{puzzle.kind} {puzzle.level} {puzzle.seed}"
        changes.append(progress.sum_tried(learner, which, addition.kind, slip))
    await database.write(changes)
    return {**to_plain(verdict), "level": progress.level(database, learner, puzzle.game)}


@router.post("/solutions")
async def show_solution(body: Which, visit: Visitor) -> dict[str, Any]:
    """The simplest answer. The puzzle then counts as tried, and not as solved."""
    learner = _admitted(visit, body.name)
    puzzle = puzzles.make_puzzle(body.kind, body.level, body.seed)
    await visit.hall.database.write([progress.puzzle_tried(learner, puzzle, shown=True)])
    plain: dict[str, Any] = to_plain(puzzles.solve(puzzle))
    return plain


def _admitted(visit: Visit, name: str | None) -> str:
    office_of(visit).results.spend(visit.address)
    return learner_of(visit, name)
