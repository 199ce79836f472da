"""OpenSpiel's information-set MCTS plays the end of a game of Centim against a random player.

pip install ".[openspiel]" && python examples/openspiel_search.py [GAMES]
"""

import sys

import numpy as np
import pyspiel
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import tablee.lab.research.openspiel  # noqa: F401  # registers the games

games = int(sys.argv[1]) if len(sys.argv) > 1 else 10
random = np.random.RandomState(1)
game = pyspiel.load_game("tablee_centim", {"players": 2, "start": "85 85", "max_moves": 12})
searcher = ismcts.ISMCTSBot(
    game,
    mcts.RandomRolloutEvaluator(n_rollouts=1, random_state=random),
    uct_c=1.0,
    max_simulations=100,
    max_world_samples=10,
    random_state=random,
)
searcher.set_resampler(lambda state, player: state.resample_from_infostate(player, random.rand))
searcher.restart_at = lambda state: searcher.reset()

returns = []
for number in range(games):
    player = number % 2
    bots = [searcher if seat == player else UniformRandomBot(seat, random) for seat in range(2)]
    returns.append(evaluate_bots.evaluate_bots(game.new_initial_state(), bots, random)[player])
print(
    f"IS-MCTS won {returns.count(1)}, lost {returns.count(-1)}, left {returns.count(0)} unfinished"
)
