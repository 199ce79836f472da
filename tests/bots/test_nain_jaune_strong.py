"""Nain Jaune's `normal` and `expert`, and the estimates that the coach reads."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import prod
from random import Random
from statistics import mean, stdev

import pytest

import tablee
from tablee.bots import seat_history
from tablee.bots.nain_jaune import evaluate
from tablee.bots.nain_jaune.evidence import habits_of, odds_from_play
from tablee.bots.nain_jaune.strong import candidates
from tablee.games.nain_jaune import NAIN_JAUNE
from tablee.games.nain_jaune.cards import DECK, USUAL_HANDS, rank_of
from tablee.kernel.nain_jaune.cards import cards_of
from tablee.kernel.nain_jaune.plain import public_fields
from tablee.kernel.nain_jaune.search import rollouts
from tablee.kernel.nain_jaune.search.deals import HIDDEN, imagine, walk
from tablee.kernel.nain_jaune.search.first_deal import hidden_fields
from tablee.kernel.nain_jaune.table import TABLE
from tablee.kernel.native import record_of
from tests.tables import NAMES, nain_jaune, play_out, random_rules

LEVELS = ("normal", "expert")


def new_hidden(*evidence):
    return record_of(HIDDEN, hidden_fields(*evidence))


def seen(match):
    return match.view(match.to_move), seat_history(match)


@pytest.mark.parametrize("players", NAIN_JAUNE.players)
def test_they_finish_games_at_every_table_under_random_house_rules(players):
    for seed in range(2):
        random = Random(10 * players + seed)
        rules = random_rules(NAIN_JAUNE, players, random) | {"max_deals": 2}
        match = tablee.new_match("nain-jaune", NAMES[:players], rules, seed)
        while not match.is_over:
            match.play(tablee.bot_move(match, random.choice((*LEVELS, "random"))))
        assert match.winners


@pytest.mark.parametrize(
    ("rules", "is_usual"),
    [({}, True), ({"hand": 15}, True), ({"hand": 8}, False), ({"stakes": [2] * 5}, False)],
)
def test_what_was_learnt_on_the_usual_deal_serves_in_no_other(monkeypatch, rules, is_usual):
    match = tablee.new_match("nain-jaune", NAMES[:3], rules | {"opening": "free"}, 1)
    before, weights = evaluate(*seen(match), 50), rollouts.trained_weights()
    monkeypatch.setattr(rollouts, "trained_weights", lambda: -weights)
    assert (evaluate(*seen(match), 50) != before) == is_usual
    assert all(0.05 < estimate.value < 0.8 for estimate in before)


@pytest.mark.parametrize("seed", range(8))
def test_other_hidden_cards_change_neither_a_move_nor_an_estimate(seed):
    random, players = Random(seed), 3 + seed % 4
    match = tablee.new_match("nain-jaune", NAMES[:players], {"hold_back": True}, seed)
    while match.move_count < 8 or len(candidates(match.view(match.to_move))) < 2:
        match.play(tablee.bot_move(match, "random"))
    view, record = match.view(match.to_move), match.record().to_json()
    deck = record["shuffles"][0]
    places = [place for place, card in enumerate(deck) if card not in (*view.hand, *view.laid)]
    hidden = random.sample([deck[place] for place in places], len(places))
    for place, card in zip(places, hidden, strict=True):
        deck[place] = card
    other = tablee.load(record)
    assert other.position()["hands"] != match.position()["hands"]
    for level in LEVELS:
        assert tablee.bot_move(other, level) == tablee.bot_move(match, level)
    assert evaluate(*seen(other), 100) == evaluate(*seen(match), 100)


@pytest.mark.parametrize("players", NAIN_JAUNE.players)
def test_imagined_hands_have_their_sizes_and_fit_every_sans(players):
    match = tablee.new_match("nain-jaune", NAMES[:players], {"max_deals": 1}, players)
    while not match.is_over:
        view, history = seen(match)
        unseen = [place for place, card in enumerate(DECK) if card not in view.hand + view.laid]
        sizes = [size * (seat != view.seat) for seat, size in enumerate(view.hand_sizes, 1)]
        odds = odds_from_play(view, history, habits_of(history, view.seat))
        hidden, table = new_hidden(unseen, sizes, odds, 1), record_of(TABLE, public_fields(view))
        for _ in range(5):
            imagine(hidden, table)
            hands = [cards_of(hand) for hand in table["hands"][:players]]
            assert [len(hand) for hand in hands] == sizes
            assert len({*view.hand, *view.laid}.union(*hands)) == sum(view.hand_sizes) + len(
                view.laid
            )
            for hand, said in zip(hands, view.said_sans, strict=True):
                assert not {rank_of(card) for card in hand} & set(said)
        match.play(tablee.bot_move(match, "easy"))


def test_each_deal_is_imagined_as_often_as_its_odds_say():
    odds = [[1, 0.5, 0, 0.1], [0, 1, 1, 0.3], [0.2, 0, 1, 1]]
    hidden = new_hidden(range(4), [1, 1, 1], [row + [0] * 48 for row in odds], 5)
    visits = Counter()
    for _ in range(20_000):
        walk(hidden)
        visits[tuple(hidden["cards"][:3].tolist())] += 1
    weights = {
        deal: prod(row[card] for row, card in zip(odds, deal, strict=True))
        for deal in permutations(range(4), 3)
    }
    for deal, weight in weights.items():
        assert visits[deal] / 20_000 == pytest.approx(weight / sum(weights.values()), abs=0.02)


def test_the_expert_learns_who_always_leads_low_and_who_holds_back():
    rules = {"hold_back": True, "max_deals": 8, "chips": 1000}
    match = tablee.new_match("nain-jaune", NAMES[:3], rules, 1)
    while not match.is_over:
        match.play(tablee.bot_move(match, "random" if match.to_move == 3 else "yardstick"))
    habits = habits_of([event for events in match.events(1) for event in events], 1)
    assert habits.leads_high.rate(2) < 0.15 < 0.5 < habits.leads_high.rate(3)
    assert habits.holds_back.rate(2) < 0.05 < 0.3 < habits.holds_back.rate(3)


@pytest.mark.parametrize("level", LEVELS)
def test_they_lay_the_run_that_keeps_the_lead_first_and_make_a_grand_opera(level):
    match = nain_jaune(8, ["2C 3C 4C JC QS KH"], opening="free", max_deals=1)
    assert tablee.bot_move(match, level) == "JC!"
    assert play_out(match, level).move_count == USUAL_HANDS[8]


def test_the_same_cards_are_worth_more_to_whoever_is_ahead():
    view, history = seen(nain_jaune(4, ["AC 3C 5C 7C 9C JD"], opening="free"))
    ahead, behind = (
        evaluate(replace(view, chips=chips), history, 300)[0].value
        for chips in ((270, 50, 50, 50), (50, 270, 50, 50))
    )
    assert 0 < behind < 0.25 < 0.7 < ahead < 1


def test_estimates_cover_each_rank_and_the_moves_asked_for_on_the_same_deals():
    match = nain_jaune(8, ["2C 2D 7C 7D 9C KC"], opening="free")
    estimates = evaluate(*seen(match), 300, include=["2d", "7D", "7♦!"])
    values = {estimate.move: estimate.value for estimate in estimates}
    assert sorted(values) == ["2C", "2D", "7D", "7D!", "9C", "KC"]
    assert list(values.values()) == sorted(values.values(), reverse=True)
    assert values["2C"] == values["2D"]
    assert values["7D"] < values["7D!"]
    assert estimates[0].error == 0 < estimates[-1].error
    with pytest.raises(tablee.IllegalMove):
        evaluate(*seen(match), include=["AS"])
    with pytest.raises(tablee.IllegalMove):
        evaluate(match.view(2), [])


def test_the_standard_error_is_the_spread_from_one_seed_to_another():
    match = nain_jaune(8, ["2C 3C 7D 8C 10C KC"], opening="free")
    runs = [evaluate(*seen(match), 640, seed) for seed in range(60)]
    gaps = [run[0].value - run[-1].value for run in runs]
    assert stdev(gaps) == pytest.approx(mean(run[-1].error for run in runs), rel=0.3)
