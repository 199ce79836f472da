"""The small steps spell exactly the legal moves."""

from random import Random

import pytest

from tablee.core.shuffles import seeded_order
from tablee.lab.research.episode import Setup
from tests.research.tables import TABLES


def spelt_moves(steps, view, draft=()):
    allowed = steps.allowed(view, draft)
    assert allowed, "no draft is a dead end"
    for action in allowed:
        longer = (*draft, action)
        if (move := steps.move_of(view, longer)) is None:
            yield from spelt_moves(steps, view, longer)
        else:
            assert steps.actions_of(view, move) == longer
            assert len(longer) <= steps.longest_move
            yield move


@pytest.mark.parametrize(
    ("game", "players", "rules", "moves"),
    [
        ("centim", 1, {"salvage": True}, 4),
        ("centim", 3, {"catch_up": True, "start": "0 50 91"}, 6),
        ("centim", 3, {"barter": True, "start": "88 0 20"}, 1),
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
            spelt = map(setup.game.format_move, spelt_moves(setup.steps, view))
            assert sorted(spelt) == sorted(
                map(setup.game.format_move, setup.game.legal_moves(view))
            )
        episode = episode.after(random.choice(episode.allowed))
