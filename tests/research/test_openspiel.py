import pickle
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest

import tablee
from tablee.games import GAMES
from tests.research.tables import CENTIM_RULES, TABLES
from tests.tables import centim_record, random_rules

pyspiel = pytest.importorskip("pyspiel")
import tablee.lab.research.openspiel  # noqa: E402


def load(game, players, rules, **more):
    name = f"tablee_{game.replace('-', '_')}"
    return pyspiel.load_game(name, {"players": players, **rules, **more})


def random_states(game, seed):
    """The same state, after each action."""
    random, state = Random(seed), game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
        yield state


def sight(state, player):
    return (
        state.information_state_string(player),
        state.observation_string(player),
        state.observation_tensor(player),
        state.legal_actions(player) if state.current_player() == player else None,
    )


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_openspiel_accepts_the_game(game, players, rules):
    loaded = load(game, players, rules, max_moves=20)
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_openspiel_accepts_whole_games(game, players, rules):
    pyspiel.random_sim_test(load(game, players, rules), num_sims=2, serialize=False, verbose=False)


def check_resampling(game, seed, share):
    random, changed = Random(seed), 0
    for state in random_states(game, seed):
        if not state.is_terminal() and random.random() > (
            share / 5 if state.is_chance_node() else share
        ):
            continue
        player = random.randrange(game.num_players())
        twin = state.resample_from_infostate(player, lambda: 0.25)
        assert sight(twin, player) == sight(state, player)
        # Two worlds that look alike resample alike, so the true cards played no part.
        assert twin.resample_from_infostate(player, lambda: 0.25).history() == twin.history()
        if twin.episode.state:
            assert tablee.load(twin.record()).view(player + 1) == state.episode.view(player + 1)
        changed += str(twin) != str(state)
    assert changed


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_other_hidden_cards_change_nothing_that_a_seat_observes(game, players, rules):
    check_resampling(load(game, players, rules, max_moves=60), seed=1, share=0.04)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{}, CENTIM_RULES])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_resampling_survives_reshuffles_and_returned_tens(players, rules):
    for seed in range(3):
        check_resampling(load("centim", players, rules, max_moves=80), seed, share=0.04)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_house_rules_keep_the_bounds_and_the_resampling(game, seed):
    players = game.players[seed % len(game.players)]
    rules = {
        name: str(value).replace(",", "") if isinstance(value, list) else value
        for name, value in random_rules(game, players, Random(seed)).items()
    }
    loaded = load(game.name, players, rules, max_moves=40)
    assert pyspiel.load_game(str(loaded)).setup == loaded.setup
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)
    for state in random_states(loaded, seed):
        if state.current_player() >= 0:
            assert 0 <= min(seen := state.observation_tensor()) <= max(seen) <= 1
    check_resampling(loaded, seed, share=0.1)


@pytest.mark.parametrize("turn", [["discard 1"], ["bid 10", "discard 1"]])
def test_a_rise_that_the_limit_on_tens_stopped_is_stopped_in_every_resampled_world(turn):
    # 01 would take a 10 from the pile, where seat 1 has thrown one.
    hands = [[10, 2, 3, 4, 5, 6], [10, 10, 1, 7, 8, 9], [2, 3, 4, 5, 6, 7]]
    game = load("centim", 3, {"discard_adds": True})
    state, steps = game.new_initial_state(), game.setup.steps
    for card in centim_record((0, 0, 0), hands)["shuffles"][0]:
        state.apply_action(steps.cards.index(card))
    for action in ("discard 10", "end", *turn, "end"):
        state.apply_action(steps.actions.index(action))
    assert state.episode.view(3).scores == (0, 0, 0)
    random = Random(1)
    for _ in range(10):
        assert sight(state.resample_from_infostate(2, random.random), 2) == sight(state, 2)


def test_the_longest_game_allows_for_a_larger_hand():
    assert load("centim", 2, {"hand": 8}, max_moves=10).max_game_length() == 10 * (8 + 7)


def test_resampling_spreads_the_unseen_cards_evenly():
    state = next(s for s in random_states(load("nain-jaune", 4, {}), 1) if not s.is_chance_node())
    random, held = Random(1), Counter()
    for _ in range(200):
        held.update(state.resample_from_infostate(0, random.random).episode.view(2).hand)
    expected = 200 * 12 / 40
    assert len(held) == 40
    assert sum((count - expected) ** 2 / (expected * 0.7) for count in held.values()) < 73


def test_a_game_and_its_state_survive_pickling():
    game = load("centim", 2, {"barter": True, "start": "24 0"}, max_moves=4)
    *_, state = random_states(game, 1)
    assert str(pickle.loads(pickle.dumps(state))) == str(state)
    assert pickle.loads(pickle.dumps(game)).new_initial_state().episode.setup == game.setup


def test_a_wrong_table_is_refused_in_words():
    with pytest.raises(tablee.InvalidSetup, match="4"):
        load("centim", 5, {})


@pytest.mark.parametrize("game", ["centim", "nain_jaune"])
def test_a_playthrough_tells_what_is_public_from_what_is_private(game):
    from open_spiel.python.algorithms.generate_playthrough import playthrough_lines

    lines = playthrough_lines(f"tablee_{game}(players=2,max_moves=3)", seed=1)
    public = [line for line in lines if line.startswith("PublicObservationString")]
    private = [line for line in lines if line.startswith("PrivateObservationString(1)")]
    assert "to_move" in public[-1]
    assert all('"hand": []' in line for line in public if "to_move" in line)
    assert '"hand": [' in private[-1]
    assert "to_move" not in private[-1]


@pytest.mark.parametrize("iterations", [3, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "name",
    [
        "tablee_nain_jaune(players=2,hand=3,max_deals=1)",
        "tablee_centim(players=2,goal=20,hand=4,max_moves=6)",
    ],
)
def test_outcome_sampling_runs_on_the_small_games_that_the_docs_name(name, iterations):
    from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver

    assert name in (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
    solver = OutcomeSamplingSolver(pyspiel.load_game(name))
    for _ in range(iterations):
        solver.iteration()
    assert solver._infostates
    assert all(np.isfinite(sums).all() for sums in solver._infostates.values())
