"""The small steps spell exactly the legal moves."""

from random import Random

import pytest

from tablee.core.shuffles import seeded_order
from tablee.lab.research.episode import Setup
from tests.research.tables import TABLES


def spelt_moves(setup, view, draft=()):
    steps = setup.steps
    allowed = steps.allowed(view, draft)
    assert allowed, "no draft is a dead end"
    for action in allowed:
        longer = (*draft, action)
        if (move := steps.move_of(view, longer)) is None:
            yield from spelt_moves(setup, view, longer)
        else:
            assert steps.actions_of(view, move) == longer
            assert len(longer) <= steps.longest_move(setup.rules)
            yield move


@pytest.mark.parametrize(
    ("game", "players", "rules", "moves"),
    [
        ("centim", 1, {"salvage": True}, 4),
        ("centim", 3, {"catch_up": True, "start": "0 50 91"}, 6),
        ("centim", 3, {"barter": True, "start": "88 0 20"}, 1),
        ("centim", 2, {"goal": 20, "hand": 4, "discard_adds": True, "salvage": True}, 8),
        ("centim", 1, {"goal": 30, "hand": 8}, 1),
        (*TABLES[-1], 100),
    ],
)
def test_each_legal_move_is_spelt_in_one_way(game, players, rules, moves):
    setup, random = Setup.read(game, players, rules, moves), Random(1)
    episode = setup.begin()
    while not episode.is_over:
        if episode.to_shuffle:
            episode = episode.shuffled(seeded_order(episode.to_shuffle, 5, episode.move_count))
            continue
        if not episode.draft:
            view = episode.view(episode.mover)
            spelt = map(setup.game.format_move, spelt_moves(setup, view))
            assert sorted(spelt) == sorted(
                map(setup.game.format_move, setup.game.legal_moves(view))
            )
        episode = episode.after(random.choice(episode.allowed))
