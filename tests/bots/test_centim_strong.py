"""Centim's `normal` and `expert`, and the estimates that the coach reads."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

import tablee
from tablee.bots import choose_move, seat_history
from tablee.bots.centim import evaluate
from tablee.bots.centim.compiled import _turn_of, belief_of, table_seen
from tablee.bots.centim.memory import Memory
from tablee.games.centim import CENTIM
from tablee.games.centim.cards import TEN, cards_showing, full_deck, merged, without
from tablee.games.centim.notation import parse_move
from tablee.games.centim.turn import count_tens
from tablee.kernel.centim.search import expert, network
from tablee.kernel.centim.search.alone import Answers
from tablee.kernel.centim.search.worlds import BELIEF, deal, prepare
from tablee.kernel.centim.solo.position import Position, solve_position
from tablee.kernel.centim.table import TABLE, state_of
from tablee.kernel.chance import new_chance
from tablee.kernel.native import record_of
from tablee.lab.plan import Plan
from tablee.lab.simulation import Simulation
from tablee.lab.workers import ThisProcess
from tests.tables import NAMES, centim, play, random_rules

LEVELS = ("normal", "expert")
WISHES = ("barter", "salvage", "catch_up")


def records_of(view, history):
    return record_of(TABLE, table_seen(view)), record_of(BELIEF, belief_of(view, history))


def seen(match):
    return match.view(match.to_move), seat_history(match)


def any_match(players, seed):
    rules = random_rules(CENTIM, players, Random(seed))
    if seed % 3:  # head starts make for short games
        rules.pop("start", None)
    return tablee.new_match("centim", NAMES[:players], rules, seed)


def positions(players, seeds):
    """One `match` at each of its positions, for some games between all kinds of players."""
    for seed in seeds:
        match, random = any_match(players, seed), Random(seed)
        while not match.is_over:
            yield match
            match.play(tablee.bot_move(match, random.choice(("random", "easy", "normal"))))


@pytest.mark.parametrize("players", CENTIM.players)
def test_they_finish_games_under_each_mix_of_house_rules(players):
    for seed, switches in enumerate(product((False, True), repeat=len(WISHES))):
        for level in LEVELS:
            rules = random_rules(CENTIM, players, Random(seed)) if level == "expert" else {}
            rules |= dict(zip(WISHES, switches, strict=True))
            match = tablee.new_match("centim", NAMES[:players], rules, seed)
            while not match.is_over and match.move_count < 150:
                match.play(tablee.bot_move(match, level))
            assert match.winners


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 120), marks=pytest.mark.slow)])
@pytest.mark.parametrize("players", CENTIM.players)
def test_every_turn_that_the_expert_weighs_is_allowed_and_has_a_value(players, seeds):
    lowest, highest = (-25, -1) if players == 1 else (0, 1)
    for match in positions(players, seeds):
        estimates = evaluate(*seen(match), 16, include=[tablee.bot_move(match, "random")])
        for estimate in estimates:
            assert match.check(estimate.move) is None
            assert lowest <= estimate.value <= highest
            assert 0 <= estimate.error < 1


@pytest.mark.parametrize("players", CENTIM.players)
def test_the_same_view_and_seed_give_the_same_turn(players):
    match = tablee.new_match("centim", NAMES[:players], {"salvage": True}, players)
    before = [evaluate(*seen(match), seed=seed) for seed in (None, 1)]
    tablee.bot_move(any_match(players, 9), "expert")  # must leave nothing behind
    assert [evaluate(*seen(match), seed=seed) for seed in (None, 1)] == before
    assert before[0] != before[1]
    assert tablee.bot_move(match, "expert", 1) == before[1][0].move


def with_other_hidden_cards(match, random):
    """The same first round, but the cards that nobody has seen come out in another order."""
    record, position = match.record().to_json(), match.position()
    deck, seat = record["shuffles"][0], match.to_move
    places = range(6 * seat, len(deck))  # the later seats' hands, every draw, and the pile
    places = [place for place in places if deck[place] != TEN]  # a third 10 would be seen
    hidden = random.sample([deck[place] for place in places], len(places))
    for place, card in zip(places, hidden, strict=True):
        deck[place] = card
    other = tablee.load(record)
    assert other.position()["pile"] != position["pile"]
    return other


@pytest.mark.parametrize("seed", range(12))
def test_other_hidden_cards_change_neither_a_turn_nor_an_estimate(seed):
    players = 1 + seed % 4
    rules = dict.fromkeys(WISHES, seed > 5)
    match = tablee.new_match("centim", NAMES[:players], rules, seed)
    for _ in range(min(seed // 4, players - 1)):
        match.play(tablee.bot_move(match, "normal"))
    other = with_other_hidden_cards(match, Random(seed))
    for level in LEVELS:
        assert tablee.bot_move(other, level) == tablee.bot_move(match, level)
    assert evaluate(*seen(other)) == evaluate(*seen(match))


def test_the_value_of_a_rivals_bid_changes_nothing():
    matches = [
        play(centim([70, 74], [[1, 2, 3, 4, 5, 9], [1, 2, 6, 8, 10, 10]]), f"bid {card}")
        for card in (1, 9)
    ]
    assert evaluate(*seen(matches[0])) == evaluate(*seen(matches[1]))


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 300), marks=pytest.mark.slow)])
@pytest.mark.parametrize("players", CENTIM.players)
def test_what_it_remembers_is_true_and_each_imagined_deal_fits_it(players, seeds):
    for match in positions(players, seeds):
        view, history = seen(match)
        memory, truth = Memory(view, history), match.position()
        table, belief = records_of(view, history)
        prepare(table, belief)
        deal(table, belief, new_chance(match.move_count))
        world = state_of(table, view.options)
        assert CENTIM.view(world, view.seat) == view
        shown = [card for score in view.scores for card in cards_showing(score)]
        for hands, bids, pile in (
            (truth["hands"], truth["bids"], truth["pile"]),
            (world.hands, world.bids, world.pile),
        ):
            assert merged(*hands, filter(None, bids), pile, view.discard, shown) == full_deck(
                players
            )
            assert not without(pile, memory.pile_within)
            assert list(pile[: view.tens_on_top]) == [TEN] * view.tens_on_top
            for hand, bid, score, player in zip(
                hands, bids, view.scores, memory.players, strict=True
            ):
                assert not without(player.known, [*hand, bid])
                assert count_tens(tuple(hand), score, bid) <= 2


def test_a_history_cut_short_still_gives_an_allowed_turn():
    for match in positions(3, range(2)):
        view, history = seen(match)
        for kept in (history[-20:], []):
            assert match.check(choose_move(CENTIM, "expert", view, kept)) is None


def test_a_card_that_a_rival_kept_is_taken_for_a_ten():
    def tens_expected(move):
        view, history = seen(play(centim([0, 0], [[1, 2, 3, 4, 5, 6], [7, 7, 8, 8, 9, 9]]), move))
        table, belief = records_of(view, history)
        prepare(table, belief)
        return belief["rival_tens"][0] @ (0, 1, 2)

    assert tens_expected("discard 1 2 3 4 5") > tens_expected("discard 1 2 3 4 5 6") + 0.4


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("scores", "rules"),
    [([92], {}), ([92, 99, 99], {}), ([32], {"goal": 40}), ([32, 39], {"goal": 40, "hand": 7})],
)
def test_they_take_a_win(level, scores, rules):
    match = centim(scores, [[8, 7, 4, 3, 10, 10]], **rules)
    assert play(match, tablee.bot_move(match, level)).winners == (1,)


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("rules", [{}, {"goal": 50}, {"hand": 5}, {"discard_adds": True}])
def test_what_was_learnt_on_the_usual_race_serves_in_no_other(monkeypatch, players, rules):
    match = tablee.new_match("centim", NAMES[:players], rules, 1)
    before = evaluate(*seen(match))
    layers, answers = network._layers(players), expert.solved_answers()
    monkeypatch.setattr(network, "_layers", lambda players: [2 * layer for layer in layers])
    monkeypatch.setattr(expert, "solved_answers", lambda: Answers(*(t // 2 for t in answers)))
    assert (evaluate(*seen(match)) == before) == bool(rules)


def test_a_rise_is_counted_in_the_value_of_a_turn():
    view, _ = seen(centim([24, 0], [[1, 3, 5, 7, 9, 9]], discard_adds=True))
    assert _turn_of(view, parse_move("discard 7 9 9"))["score"] == 27


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [{"goal": 30}, {"goal": 50, "hand": 7}, {"hand": 8}, {"hand": 5, "discard_adds": True}],
)
@pytest.mark.parametrize("bots", ["expert,yardstick", "normal,easy", "easy,random"])
def test_the_levels_keep_their_order_under_other_numbers(bots, rules):
    outcome = Simulation(Plan.read("centim", bots.split(","), rules, 1), 200).run(ThisProcess())
    assert outcome.to_json()["win_rate_intervals"][0][0] > 0.55


def test_the_expert_bids_high_for_a_double_turn_when_the_rival_is_about_to_win():
    hands = [[1, 1, 2, 2, 10, 10], [4, 5, 6, 9, 10, 10]]
    match = play(centim([86, 97], hands), "bid 1 discard 2 2")
    best, *others = evaluate(*seen(match), include=["discard 4 5 6 9"])
    assert parse_move(best.move).bid == 9
    assert {e.move: e.value for e in others}["discard 4 5 6 9"] < best.value - 0.05


def test_the_same_cards_are_worth_more_against_a_rival_who_is_far_behind():
    view, _ = seen(centim([64, 0], [[1, 3, 5, 7, 9, 10]]))
    close, _ = seen(centim([64, 85], [[1, 3, 5, 7, 9, 10]]))
    assert evaluate(close, [])[0].value + 0.3 < evaluate(view, [])[0].value


def test_alone_the_expert_agrees_with_the_solver():
    hand, pile = (1, 3, 4, 6, 7, 10), (2, 3, 4, 5, 6, 7, 8, 10)
    position = Position(95, hand, pile)
    move, turns = solve_position(position)[0]
    best, solved = evaluate(position.view(), []), evaluate(position.view(), [], include=[move])
    assert best[0].value == solved[0].value == pytest.approx(-turns, abs=0.02)


def test_a_turn_that_is_not_allowed_or_not_ours_is_refused():
    match = centim([0, 0], [[1, 2, 3, 4, 5, 6]])
    with pytest.raises(tablee.IllegalMove):
        evaluate(*seen(match), include=["add 9"])
    with pytest.raises(tablee.IllegalMove):
        evaluate(replace(match.view(1), seat=2), [])


@pytest.mark.parametrize(
    ("bots", "games", "least"),
    [
        ("normal,easy", 60, 0.5),
        pytest.param("expert,yardstick", 1500, 0.8, marks=pytest.mark.slow),
        pytest.param("expert,normal", 4000, 0.5, marks=pytest.mark.slow),
    ],
)
def test_a_level_beats_a_lower_one_beyond_the_interval(bots, games, least):
    outcome = Simulation(Plan.read("centim", bots.split(","), {}, 1), games).run(ThisProcess())
    assert outcome.to_json()["win_rate_intervals"][0][0] > least
