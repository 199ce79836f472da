"""All that the adapters show in a few seeded games, as digests.

`released.json` is this script's output at release 96afc88, and is never written again.
"""

import hashlib
import json
from random import Random

import pyspiel

import tablee.lab.research.openspiel  # noqa: F401
from tablee.lab.research.pettingzoo import env

TABLES = {
    "solo": ("centim", 1, {"start": "80"}),
    "four": ("centim", 4, {}),
    "house": ("centim", 2, {"barter": True, "salvage": True, "catch_up": True, "start": "70 7"}),
    "dwarf": ("nain-jaune", 4, {"max_deals": 1}),
    "held": ("nain-jaune", 8, {"max_deals": 2, "hold_back": True, "chips": 40}),
}


def shown(name, players, rules, seed):
    game = pyspiel.load_game(f"tablee_{name.replace('-', '_')}", {"players": players, **rules})
    yield str(game), sorted(game.get_parameters().items()), game.observation_tensor_shape()
    yield game.max_game_length(), game.max_chance_nodes_in_history(), game.num_distinct_actions()
    table, random = env(name, players, rules, render_mode="ansi"), Random(seed)
    table.reset(seed=seed)
    yield table.action_names, table.feature_sizes
    actions = []
    while not any(table.terminations.values()):
        for action in table.bot_actions("random" if random.random() < 0.2 else "yardstick", seed):
            seen = table.observe(table.agent_selection)
            yield action, seen["observation"].tolist(), seen["action_mask"].tolist()
            table.step(action)
            actions.append(action)
    yield table.render(), table.rewards, table.record()

    state, cards = game.new_initial_state(), game.setup.steps.cards
    outcomes = (cards.index(card) for order in table.record()["shuffles"] for card in order)
    for number, action in enumerate(actions):
        while state.is_chance_node():
            state.apply_action(next(outcomes))
        player = number % players
        yield state.legal_actions(), state.observation_string(player)
        state.apply_action(action)
    for player in range(players):
        yield state.information_state_string(player), state.observation_tensor(player)
    yield str(state), state.history(), state.returns()


def digest(table, seed=1):
    return hashlib.sha256(json.dumps(list(shown(*TABLES[table], seed))).encode()).hexdigest()


if __name__ == "__main__":
    print(json.dumps({table: digest(table) for table in TABLES}, indent=1))
