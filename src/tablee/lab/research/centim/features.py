"""A Centim view as numbers. Seats are listed from the observer's own, going left."""

from tablee.core.seats import clockwise_from
from tablee.games.centim.cards import TEN, VALUES, digit, full_deck
from tablee.games.centim.view import View
from tablee.lab.research.centim.actions import NAMES, drafted
from tablee.lab.research.steps import Actions, Features, marked


def features(view: View, draft: Actions) -> Features:
    seats = clockwise_from(view.seat or 1, view.players)
    scores = [view.scores[seat - 1] for seat in seats]
    copies = len(full_deck(view.players)) // len(VALUES)
    goal, hand = view.options.goal, view.options.hand
    move = drafted(view, draft)
    running = scores[0] + sum(move.add) + sum(map(digit, move.tap))
    return {
        "hand": [view.hand.count(value) / hand for value in VALUES],
        "bid": marked([view.bid], VALUES),
        "scores": [score / goal for score in scores],
        "tens": [x for score in scores for x in marked([score // TEN], range(TEN))],
        "units": [x for score in scores for x in marked([score % TEN], range(TEN))],
        "has_bid": [float(view.has_bid[seat - 1]) for seat in seats],
        "first": marked([view.first], seats),
        "to_move": marked([view.to_move], seats),
        "discard": [view.discard.count(value) / copies for value in VALUES],
        "pile": [view.pile_size / (copies * len(VALUES)), view.tens_on_top / copies],
        "draft": [draft.count(action) / hand for action in range(len(NAMES))],
        "running_total": [running / goal],
    }
