"""Batches, workers and what they add up to."""

import os
import pickle
import time
from fractions import Fraction
from functools import partial
from math import comb
from multiprocessing import active_children
from random import Random

import pytest

from tablee.core.errors import Refusal
from tablee.games import GAMES
from tablee.lab import plan as plan_module
from tablee.lab.intervals import mean_interval, rate_interval
from tablee.lab.plain_play import play_game
from tablee.lab.plan import Plan
from tablee.lab.simulation import Batch, Simulation
from tablee.lab.tally import Tally
from tablee.lab.workers import ThisProcess, local_workers
from tests.tables import random_rules


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_kernel_and_the_plain_rules_count_the_same_games(game):
    for seed in range(14):
        random, players = Random(seed), game.players[seed % len(game.players)]
        rules = random_rules(game, players, random)
        rules |= {"max_deals": 3} if "chips" in (rule.name for rule in game.house_rules) else {}
        known = ["yardstick"] if seed % 3 else ["yardstick", "easy", "random"]
        plan = Plan.read(game.name, random.choices(known, k=players), rules, seed)
        assert plan.compiles
        assert Batch(plan, range(5, 11))().tally == Batch(plan, range(5, 11), True)().tally


def test_centims_normal_bot_counts_the_same_games_in_the_kernel():
    plan = Plan.read("centim", ["normal", "easy", "yardstick"], {"barter": True}, 3)
    assert plan.compiles
    assert Batch(plan, range(5, 25))().tally == Batch(plan, range(5, 25), True)().tally


def test_without_numba_the_simple_bots_give_the_same_result(monkeypatch):
    simulation = Simulation(Plan.read("centim", ["easy", "yardstick", "random"], {}, 4), 25)
    compiled = simulation.run(ThisProcess()).tally
    monkeypatch.setattr(plan_module, "find_spec", lambda _: None)
    assert simulation.batch_count == 3
    assert simulation.run(ThisProcess()).tally == compiled


def test_a_batch_can_be_sent_away_and_the_cut_changes_nothing():
    plan = Plan.read("nain-jaune", ["easy", "yardstick", "random"], {"hold_back": True}, 2**200)
    parts = Tally()
    for numbers in (range(37, 100), range(37)):
        parts.add(pickle.loads(pickle.dumps(Batch(plan, numbers)))().tally)
    assert parts == Batch(plan, range(100))().tally


def test_each_bot_takes_each_seat_and_a_shared_win_is_split():
    plan = Plan.read("nain-jaune", ["easy", "yardstick", "random"], {"max_deals": 1}, 1)
    tally, wins, firsts = Tally(), dict.fromkeys(plan.bots, Fraction()), []
    for number in range(30):
        match = play_game(plan, number)
        tally.count(match, number)
        firsts.append(match.players[0])
        for seat in match.winners:
            wins[match.players[seat - 1].split()[0]] += Fraction(1, len(match.winners))
    assert tally.win_rates(3) == [float(won / 30) for won in wins.values()]
    assert firsts[:4] == ["easy 1", "random 3", "yardstick 2", "easy 1"]

    tally = Tally()
    tally.endings.update({(1, 0b011): 1, (0, 0): 1})
    assert tally.win_rates(3) == [0.25, 0, 0.25]
    assert tally.win_rates(3, by_seat=True) == [0.25, 0.25, 0]
    assert tally.unfinished == 1


def test_workers_take_few_batches_ahead_and_end_when_their_work_is_dropped():
    before, taken = set(active_children()), []

    def batches():
        yield os.getpid
        for number in range(1000):
            taken.append(number)
            yield partial(time.sleep, 600)

    def interrupted():
        with local_workers(2, os.getpid) as workers:
            assert next(workers.run(batches())) != os.getpid()
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert len(taken) < 10
    assert set(active_children()) <= before


def test_a_worker_that_dies_is_reported():
    with pytest.raises(Refusal, match="--jobs"), local_workers(2, os.getpid) as workers:
        list(workers.run([partial(os._exit, 1)]))


@pytest.mark.parametrize("rate", [0.05, 0.25, 0.5])
def test_the_interval_of_a_rate_covers_it_95_times_in_100(rate):
    coverage = 0
    for wins in range(401):
        low, high = rate_interval(wins / 400, 400)
        coverage += (
            (low <= rate <= high) * comb(400, wins) * rate**wins * (1 - rate) ** (400 - wins)
        )
    assert coverage == pytest.approx(0.95, abs=0.01)


@pytest.mark.parametrize("trials", [2, 6, 40])
def test_the_interval_of_a_mean_covers_it_95_times_in_100(trials):
    random, covered = Random(trials), 0
    for _ in range(4000):
        values = [random.gauss(7, 2) for _ in range(trials)]
        low, high = mean_interval(sum(values), sum(value**2 for value in values), trials)
        covered += low <= 7 <= high
    assert covered / 4000 == pytest.approx(0.95, abs=0.01)
