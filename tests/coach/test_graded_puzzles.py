"""Puzzles that are what their level says, and that leave a player's own level alone."""

from datetime import date, timedelta
from itertools import combinations

import pytest

from tablee.app.operations import progress
from tablee.app.operations import puzzles as operations
from tablee.coach.puzzles import (
    LEVELS,
    graded_daily,
    graded_set,
    judge,
    make_puzzle,
    puzzle_sum,
    solve,
)
from tests.app.people import in_a_loop, running

WEEK = [date(2027, 1, 4) + timedelta(days) for days in range(6)]


def graded(level):
    sets = (graded_set(game, level, 1, 20) for game in ("centim", "nain-jaune"))
    return [*(one for each in sets for one in each), *(graded_daily(day, level) for day in WEEK)]


def test_level_1_stays_under_20():
    for puzzle in graded(1):
        addition = puzzle_sum(puzzle, solve(puzzle).answer)
        assert addition is None or (addition.kind, addition.total < 20) == ("under_20", True)


@pytest.mark.parametrize("level", [1, 2])
def test_at_the_first_levels_any_cards_that_make_the_target_are_right_and_no_10_is_a_zero(level):
    for puzzle in (each for each in graded(level) if each.target):
        assert puzzle.target > 10
        assert puzzle.target % 10
        for size in range(1, len(puzzle.hand) + 1):
            for cards in combinations(puzzle.hand, size):
                if puzzle.score + sum(cards) == puzzle.target:
                    assert judge(puzzle, f"add {' '.join(map(str, cards))}").right, puzzle


@pytest.mark.parametrize("level", LEVELS)
def test_a_graded_puzzle_is_the_old_puzzle_of_its_number(level):
    made = graded_set("centim", level, 40, 4)
    assert [make_puzzle(each.kind, level, each.seed) for each in made] == list(made)
    assert len({each.seed for each in made}) == len(made)


async def answer(call, puzzle, **keys):
    which = (puzzle.kind, puzzle.level, puzzle.seed)
    return await operations.judge_answer(call, *which, solve(puzzle).answer, name="Léa", **keys)


@in_a_loop
async def test_a_set_of_easy_puzzles_leaves_her_own_level_alone(tmp_path):
    async with running(tmp_path) as call:
        await answer(call, make_puzzle("reach", 3, 1))
        easy = graded_set("centim", 1, 1, 10)
        assert {(await answer(call, one, keeps_level=True))["level"] for one in easy} == {3}
        await operations.show_solution(call, "win", 1, 1, "Léa", keeps_level=True)
        assert (await progress.see_progress(call, "Léa")).levels["centim"] == 3


@in_a_loop
async def test_a_kind_that_begins_above_her_level_is_set_at_its_first_and_says_so(tmp_path):
    async with running(tmp_path) as call:
        given = await operations.set_next_puzzle(call, kind="win", name="Léa", graded=True)
        assert (given["puzzle"].level, given["keeps_level"]) == (3, True)
        for _ in range(10):
            given = await operations.set_next_puzzle(call, "centim", name="Léa", graded=True)
            assert (given["puzzle"].kind, given["keeps_level"]) == ("reach", False)


@pytest.mark.parametrize("day", WEEK)
@in_a_loop
async def test_the_day_s_puzzle_stays_the_same_once_its_answer_is_shown(tmp_path, day):
    async with running(tmp_path) as call:
        puzzle = (await operations.set_daily_puzzle(call, day, "Léa", graded=True))["puzzle"]
        await operations.show_solution(call, puzzle.kind, puzzle.level, puzzle.seed, "Léa")
        await answer(call, make_puzzle(puzzle.kind, 4, 1))
        again = await operations.set_daily_puzzle(call, day, "Léa", graded=True)
        assert (again["puzzle"], again["outcome"]) == (puzzle, "shown")
