"""Learns one deal of Nain Jaune by self-play: REINFORCE, with one preference for each action.

pip install ".[pettingzoo]" && python examples/pettingzoo_train.py [EPISODES]
"""

import sys

import numpy as np

from tablee.lab.research.pettingzoo import env

episodes = int(sys.argv[1]) if len(sys.argv) > 1 else 800
random = np.random.default_rng(1)
table = env("nain-jaune", players=2, rules={"max_deals": 1, "hold_back": True})
untrained = np.zeros(table.action_space("player_0").n)


def play(policies, seed):
    """Each agent's reward, and the gradient of the log-probability of its actions."""
    table.reset(seed=seed)
    rewards, gradients = {}, {agent: np.zeros_like(untrained) for agent in table.agents}
    for agent in table.agent_iter():
        observation, rewards[agent], terminated, truncated, _ = table.last()
        action = None
        if not (terminated or truncated):
            odds = np.exp(policies[agent]) * observation["action_mask"]
            odds /= odds.sum()
            action = random.choice(len(odds), p=odds)
            gradients[agent] -= odds
            gradients[agent][action] += 1
        table.step(action)
    return rewards, gradients


learnt = untrained.copy()
for seed in range(episodes):
    rewards, gradients = play(dict.fromkeys(table.possible_agents, learnt), seed)
    learnt += 0.05 * sum(rewards[agent] * gradients[agent] for agent in rewards)

trials, wins = max(episodes // 2, 1), 0
for trial in range(trials):
    learner, rival = np.roll(table.possible_agents, trial)
    wins += play({learner: learnt, rival: untrained}, episodes + trial)[0][learner] > 0
print(f"The learnt policy won {wins} of {trials} deals against a random player")
print("The move it likes least:", table.action_names[np.argmin(learnt)])
