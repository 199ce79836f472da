"""`random`, `easy` and `yardstick`."""

from random import Random
from statistics import mean

import pytest

import tablee
from tablee.games import GAMES
from tests.tables import NAMES, centim, nain_jaune, play_out, random_rules


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_easy_always_finishes_a_game(game):
    for seed in range(14):
        players = game.players[seed % len(game.players)]
        rules = random_rules(game, players, Random(seed))
        rules.pop("chips", None)
        match = tablee.new_match(game.name, NAMES[:players], rules, seed)
        while not match.is_over and match.move_count < 50_000:
            match.play(tablee.bot_move(match, "easy"))
        assert match.winners


def test_the_solo_yardstick_needs_about_7_6_turns():
    games = [play_out(tablee.new_match("centim", ["Léa"], seed=seed)) for seed in range(500)]
    assert mean(match.move_count for match in games) == pytest.approx(7.6, abs=0.35)


def test_the_yardstick_goes_furthest_and_easy_keeps_to_short_sums():
    match = centim([24, 0], [[1, 5, 6, 6, 8, 9]])
    scores = {}
    for move in match.legal_moves():
        trial = match.rewound(0)
        trial.play(move)
        scores[move] = trial.view().scores[0]
    assert scores[tablee.bot_move(match, "yardstick")] == max(scores.values())
    easy = match.game.parse_move(tablee.bot_move(match, "easy"))
    assert 1 <= len(easy.add + easy.tap) <= 3


def test_the_yardstick_prefers_the_board_card_and_easy_sometimes_forgets_it():
    match = nain_jaune(8, ["7C 7D 9C 9D KC KD"], opening="free")
    assert tablee.bot_move(match, "yardstick") == "7D!"
    moves = [tablee.bot_move(match, "easy", seed) for seed in range(200)]
    assert 0 < moves.count("7D") < moves.count("7D!") / 3


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(tablee.InvalidSetup, match="easy"):
        tablee.bot_move(centim([0], []), "genius")
