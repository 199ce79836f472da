"""The kernel's Nain Jaune agrees with `games`, position by position."""

from random import Random

import pytest

from tablee.bots import levels
from tablee.games.nain_jaune import NAIN_JAUNE
from tablee.games.nain_jaune.events import GrandOpera
from tablee.games.nain_jaune.options import Options
from tablee.kernel.levels import LEVEL_CODES
from tablee.kernel.nain_jaune import rules, simple
from tablee.kernel.nain_jaune.table import new_table, position, table_of
from tests.kernel.twins import twin_chances
from tests.tables import random_rules

UNSHOWN = ("passes", "said_sans", "have_laid", "answered")


def play_twins(players, seed):
    random = Random(seed)
    house_rules = NAIN_JAUNE.read_rules(random_rules(NAIN_JAUNE, players, random), players)
    house_rules["max_deals"] = min(house_rules.get("max_deals", 6), 6)
    if seed % 2:  # close to ruin
        house_rules["chips"] = Options(**house_rules).full_stake + random.choice((0, 3, 100))
    table = new_table(players, Options(**house_rules))
    shuffle, stream, chance = twin_chances(table, seed)
    state, _ = NAIN_JAUNE.start(players, house_rules, shuffle)
    rules.start(table)
    operas = 0
    while state.to_move:
        assert position(table) == NAIN_JAUNE.position(state)
        loaded = table_of(state)
        assert [loaded[field] for field in UNSHOWN] == [table[field] for field in UNSHOWN]
        level = random.choice(list(LEVEL_CODES))
        move = levels(NAIN_JAUNE)[level].choose(NAIN_JAUNE.view(state, state.to_move), (), stream)
        state, events = NAIN_JAUNE.apply(state, move, shuffle)
        operas += sum(isinstance(event, GrandOpera) for event in events)
        rules.play(table, simple.choose(table, LEVEL_CODES[level], chance))
    assert position(table) == position(table_of(state)) == NAIN_JAUNE.position(state)
    assert table["operas"] == operas


@pytest.mark.parametrize("players", NAIN_JAUNE.players)
def test_every_position_agrees_under_random_house_rules(players):
    for seed in range(12):
        play_twins(players, 1000 * players + seed)


@pytest.mark.slow
@pytest.mark.parametrize("players", NAIN_JAUNE.players)
def test_every_position_agrees_over_many_games(players):
    for seed in range(12, 300):
        play_twins(players, 1000 * players + seed)
