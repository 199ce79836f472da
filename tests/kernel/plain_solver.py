"""A slow solver for the last scores of solo Centim. It shares only the rules with the real one.

It lists every position that can follow, then improves all their values at once until none moves.
From 97 on, a 4, 5, 6 or 7 can be neither added nor laid, so it counts them all as one card.
"""

from functools import cache

import numpy as np

from tablee.games.centim import choices
from tablee.games.centim.cards import (
    USUAL_GOAL,
    USUAL_HAND,
    cards_showing,
    full_deck,
    merged,
    selections,
    without,
)
from tablee.games.centim.options import Options
from tablee.games.centim.state import State
from tablee.games.centim.turn import begin
from tablee.games.centim.view import view_of

LOWEST = 97
WON = (USUAL_GOAL, (), ())


@cache
def outcomes(score, hand):
    """Each score and hand that a turn can leave, before the draw."""
    view = view_of(State(Options(), (score,), (hand,), (None,), (), (), 0, 1, 1, 1), 1)
    layings = choices.layings(view, begin(view))
    return sorted({(way.score, kept) for way in layings for kept in selections(way.hand)})


class PlainSolver:
    def __init__(self, lowest):
        assert lowest >= LOWEST
        self._useful = {10, *range(1, USUAL_GOAL - lowest + 1), *range(lowest % 10 + 1, 10)}
        self._numbers, self._positions = {}, []
        self._number(WON)
        self._number((lowest, (), ()))
        starts, followers, chances, choosing = [], [], [], []
        for position in self._positions:  # the list grows as positions are found
            starts.append(len(followers))
            choosing.append(len(position[1]) == USUAL_HAND)
            for follower, chance in self._followers(*position):
                followers.append(self._number(follower))
                chances.append(chance)
        self._values = self._settle(*map(np.array, (starts, followers, chances, choosing)))

    def turns(self, score, hand, pile):
        return self._values[self._numbers[score, self._blurred(hand), self._blurred(pile)]]

    def _blurred(self, cards):
        return merged(card if card in self._useful else 5 for card in cards)

    def _number(self, position):
        if position not in self._numbers:
            self._numbers[position] = len(self._positions)
            self._positions.append(position)
        return self._numbers[position]

    def _followers(self, score, hand, pile):
        if score == USUAL_GOAL:
            yield WON, 1
        elif len(hand) == USUAL_HAND:
            for reached, kept in outcomes(score, hand):
                yield WON if reached == USUAL_GOAL else (reached, kept, pile), 1
        else:
            pile = pile or without(self._blurred(without(full_deck(1), cards_showing(score))), hand)
            for card in sorted(set(pile)):
                drawn = score, merged(hand, [card]), without(pile, [card])
                yield drawn, pile.count(card) / len(pile)

    @staticmethod
    def _settle(starts, followers, chances, choosing):
        values, steady = np.zeros(len(starts)), False
        while not steady:
            after = values[followers]
            best = 1 + np.minimum.reduceat(after, starts)
            improved = np.where(choosing, best, np.add.reduceat(after * chances, starts))
            values, steady = improved, np.abs(improved - values).max() < 1e-7
        return values
