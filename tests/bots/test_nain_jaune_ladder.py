"""Each Nain Jaune bot beats the one below it. The seed fixes every game, and so the verdict."""

import pytest

from tablee.lab.plan import Plan
from tablee.lab.simulation import Simulation
from tablee.lab.workers import ThisProcess


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "rules"),
    [
        ("easy", "random", 2000, {}),
        ("yardstick", "easy", 2000, {}),
        ("normal", "easy", 20, {}),
        pytest.param("expert", "yardstick", 12, {"max_deals": 6}, marks=pytest.mark.slow),
        pytest.param("normal", "yardstick", 100, {}, marks=pytest.mark.slow),
        pytest.param("expert", "normal", 30, {}, marks=pytest.mark.slow),
    ],
)
def test_a_level_wins_more_than_luck_explains(stronger, weaker, games, rules):
    """Two players, where skill counts most. They change seats at every game."""
    plan = Plan.read("nain-jaune", [stronger, weaker], rules, seed=1)
    figures = Simulation(plan, games).run(ThisProcess()).to_json()
    lowest, _ = figures["win_rate_intervals"][0]
    assert lowest > 0.5
