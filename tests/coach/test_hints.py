import json
import subprocess
import sys
from random import Random

import pytest

import tablee
from tablee.cli import main
from tablee.coach.hints import explain, hint, simple_move
from tablee.games import GAMES
from tests import tables
from tests.coach import facts
from tests.coach.games import searches, seeded_match


def check_hint(match, given):
    assert match.check(given.move) is None
    view = match.view(match.to_move)
    assert set(given.cards) <= set(view.hand)
    facts.check(match.game, view, given.move, [p for step in given.steps() for p in step])


def follow_hints(name, seeds):
    for seed in seeds:
        match = seeded_match(name, seed)
        while not match.is_over:
            assert match.move_count < 1000, seed
            check_hint(match, given := hint(match))
            match.play(given.move)
        assert match.winners


def check_hidden_cards_change_nothing(name, seeds):
    for seed in seeds:
        match, random = seeded_match(name, seed), Random(seed)
        while not match.is_over and match.move_count < 30:
            twin = match.fork()
            twin._state = tables.with_other_hidden_cards(
                match.game, match._state, match.to_move, random
            )
            assert hint(twin) == hint(match)
            match.play(tablee.bot_move(match, "easy"))


@pytest.mark.usefixtures("without_numba")
@pytest.mark.parametrize("name", GAMES)
def test_following_simple_hints_finishes_the_game(name):
    follow_hints(name, range(10))


@searches
@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_following_the_experts_hints_finishes_the_game(name):
    follow_hints(name, range(60))


@pytest.mark.parametrize("count", [400, pytest.param(10_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", GAMES)
def test_every_figure_of_a_hint_is_true_whatever_the_move(name, count):
    positions = 0
    for seed in range(1000):
        match = seeded_match(name, seed)
        while not match.is_over and match.move_count < 60:
            move = tablee.bot_move(match, ("random", "easy", "yardstick")[positions % 3], seed)
            check_hint(match, explain(match.game, match.view(match.to_move), move))
            match.play(move)
            positions += 1
        if positions > count:
            break
    assert positions > count


@pytest.mark.usefixtures("without_numba")
@pytest.mark.parametrize("name", GAMES)
def test_hidden_cards_change_no_simple_hint(name):
    check_hidden_cards_change_nothing(name, range(4))


@searches
@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_hidden_cards_change_none_of_the_experts_hints(name):
    check_hidden_cards_change_nothing(name, range(8))


def test_the_three_steps_tell_more_and_more():
    match = tables.centim([24], [[1, 5, 6, 6, 8, 9]])
    given = explain(match.game, match.view(1), "add 1 6 6 9 tap 2 discard 5")
    assert [" ".join(phrase.text("en") for phrase in step) for step in given.steps()] == [
        "You can land between 40 and 49.",
        "Try adding 1, 6, 6 and 9, and 2 from your score.",
        "Add 1, 6, 6 and 9, and 2 from your score: 24 + 1 + 6 + 6 + 9 + 2 = 48. Discard 5. "
        "You could go to 54, but this sets up your next turn better.",
    ]


@pytest.mark.parametrize(
    ("scores", "hand", "rules", "move", "said"),
    [
        ([14, 25, 42], [4, 5, 6, 6, 9, 9], {"barter": True}, "add 6 6 9 9 tap 1", "could go to 51"),
        ([42], [5, 8, 10, 1], {"goal": 50, "hand": 4}, "add 8", "Lay 50 with the 5 and a 10"),
        ([21], [1, 2, 5, 10], {"goal": 50, "hand": 4}, "add 1", "Keep 5 and 10"),
        ([42], [5, 9, 9, 10], {"goal": 50, "hand": 4}, "discard 9 9", "left with no 5"),
        ([0], [1, 3, 9, 10], {"hand": 4, "discard_adds": True}, "discard 1 10", "from 0 to 1."),
        ([92, 5], [8, 10, 10, 1], {"hand": 4, "barter": True}, "pass", "Unless a barter"),
    ],
)
def test_a_hint_follows_the_house_rules(scores, hand, rules, move, said):
    match = tables.centim(scores, [hand], **rules)
    check_hint(match, given := explain(match.game, match.view(1), move))
    assert said in " ".join(phrase.text("en") for step in given.steps() for phrase in step)


def test_a_simple_hint_sees_a_way_out_that_leading_low_would_miss():
    match = tables.nain_jaune(8, ["2C 3C 4C JC QC KC"], opening="free")
    assert simple_move(match) == "JC!"


def test_the_command_gives_the_move_of_the_bot_asked_for(tmp_path, capsys):
    tables.centim([92], [[8, 7, 4, 3, 10, 10]]).save(path := tmp_path / "game.json")
    assert main(["hint", str(path), "--bot", "yardstick", "--json", "--lang", "fr"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["move"], answer["seat"]) == ("add 8", 1)
    assert answer["steps"][0] == "Tu peux gagner tout de suite\u00a0!"


@pytest.mark.parametrize(
    ("moves", "level", "code"), [(["add 8"], "easy", "game_over"), ([], "wizard", "unknown_bot")]
)
def test_the_command_says_why_it_has_no_hint(tmp_path, capsys, moves, level, code):
    tables.play(tables.centim([92], [[8, 7, 4, 3, 10, 10]]), *moves).save(tmp_path / "game.json")
    assert main(["hint", str(tmp_path / "game.json"), "--bot", level, "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["error"]["code"] == code


def test_with_numba_really_missing_the_coach_works_and_says_what_it_lacks(tmp_path):
    tables.play(tables.centim([24], [[1, 5, 6, 6, 8, 9]]), "pass").save(tmp_path / "game.json")
    script = """if True:
        import sys
        sys.modules["numba"] = sys.modules["numpy"] = None
        from tablee.cli import main
        from tablee.coach import puzzles, sums
        assert sums.work_out(sums.turn_sum(24, [9])).total == 33
        assert all(puzzles.make_puzzle(kind, 5, 1) for kind in puzzles.KINDS)
        sys.exit(sum(main([word, "game.json", "--lang", "en"]) for word in ("hint", "review")))
    """
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert "this is a simple hint" in done.stdout
    assert "it only spots missed wins" in done.stdout
