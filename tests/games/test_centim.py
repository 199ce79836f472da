"""Centim, clause by clause, beyond the reference cases."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import tablee
from tablee.games.centim import CENTIM, choices
from tablee.games.centim.rules import token_winner
from tablee.games.centim.turn import begin
from tests.tables import NAMES, centim, play, random_rules

RIVAL = [1, 2, 3, 3, 5, 7]


@pytest.mark.parametrize(
    ("score", "hand", "move", "sentence"),
    [
        (24, [4, 5, 8, 9, 9, 10], "add 5 8 10", "That makes 47. You have the 4, but no 7 to lay."),
        (
            24,
            [1, 5, 6, 6, 8, 9],
            "add 1 6 9",
            "That makes 40. You have the 4, but no 10 to show the zero.",
        ),
        (24, [1, 5, 6, 6, 8, 9], "add 5 8", "That makes 37. You have no 3 and no 7 left to lay."),
        (
            24,
            [1, 5, 6, 6, 8, 9],
            "add 9",
            "That makes 33. To lay it you need two 3s that are not in the sum.",
        ),
        (
            92,
            [1, 5, 6, 6, 8, 9],
            "add 9",
            "That makes 101, which is too much. You must reach exactly 100.",
        ),
        (24, [1, 5, 6, 6, 8, 9], "add 5 5", "You have only one 5 in your hand."),
    ],
)
def test_a_refusal_teaches(score, hand, move, sentence):
    assert centim([score, 0], [hand, RIVAL]).check(move).message("en") == sentence


def test_a_french_refusal_is_typeset():
    refusal = centim([40, 0], [[1, 5, 6, 6, 8, 9], RIVAL]).check("tap 10")
    assert refusal.message("fr").startswith("Un 10 incliné vaut 0\u00a0: tu resterais à 40.")


@pytest.mark.parametrize(
    ("bids", "holder", "tie", "first"),
    [
        ((None, None, None), 2, "holder", 2),
        ((None, None, None), 2, "challenger", 2),
        ((7, 7, 7), 2, "holder", 2),
        ((7, 7, 7), 2, "challenger", 3),
        ((7, 7, None), 2, "challenger", 1),
        ((7, 8, 7), 2, "challenger", 2),
        ((7, None, 7), 2, "holder", 3),
        ((10, 9, None), 2, "holder", 1),
    ],
)
def test_c11_gives_the_token(bids, holder, tie, first):
    assert token_winner(bids, holder, tie) == first


def test_c10_counts_the_bid():
    match = centim([40, 0], [[1, 4, 6, 8, 9, 10], RIVAL], then=[10, 2])
    match.play("bid 10")
    assert match.view(1).hand == (1, 2, 4, 6, 8, 9)
    assert match.view().tens_on_top == 1


def test_c10_a_pile_of_barred_tens_does_not_lock_the_game():
    middle = [3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9]
    match = centim([0, 0], [[10, 10, 1, 1, 1, 1], [2, 2, 2, 2, 3, 3]], then=middle)
    while match.view().pile_size > 2:
        view = match.view(match.to_move)
        cards = [card for card in view.hand if card != 10][: view.pile_size - 2]
        match.play(f"discard {' '.join(map(str, cards))}")
    if match.to_move == 2:
        match.play("pass")
    assert match.position()["pile"] == [10, 10]
    match.play(f"discard {match.view(1).hand[0]}")
    assert (match.to_move, len(match.view(1).hand)) == (2, 6)
    assert match.position()["pile"][:2] == [10, 10]


def test_c14_others_learn_that_a_bid_was_made_and_not_which():
    seen = []
    for bid in (5, 9):
        match = play(centim([0, 0], [[1, 4, 5, 6, 8, 9], RIVAL]), f"bid {bid}")
        seen.append([(match.view(seat), match.events(seat)) for seat in (None, 2)])
        assert match.view(1).bid == bid
    assert seen[0] == seen[1]


def test_barter_may_take_a_zero_but_not_a_third_ten():
    allowed = play(centim([0, 40], [[1, 4, 6, 8, 9, 10], RIVAL], barter=True), "barter 2 6")
    assert allowed.view().scores == (0, 46)
    refused = centim([30, 40], [[1, 4, 6, 8, 9, 10], RIVAL], barter=True).check("barter 2 6")
    assert (refused.code, refused.clause) == ("third_ten", "C10")


def behind(hand, **rules):
    """Seat 2 is to move at 24 against 57, with 2, 3, 3, 7, 8 and 10 in the discard pile."""
    match = centim(
        [57, 24], [[2, 3, 3, 7, 8, 10], hand], [1, 1, 5, 5, 6, 6], catch_up=True, **rules
    )
    return play(match, "discard 2 3 3 7 8 10")


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("add 9 borrow 3 3", None),
        ("add 9 borrow 3", "cannot_lay"),
        ("add 4 borrow 8", None),
        ("add 4 borrow 2 8", "borrow_unused"),
        ("borrow 2", "borrow_unused"),
        ("add 4 9 10 10 borrow 7", "cannot_lay"),
        ("add 6 9 9 10 borrow 8", "borrow_ahead"),
        ("add 6 borrow 3 10", "third_ten"),
        ("add 6 borrow 3", None),
        ("add 4 borrow 8 take 8", "cannot_take"),
        ("add 9 borrow 3 3 take 8", None),
        ("add 4 borrow 8 bid 10 take 10", "third_ten"),
        ("discard 10 take 10", None),
        ("take 8", "hand_full"),
    ],
)
def test_catch_up_and_salvage(move, code):
    refusal = behind([4, 6, 9, 9, 10, 10], salvage=True).check(move)
    assert (refusal and refusal.code) == code


def test_catch_up_looks_at_the_best_score_before_the_barter():
    match = behind([1, 5, 6, 9, 9, 4], barter=True)
    match.play("barter 1 1 add 4 7 9 9 borrow 3")
    assert match.view().scores == (51, 53)


def reachable_scores(view):
    """Every subset of the cards, tried with none of the product's code."""
    score = view.scores[view.seat - 1]
    table = [score // 10 or 10, score % 10 or 10] if score else []
    cards = [(card, card) for card in view.hand] + [(card, card % 10) for card in table]
    found = set()
    for size in range(1, len(cards) + 1):
        for picked in combinations(range(len(cards)), size):
            total = score + sum(cards[index][1] for index in picked)
            left = Counter(card for index, (card, _) in enumerate(cards) if index not in picked)
            if view.options.catch_up and total <= max(view.scores):
                left.update(view.discard)
            if (
                score < total <= view.options.goal
                and Counter([total // 10 or 10, total % 10 or 10]) <= left
            ):
                found.add(total)
    return found


def test_you_cannot_advance_agrees_with_brute_force():
    stuck = 0
    for seed in range(24):
        players = seed % 4 + 1
        rules = random_rules(CENTIM, players, Random(seed))
        match = tablee.new_match("centim", NAMES[:players], rules, seed)
        while not match.is_over and match.move_count < 25:
            view = match.view(match.to_move)
            scores = {laying.score for laying in choices.advances(view, begin(view))}
            assert scores == reachable_scores(view)
            stuck += not scores
            match.play(tablee.bot_move(match, "random"))
    assert stuck > 20
