"""What the bots work out once for each kind of race: their own odds, and a rival's."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import HIGHEST_SCORE, MAX_TENS, USUAL_GOAL, USUAL_HAND
from tablee.kernel.centim.cards import A_TEN, showing, tens
from tablee.kernel.centim.hands import rank
from tablee.kernel.centim.search.odds import BENCH, HORIZON, Bench, Odds, fill_odds, new_odds
from tablee.kernel.jit import lean
from tablee.kernel.machine import count_bits

Threats = NDArray[np.float32]  # [score, n] the chance that a rival needs more than n turns

_SLOWNESS = np.float32(0.15)  # how often a rival takes one turn more than the odds say


@lru_cache(maxsize=12)  # a study's sets of rules, at up to 26 MB each
def _forecast(players: int, goal: int, hand: int, discard_adds: int) -> tuple[Odds, Threats]:
    odds, threats, bench = forecast_room(players)
    fill_forecast(odds, threats, bench, players, goal, hand, discard_adds)
    return odds, threats


def forecast_for(
    players: int, goal: int = USUAL_GOAL, hand: int = USUAL_HAND, discard_adds: int = 0
) -> tuple[Odds, Threats]:
    return _forecast(players, goal, hand, discard_adds)


def forecast_room(players: int) -> tuple[Odds, Threats, Any]:
    threats = np.zeros((HIGHEST_SCORE, HORIZON + 2), np.float32)
    return new_odds(), threats, np.zeros(1, BENCH)[0]


@lean
def _fill_threats(odds: Odds, score: int, goal: int, lasting: Threats) -> None:
    """For a rival of whom only the score is known. The further on, the more 10s they hold."""
    missing, held = MAX_TENS - tens(showing(score)), 0.8 * score / goal
    lasting[0] = 1
    for turns in range(HORIZON):
        guessed = np.float32(0)
        for shares in range(1 << missing):
            kept, chance = count_bits(shares), 1.0
            for ten in range(missing):
                chance *= held if ten < kept else 1 - held
            guessed += np.float32(chance) * odds[score, rank(kept * A_TEN), turns]
        lasting[turns + 1] = np.float32(1) - guessed
    lasting[HORIZON + 1] = lasting[HORIZON] / 2
    for turns in range(HORIZON + 1, 0, -1):
        lasting[turns] += _SLOWNESS * (lasting[turns - 1] - lasting[turns])


@lean
def fill_forecast(
    odds: Odds,
    threats: Threats,
    bench: Bench,
    players: int,
    goal: int,
    hand: int,
    discard_adds: int,
) -> None:
    bench.players, bench.goal = players, goal
    bench.hand_size, bench.discard_adds = hand, discard_adds
    fill_odds(odds, bench)
    for score in range(goal):
        _fill_threats(odds, score, goal, threats[score])
