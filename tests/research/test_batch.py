"""A batch plays as the PettingZoo adapter does."""

from random import Random

import numpy as np
import pytest

import tablee
from tablee.games import GAMES
from tablee.kernel.stream import Stream, StreamShuffler, seed_word
from tablee.lab.research.batch import Batch
from tests.tables import random_rules

adapter = pytest.importorskip("tablee.lab.research.pettingzoo")

EVERY_TABLE = [(name, players) for name, game in GAMES.items() for players in game.players]


def any_actions(batch, random):
    """Early actions more often than not, so that Centim's sums get made and its games end."""
    allowed = [mask.nonzero()[0] for mask in batch.masks]
    return [random.choice(row[: random.choice((2, 4, 99))]) for row in allowed]


def follow(monkeypatch, name, players, seed, steps):
    """Two adapters follow a batch of two, on its shuffles. Gives how many games ended."""
    random = Random(f"{name} {players} {seed}")
    rules = random_rules(GAMES[name], players, random)
    rules |= {"max_deals": 1 + seed % 3} if name == "nain-jaune" else {}
    shufflers = [StreamShuffler(Stream(seed_word(seed), row)) for row in range(2)]
    monkeypatch.setattr(adapter, "seeded_order", lambda cards, row, number: shufflers[row](cards))
    batch, ended = Batch(name, 2, players, rules, seed), 0
    tables = [adapter.env(name, players, rules) for _ in shufflers]
    for row, table in enumerate(tables):
        table.reset(seed=row)
    for _ in range(steps):
        for row, table in enumerate(tables):
            seen = table.observe(table.agent_selection)
            assert table.agent_selection == f"player_{batch.to_move[row] - 1}"
            assert batch.masks[row].tolist() == seen["action_mask"].tolist()
            assert batch.observations[row].tolist() == seen["observation"].tolist()
        actions = any_actions(batch, random)
        rewards, done = batch.step(actions)
        for row, table in enumerate(tables):
            table.step(actions[row])
            assert rewards[row].tolist() == pytest.approx(list(table.rewards.values()))
            assert done[row] == all(table.terminations.values())
            if done[row]:
                ended += 1
                table.reset(seed=row)
    return ended


@pytest.mark.parametrize(("name", "players"), [("centim", 3), ("nain-jaune", 3)])
def test_it_agrees_with_the_adapter_step_for_step(monkeypatch, name, players):
    assert sum(follow(monkeypatch, name, players, seed, 150) for seed in range(4))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), EVERY_TABLE)
def test_it_agrees_at_every_table_under_random_house_rules(monkeypatch, name, players):
    assert sum(follow(monkeypatch, name, players, seed, 400) for seed in range(4, 20)) > 5


@pytest.mark.parametrize("name", GAMES)
def test_a_masked_action_raises_and_changes_no_game(name):
    batch, twin = Batch(name, 3, seed=1), Batch(name, 3, seed=1)
    allowed, masked = batch.masks.argmax(axis=1), int(batch.masks[2].argmin())
    batch.masks[:] = 1  # the caller's to spoil
    for action in (masked, -1, 1000):
        with pytest.raises(tablee.IllegalMove, match=f"Action {action} is not allowed in row 2"):
            batch.step([*allowed[:2], action])
    for actions in (allowed[:2], allowed[None], allowed.astype(float), None):
        with pytest.raises(tablee.IllegalMove, match="3 whole numbers"):
            batch.step(actions)
    batch.step(allowed.astype(np.uint8))
    twin.step(allowed)
    assert np.array_equal(batch.observations, twin.observations)


def test_games_and_seeds_have_their_own_deals_and_earlier_arrays_are_kept():
    batches = [Batch("nain-jaune", 50, seed=seed) for seed in (0, 1, None, None)]
    assert len({row.tobytes() for batch in batches for row in batch.observations}) == 200
    kept, copied = batches[0].observations, batches[0].observations.copy()
    batches[0].step(batches[0].masks.argmax(axis=1))
    assert np.array_equal(kept, copied)


@pytest.mark.parametrize("size", [0, -1, 2.5, "3", 2**20 + 1])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(tablee.InvalidSetup, match="from 1 to 1048576 games"):
        Batch("centim", size)
