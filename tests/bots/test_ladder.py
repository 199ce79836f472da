"""The six characters. The seed fixes every game, and so each verdict."""

from itertools import pairwise
from random import Random

import pytest

import tablee
from tablee.bots import levels
from tablee.bots.ladder import LADDER, suggest
from tablee.bots.personas import bot_name
from tablee.games import GAMES
from tablee.lab.plan import Plan
from tablee.lab.simulation import Simulation
from tablee.lab.workers import ThisProcess
from tests.tables import NAMES, centim, random_rules


def win_rate(game, stronger, weaker, games, rules=None):
    plan = Plan.read(game, [stronger, weaker], rules or {}, seed=1)
    return Simulation(plan, games).run(ThisProcess()).to_json()["win_rates"][0]


@pytest.mark.slow
@pytest.mark.parametrize(("weaker", "stronger"), [("level1", "easy"), *pairwise(LADDER)])
def test_no_step_of_centims_ladder_is_a_cliff(weaker, stronger):
    assert 0.55 <= win_rate("centim", stronger, weaker, 400) <= 0.70


@pytest.mark.slow
@pytest.mark.parametrize(("weaker", "stronger"), [("level1", "easy"), *pairwise(LADDER[:-1])])
def test_nain_jaunes_ladder_is_in_order(weaker, stronger):
    """`level6` against `level5` is `expert` against `normal`, which has its own test."""
    assert win_rate("nain-jaune", stronger, weaker, 100, {"max_deals": 6}) > 0.5


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_ladder_ends_on_the_expert_and_starts_with_no_search(game):
    known = levels(game)
    assert known["level6"] == known["expert"]
    assert [known[level].searches for level in LADDER] == [False] * 3 + [True] * 3


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_learners_play_allowed_moves_under_any_house_rules(game):
    for seed in range(10):
        random = Random(seed)
        players = random.choice(game.players)
        match = tablee.Match.start(game, NAMES[:players], random_rules(game, players, random), seed)
        while not match.is_over and match.move_count < 12:
            move = tablee.bot_move(match, random.choice(LADDER[:3]))
            assert match.check(move) is None
            match.play(move)


def test_the_first_character_overlooks_long_sums_but_never_stands_still_for_nothing():
    match = centim([24, 0], [[1, 5, 6, 6, 8, 9], [2, 2, 3, 3, 7, 7]])

    def gains(level):
        moves = (tablee.bot_move(match, level, seed) for seed in range(60))
        return [sum(move.add + move.tap) for move in map(match.game.parse_move, moves)]

    assert min(gains("level1")) > 0
    assert sum(gains("level1")) < sum(gains("level2")) < sum(gains("level3"))


def test_each_level_has_its_own_character():
    assert len({bot_name(level, ()) for level in LADDER}) == len(LADDER)


@pytest.mark.parametrize(
    ("played", "suggested"),
    [
        ("", 1),
        ("1+", 2),
        ("1+ 2+ 3+", 4),
        ("1+ 2-", 2),
        ("1+ 2- 2-", 1),
        ("1+ 2- 2+", 2),
        ("1+ 2- 2+ 2+", 3),
        ("1- 2+ 3+", 3),
        ("1- 1-", 1),
        ("6+ 6+", 6),
    ],
)
def test_the_suggestion_follows_wins_and_losses(played, suggested):
    results = [(f"level{game[0]}", game[1] == "+") for game in played.split()]
    assert suggest([*results, ("easy", False)]) == f"level{suggested}"
