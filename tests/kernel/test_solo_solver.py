"""The solver of solo Centim, against a plain one, against the rules, and in play."""

import tracemalloc
from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean, stdev

import numpy as np
import pytest

import tablee
from tablee.games.centim.cards import (
    USUAL_GOAL,
    USUAL_HAND,
    cards_showing,
    full_deck,
    merged,
    without,
)
from tablee.games.centim.notation import format_move
from tablee.kernel.centim.hands import rank
from tablee.kernel.centim.plain import heap_of
from tablee.kernel.centim.search.alone import STEPS, solved_answers
from tablee.kernel.centim.solo import room
from tablee.kernel.centim.solo.position import Position, solve_new_game, solve_position
from tablee.kernel.centim.solo.solver import bytes_needed, solve_down_to
from tests.kernel.plain_solver import PlainSolver, outcomes

LOWEST = 87  # low enough for advances that change the tens card, and long ones
CLOSE = 2e-4  # turns: a fifth of what the command promises


@pytest.fixture(scope="module")
def solved():
    return {answers.score: answers for answers in solve_down_to(LOWEST)}


def deck_at(score):
    return without(full_deck(1), cards_showing(score))


def any_position(score, random):
    cards = random.sample(deck_at(score), len(deck_at(score)))
    return merged(cards[:USUAL_HAND]), merged(cards[USUAL_HAND : random.randint(6, len(cards))])


def after_any_draw(answers, kept, pile):
    """The mean over every draw by C9, of the solver's values for full hands alone."""
    if len(kept) + len(pile) < USUAL_HAND:
        kept = merged(kept, pile)
        pile = without(deck_at(answers.score), kept)
    draws = Counter(combinations(pile, USUAL_HAND - len(kept)))
    turns = (n * answers.turns(kept + drawn, without(pile, drawn)) for drawn, n in draws.items())
    return sum(turns) / draws.total()


def check_one_turn_ahead(solved, score, random):
    """Only the true values pass this everywhere, since no way of playing lasts for ever."""
    hand, pile = any_position(score, random)
    values = {
        (reached, kept): 0 if reached == USUAL_GOAL else solved[reached].turns(kept, pile)
        for reached, kept in outcomes(score, hand)
    }
    assert solved[score].turns(hand, pile) == pytest.approx(1 + min(values.values()), abs=CLOSE)
    for reached, kept in min(values, key=values.get), random.choice(list(values)):
        if reached != USUAL_GOAL:
            expected = after_any_draw(solved[reached], kept, pile)
            assert values[reached, kept] == pytest.approx(expected, abs=CLOSE)


@pytest.mark.parametrize("lowest", [98, pytest.param(97, marks=pytest.mark.slow)])
def test_a_slow_separate_solver_gives_the_same_turns(solved, lowest):
    plain, random = PlainSolver(lowest), Random(lowest)
    for score in range(lowest, USUAL_GOAL):
        for _ in range(1000):
            hand, pile = any_position(score, random)
            expected = plain.turns(score, hand, pile)
            assert solved[score].turns(hand, pile) == pytest.approx(expected, abs=CLOSE)


def test_each_value_follows_by_the_rules_from_those_a_turn_later(solved):
    for score in solved:
        random = Random(score)
        for _ in range(12):
            check_one_turn_ahead(solved, score, random)


@pytest.mark.slow
def test_a_whole_game_follows_by_the_rules_and_gives_the_table_that_ships():
    solved = {}
    for answers in solve_down_to(0):
        score, random = answers.score, Random(answers.score)
        solved[score] = answers
        solved.pop(score + 60, None)  # out of any sum's reach
        for _ in range(10):
            check_one_turn_ahead(solved, score, random)
            check_shipped_length(answers, random)
    assert solved[0].turns((), full_deck(1)) == pytest.approx(5.448, abs=0.001)


