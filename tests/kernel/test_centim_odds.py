"""The table of odds, against the plain rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tablee.games.centim import choices
from tablee.games.centim.cards import TEN, cards_showing, full_deck, merged, selections, without
from tablee.games.centim.turn import begin, count_tens
from tablee.kernel.centim.hands import place_of
from tablee.kernel.centim.plain import heap_of
from tablee.kernel.centim.search.forecast import forecast_for
from tests.tables import centim


@pytest.mark.parametrize(("goal", "size"), [(30, 4), (50, 5), (100, 6)])
def test_a_full_hand_has_the_odds_of_its_best_turn(goal, size):
    odds, random, wins = forecast_for(2, goal, size)[0], Random(goal), 0
    for _ in range(150):
        score = random.randrange(max(goal - 45, 0), goal)
        hand = merged(random.sample(without(full_deck(2), cards_showing(score)), size))
        if count_tens(hand, score) > 2:
            continue
        view = centim([score, 0], [hand], goal=goal, hand=size).view(1)
        ways = list(choices.layings(view, begin(view)))
        ends = {(way.score, kept) for way in ways for kept in selections(way.hand)}
        best = max(odds[end, place_of(heap_of(kept)), 1] for end, kept in ends - {(score, hand)})
        own = odds[score, place_of(heap_of(hand))]
        assert own[2] == pytest.approx(best, abs=1e-6)
        assert own[0] == any(way.wins for way in ways)
        wins += own[0]
    assert wins


def test_with_seven_cards_the_odds_of_the_next_turn_are_those_of_each_draw():
    kept, odds = (1, 1, 2, 5, TEN, TEN), forecast_for(2, 50, 7)[0]
    view = centim([24, 0], [(*kept, 9)], goal=50, hand=7).view(1)
    left = Counter(card for card in without(full_deck(2), (*kept, 2, 4)) if card != TEN)
    winning = sum(
        copies
        for card, copies in left.items()
        for seen in [replace(view, hand=merged(kept, [card]))]
        if any(way.wins for way in choices.advances(seen, begin(seen)))
    )
    assert 0 < winning < left.total()
    assert odds[24, place_of(heap_of(kept)), 0] == pytest.approx(winning / left.total())
