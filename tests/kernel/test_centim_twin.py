"""The kernel's Centim agrees with `games`, position by position."""

from dataclasses import replace
from itertools import combinations_with_replacement
from random import Random

import pytest

from tablee.bots import levels
from tablee.games.centim import CENTIM, choices
from tablee.games.centim.options import Options
from tablee.games.centim.turn import begin
from tablee.kernel.centim import rules, simple
from tablee.kernel.centim.cards import tens, total
from tablee.kernel.centim.choices import (
    best_advance,
    borrowing_limit,
    list_layings,
    new_layings,
)
from tablee.kernel.centim.hands import rank
from tablee.kernel.centim.plain import cards_of, heap_of
from tablee.kernel.centim.table import new_table, state_of, table_of
from tablee.kernel.levels import LEVEL_CODES
from tests.kernel.twins import twin_chances
from tests.tables import random_rules


def check_choices(state, table, room):
    view = CENTIM.view(state, state.to_move)
    expected = [
        (way.score, way.hand, way.add, way.tap, way.borrowed)
        for way in choices.layings(view, begin(view))
    ]
    limit = borrowing_limit(table)
    listed = room[: list_layings(table, limit, room)].tolist()
    assert [(score, *map(cards_of, heaps)) for score, *heaps in listed] == expected
    best = best_advance(
        listed[0][0], heap_of(view.hand), heap_of(view.discard), limit, view.options.goal
    )
    assert best == max((score, tens(hand)) for score, hand, *_ in listed)


def play_twins(players, seed):
    random = Random(seed)
    house_rules = CENTIM.read_rules(random_rules(CENTIM, players, random), players)
    table, room = new_table(players, Options(**house_rules)), new_layings()
    shuffle, stream, chance = twin_chances(table, seed)
    state, _ = CENTIM.start(players, house_rules, shuffle)
    rules.start(table)
    while state.to_move:
        assert state_of(table, state.options) == state
        assert state_of(table_of(state), state.options) == state
        check_choices(state, table, room)
        level = random.choice(["random", *LEVEL_CODES])
        move = levels(CENTIM)[level].choose(CENTIM.view(state, state.to_move), (), stream)
        state, _ = CENTIM.apply(state, move, shuffle)
        simple.take_turn(table, LEVEL_CODES[level], chance, room)
    last = state_of(table, state.options)
    if level == "yardstick":  # it does not work out which cards made the goal
        last = replace(last, hands=state.hands, discard=state.discard)
    assert last == state


@pytest.mark.parametrize("players", CENTIM.players)
def test_every_position_and_choice_agrees_under_random_house_rules(players):
    for seed in range(25):
        play_twins(players, 1000 * players + seed)


@pytest.mark.slow
@pytest.mark.parametrize("players", CENTIM.players)
def test_every_position_agrees_over_many_games(players):
    for seed in range(25, 600):
        play_twins(players, 1000 * players + seed)


def test_a_sum_too_large_for_one_word_is_still_found():
    nines = heap_of([9] * 6)
    assert best_advance(29, nines, heap_of([9, 4]), 99, 100) == (94, 0)


def test_a_heap_of_any_hand_adds_up():
    for hand in ([10] * 2 + [9] * 6, [9] * 7, [9] * 8 + [8] * 2, [1, 2, 3, 3, 5, 7, 9], []):
        assert total(heap_of(hand)) == sum(hand)


def test_each_hand_has_a_number_of_its_own():
    hands = [
        hand for cards in range(9) for hand in combinations_with_replacement(range(1, 11), cards)
    ]
    assert sorted(rank(heap_of(hand)) for hand in hands) == list(range(len(hands)))
