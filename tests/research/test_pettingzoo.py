import numpy as np
import pytest

import tablee
from tests.research.tables import TABLES

conformance = pytest.importorskip("pettingzoo.test")
from tablee.lab.research.pettingzoo import env  # noqa: E402


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_pettingzoo_accepts_the_environment(game, players, rules):
    table = env(game, players, rules)
    for agent in table.possible_agents:
        table.action_space(agent).seed(1)
    conformance.api_test(table, num_cycles=300)
    conformance.seed_test(lambda: env(game, players, rules), num_cycles=50)


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_a_game_between_bots_is_the_numbered_deal_and_rewards_its_winners(game, players, rules):
    table = env(game, players, rules)
    table.reset(seed=7)
    match = tablee.new_match(game, table.possible_agents, rules, seed=7)
    while not match.is_over:
        for action in table.bot_actions("easy"):
            table.step(action)
        match.play(tablee.bot_move(match, "easy"))
    assert tablee.load(table.record()).position() == match.position()
    assert all(table.terminations.values())
    rewards = list(table.rewards.values())
    assert sum(rewards) == pytest.approx(0 if players > 1 else -match.move_count)
    assert tuple(s for s, won in enumerate(rewards, 1) if won == max(rewards)) == match.winners


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env("centim", 2)
    table.reset(seed=1)
    before = table.last()[0]
    for action in (int(np.argmin(before["action_mask"])), -1, 1000, None):
        with pytest.raises(tablee.IllegalMove, match="not allowed here"):
            table.step(action)
    assert np.array_equal(table.last()[0]["observation"], before["observation"])


def test_a_rival_sees_neither_the_mask_nor_the_steps_of_the_mover():
    table = env("centim", 2)
    table.reset(seed=1)
    before = table.observe("player_1")
    table.step(int(np.argmax(table.last()[0]["action_mask"])))
    assert not before["action_mask"].any()
    assert np.array_equal(table.observe("player_1")["observation"], before["observation"])


def test_the_limit_on_moves_truncates_with_no_reward():
    table = env("centim", 2, max_moves=3)
    table.reset(seed=1)
    for _ in range(3):
        table.step(table.action_names.index("end"))
    assert table.last()[1:4] == (0, False, True)


def test_neighbouring_seeds_begin_separate_streams_of_deals():
    def deals(seed):
        table = env("centim", 2)
        for number in range(20):
            table.reset(seed=None if number else seed)
            yield tuple(table.record()["shuffles"][0])

    assert len({*deals(0), *deals(1)}) == 40
    assert list(deals(1)) == list(deals(1))
