"""Seeded games for the coach to look at."""

from importlib.util import find_spec
from random import Random

import pytest

import tablee
from tablee.games import GAMES
from tests.tables import NAMES, random_rules

searches = pytest.mark.skipif(find_spec("numba") is None, reason="needs Numba")


def seeded_match(name, seed):
    """Any size of table, with any house rules; Nain Jaune is kept short."""
    game, random = GAMES[name], Random(seed)
    players = random.choice(game.players)
    rules = random_rules(game, players, random) if seed % 2 else {}
    if name == "nain-jaune":
        rules["max_deals"] = 2
    return tablee.new_match(name, NAMES[:players], rules, seed)