def check_shipped_length(answers, random):
    hand = random.sample(deck_at(answers.score), random.randint(0, USUAL_HAND))
    shipped = solved_answers().lengths[answers.score, rank(heap_of(hand))] / STEPS
    assert shipped == pytest.approx(answers.turns(hand, ()), abs=1 / STEPS)


def test_the_table_that_ships_holds_the_solvers_answers(solved):
    random = Random(1)
    for answers in [*solved.values()] * 20:
        check_shipped_length(answers, random)


def test_playing_its_policy_takes_as_many_turns_as_it_says(solved):
    lengths = []
    for seed in range(800):
        match = tablee.new_match("centim", ["Léa"], {"start": [LOWEST]}, seed)
        while not match.is_over:
            view, pile = match.view(1), merged(match.position()["pile"])
            move, *_ = min(
                Position(view.scores[0], view.hand, pile).turns(),
                key=lambda turn: turn[1] != USUAL_GOAL and solved[turn[1]].turns(turn[2], pile),
            )
            match.play(format_move(move))
        lengths.append(match.move_count)
    error = stdev(lengths) / len(lengths) ** 0.5
    assert error < 0.05
    assert mean(lengths) == pytest.approx(solved[LOWEST].turns((), deck_at(LOWEST)), abs=3 * error)


def test_a_position_gets_each_different_turn_with_its_length_best_first(solved):
    position = Position(98, (1, 3, 4, 7, 9, 10), (2, 5, 5, 6, 6, 7, 10))
    turns = [length for _, length in solve_position(position)]
    assert len(turns) == len(outcomes(98, position.hand)) - 1  # all but the one that does nothing
    assert turns == pytest.approx(sorted(turns), abs=1e-5)
    assert turns[0] == pytest.approx(solved[98].turns(position.hand, position.pile), abs=CLOSE)


def test_the_memory_that_it_asks_for_covers_what_it_uses(solved):
    tracemalloc.start()
    try:
        for answers in solve_down_to(95):
            assert answers.drawing.any()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < bytes_needed(95) < 2 * peak


def test_too_little_memory_is_refused_before_any_work(monkeypatch):
    monkeypatch.setattr(room, "free_memory", lambda: 500 * 10**6)
    with pytest.raises(tablee.Refusal, match="only 500 MB are free"):
        solve_new_game(on_score=pytest.fail)


def test_memory_that_the_system_will_not_give_is_a_refusal_too(monkeypatch):
    monkeypatch.setattr(room, "free_memory", lambda: None)
    with pytest.raises(tablee.Refusal, match="could not get"), room.enough_room(2**60):
        pytest.fail("an exabyte was granted")
    with pytest.raises(tablee.Refusal, match="could not get"), room.enough_room(1):
        np.empty(2**60, np.uint8)


MEMINFO = {"proc/meminfo": "MemTotal: 9000 kB\nMemAvailable:   8000 kB\n"}


@pytest.mark.parametrize(
    ("files", "free"),
    [
        ({}, None),
        (MEMINFO, 8000 * 1024),
        (
            {**MEMINFO, "GROUPS/memory.max": "max\n", "GROUPS/memory.stat": "anon 100\n"},
            8000 * 1024,
        ),
        (
            {**MEMINFO, "GROUPS/memory.max": "700\n", "GROUPS/memory.stat": "file 9\nanon 100\n"},
            600,
        ),
        (
            {
                "GROUPS/memory/memory.limit_in_bytes": "700",
                "GROUPS/memory/memory.stat": "total_rss 50",
            },
            650,
        ),
        (
            {
                "proc/self/cgroup": "0::/school/pupil\n",
                "GROUPS/school/memory.max": "900",
                "GROUPS/school/memory.stat": "anon 100",
                "GROUPS/school/pupil/memory.max": "max",
                "GROUPS/school/pupil/memory.stat": "anon 10",
            },
            800,
        ),
    ],
)
def test_free_memory_heeds_the_limit_of_a_container(tmp_path, files, free):
    for name, text in files.items():
        path = tmp_path / name.replace("GROUPS", "sys/fs/cgroup")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert room.free_memory(tmp_path) == free
