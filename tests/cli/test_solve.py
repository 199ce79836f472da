"""`tablee solve`."""

import json

import pytest

from tablee.cli.commands import solve
from tablee.kernel.centim.solo import room

# At 99, both 10s are in hand and the pile is a 1 and five cards of no use.
ONE_IN_SIX = ["--score", "99", "--hand", "2,2,3,3,10,10", "--pile", "1,4,4,5,5,6"]


def test_a_position_gets_its_expected_turns_and_the_best_turn(run):
    result = run("solve", *ONE_IN_SIX, "--json")
    assert (result.status, result.err) == (0, "")
    # Four cards are drawn, so the 1 comes at once two times in three, and else a turn later.
    assert json.loads(result.out) == {"expected_turns": 2.3333, "move": "discard 2 2 3 3"}


def test_the_answer_is_in_words_in_both_languages(run):
    assert "Best turn: discard 2 2 3 3 Turns left" in run("solve", *ONE_IN_SIX).prose
    assert "2,333" in run("solve", *ONE_IN_SIX, "--lang", "fr").prose


def test_a_win_needs_no_solving_and_cards_are_read_generously(run, monkeypatch):
    monkeypatch.setattr(room, "free_memory", lambda: 0)
    result = run("solve", "--score", "92", "--hand", "[8, 7 4+3;10,10]", "--pile=", "--json")
    assert json.loads(result.out) == {"expected_turns": 1.0, "move": "add 8"}


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("--score 99", 2, "together"),
        ("--rule goal=50", 2, "only the usual rules"),
        ("--score 100 --hand 1,2,3,4,5,6 --pile=", 1, "from 0 to 99, not “100”"),
        ("--score many --hand 1,2,3,4,5,6 --pile=", 1, "not “many”"),
        ("--score 90 --hand 1,2,3,4,5 --pile=", 1, "6 cards, not 5"),
        ("--score 90 --hand 1,2,3,4,5,11 --pile=", 1, "In --hand, “11” is not a card"),
        ("--score 90 --hand 1,2,3,4,5,6 --pile 1,1", 1, "3 copies of the 1"),
        ("--score 90 --hand 1,2,3,4,10,10 --pile=", 1, "show 90, there are 3 copies of the 10"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(run, line, status, cause):
    result = run("solve", *line.split())
    assert result.status == status
    assert cause in " ".join(result.err.split())


def test_a_new_game_is_refused_where_memory_is_short(run, monkeypatch):
    monkeypatch.setattr(room, "free_memory", lambda: 300 * 10**6)
    result = run("solve", "--json")
    assert result.status == 1
    assert "only 300 MB are free" in json.loads(result.out)["error"]["message"]


def test_without_numba_it_says_so(run, monkeypatch):
    monkeypatch.setattr(solve, "find_spec", lambda name: None)
    result = run("solve")
    assert result.status == 1
    assert "needs Numba" in result.err


@pytest.mark.slow
def test_a_new_game_takes_5_448_turns(run):
    assert json.loads(run("solve", "--json").out)["expected_turns"] == pytest.approx(
        5.448, abs=1e-3
    )
