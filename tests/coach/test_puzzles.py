import hashlib
import json
from datetime import date, timedelta
from itertools import pairwise
from statistics import mean

import pytest

from tablee.coach.puzzles import (
    KINDS,
    LEVELS,
    daily_puzzle,
    judge,
    make_puzzle,
    next_level,
    puzzle_sum,
    solve,
)
from tablee.core.errors import Refusal
from tablee.core.plain import to_plain
from tests.coach.brute_force import tries


def confirm(kind, seeds):
    for level in LEVELS:
        for seed in seeds:
            puzzle = make_puzzle(kind, level, seed)
            expected = tries(puzzle)
            verdicts = {answer: judge(puzzle, answer) for answer in expected}
            assert {answer: verdict.right for answer, verdict in verdicts.items()} == expected
            assert set(expected.values()) == {True, False}, puzzle
            solution = solve(puzzle)
            assert judge(puzzle, solution.answer).right
            said = {verdict.phrase.key: verdict.phrase for verdict in verdicts.values()}
            for phrase in (puzzle.question, solution.phrase, *said.values()):
                assert phrase.text("fr")
                assert phrase.text("en")


@pytest.mark.parametrize("kind", KINDS)
def test_the_judge_agrees_with_brute_force_on_every_try(kind):
    confirm(kind, range(7))


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_ten_thousand_puzzles_are_confirmed_by_brute_force(kind):
    confirm(kind, range(100, 434))  # 6 kinds, 5 levels, 334 seeds


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_takes_more_work_than_the_last(kind):
    def work(puzzle):
        """The cards of the shortest right answer, or the numbers to add."""
        if kind == "count":
            return len(puzzle.hand) + len(puzzle.boxes)
        right = [answer.split() for answer, is_right in tries(puzzle).items() if is_right]
        cards = min(sum(word not in ("add", "tap") for word in answer) for answer in right)
        return cards + bool(puzzle.score) + (len(puzzle.hand) if kind == "longest_run" else 0)

    means = [mean(work(make_puzzle(kind, level, seed)) for seed in range(8)) for level in LEVELS]
    assert all(easier < harder for easier, harder in pairwise(means)), means


@pytest.mark.parametrize("kind", ["reach", "farthest"])
def test_levels_go_from_sums_under_20_to_taps_and_carries(kind):
    for seed in range(6):
        puzzles = [make_puzzle(kind, level, seed) for level in LEVELS]
        sums = [puzzle_sum(puzzle, solve(puzzle).answer) for puzzle in puzzles]
        assert [each.kind for each in sums] == ["under_20", "no_carry", "carry", "taps", "taps"]
        assert sums[-1].carry
        for puzzle in puzzles[3:]:
            assert all("tap" in answer for answer, right in tries(puzzle).items() if right)


def test_a_numbered_puzzle_never_changes():
    puzzles = [make_puzzle(kind, level, 2026) for kind in KINDS for level in LEVELS]
    shown = [[puzzle.hand, puzzle.score, puzzle.target, puzzle.boxes] for puzzle in puzzles]
    assert hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:16] == "c148a11c57b3abb8"


def test_a_puzzle_is_json_with_no_answer_in_it():
    shown = json.loads(json.dumps(to_plain(make_puzzle("farthest", 3, 1))))
    assert shown["target"] is None
    assert shown["question"] == {"key": "page_puzzles.question.farthest", "figures": {}}
    assert " ".join(shown) == "game kind level seed question hand score score_cards target boxes"


def test_a_wrong_total_for_the_right_cards_gets_its_slip():
    puzzle = make_puzzle("farthest", 3, 0)
    solution = solve(puzzle)
    verdict = judge(puzzle, solution.answer, solution.total - 10)
    assert (verdict.right, verdict.slip) == (False, "carry_forgotten")
    assert judge(puzzle, solution.answer, solution.total).right


@pytest.mark.parametrize(
    ("kind", "answer", "key"),
    [
        ("longest_run", "8S 10S", "gap"),
        ("longest_run", "8S 9D 9D", "not_held"),
        ("longest_run", "", "no_card"),
        ("go_out", "5S 6D", "stuck"),
        ("go_out", "QH KC", "go_on"),
        ("reach", "add 7", "none"),
    ],
)
def test_a_wrong_answer_is_explained(kind, answer, key):
    verdict = judge(make_puzzle(kind, 1, 0), answer)
    assert (verdict.right, verdict.phrase.key.rpartition(".")[2]) == (False, key)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("answer", ["banana", "9" * 5000])
def test_text_that_is_no_answer_is_refused(kind, answer):
    with pytest.raises(Refusal):
        judge(make_puzzle(kind, 1, 0), answer)


@pytest.mark.parametrize(("kind", "level"), [("chess", 1), ("win", 0), ("win", 6)])
def test_an_unknown_kind_or_level_is_refused(kind, level):
    with pytest.raises(Refusal, match=f"chess|level {level}"):
        make_puzzle(kind, level, 0)


def test_six_days_bring_all_six_kinds():
    days = [date(2026, 12, 29) + timedelta(days) for days in range(6)]
    assert {daily_puzzle(day).kind for day in days} == set(KINDS)
    assert daily_puzzle(days[0]) == daily_puzzle(days[0]) != daily_puzzle(days[0] + timedelta(6))


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ([], 1),
        ([(1, True)] * 2, 1),
        ([(1, True), (1, False), (1, True), (1, True)], 2),
        ([(3, False), (3, True), (3, False)], 3),
        ([(3, False)] * 2, 2),
        ([(1, False)] * 5, 1),
        ([(5, True)] * 7, 5),
        ([(1, True)] * 3 + [(2, True)] * 3, 3),
    ],
)
def test_the_level_follows_the_results(results, level):
    assert next_level(results) == level
