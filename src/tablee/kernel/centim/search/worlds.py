"""Deals the hidden cards at random, in ways that fit all that one seat has seen.

The 10s decide most games, so they are placed first, by Bayes' rule: a card that a rival chose to
keep is far likelier to be a 10 than one just drawn. The other cards then fall evenly.
"""

from math import factorial
from typing import Any

import numpy as np

from tablee.games.centim.cards import MAX_TENS, TEN, full_deck
from tablee.kernel.centim.cards import (
    A_TEN,
    ALL_BUT_TENS,
    ONE_OF_EACH,
    count,
    highest,
    less,
    one,
    showing,
    size,
    tens,
)
from tablee.kernel.centim.plain import Heap
from tablee.kernel.centim.table import MAX_SEATS, Table
from tablee.kernel.chance import Chance, below, shuffle, uniform
from tablee.kernel.jit import inlined, lean

Belief = Any  # one record of `BELIEF`

_SHARES = (MAX_TENS + 1) ** (MAX_SEATS - 1)  # ways to share 10s among rivals, one digit each
_DECK = len(full_deck(MAX_SEATS))
_FACTORIALS = np.array([float(factorial(number)) for number in range(_DECK + 1)])
# How much likelier a 10 is to be kept than another card.
_HOARDING = 40.0
_PLANNER_HOARDING = 8.0

BELIEF = np.dtype(
    [
        # What the seat remembers.
        ("pile_within", np.int64),  # a heap: the last shuffle, less what the seat drew from it
        ("known", np.int64, (MAX_SEATS,)),  # heaps: cards seen to enter a hand, and not to leave
        ("kept", np.int64, (MAX_SEATS,)),  # how many cards each rival last kept
        ("turns", np.int64, (MAX_SEATS,)),
        ("bids", np.int64, (MAX_SEATS,)),
        ("planner", np.int64, (MAX_SEATS,)),  # has once kept more cards than could be 10s
        # What `prepare` works out.
        ("rivals", np.int64, (MAX_SEATS,)),
        ("places", np.int64, (MAX_SEATS,)),  # each rival's unknown cards, any bid included
        ("share_weights", np.float64, (_SHARES,)),  # added up from the first
        ("rival_tens", np.float64, (MAX_SEATS, MAX_TENS + 1)),  # the chance of holding so many
        ("pile", np.float64, (TEN + 1,)),  # the copies of each card, on average, under any top 10s
        ("barren", np.float64),  # the chance that none of them is a 10
        ("hidden_tens", np.int64),
        ("held_count", np.int64),  # the first of `cards` cannot be in the pile
        ("card_count", np.int64),
        ("cards", np.uint8, (_DECK,)),  # the hidden cards that are not 10s
        ("dealt", np.uint8, (_DECK,)),
    ],
    align=True,
)


@inlined
def _arrangements(places: int, cards: int) -> float:
    return _FACTORIALS[places] / _FACTORIALS[places - cards] if 0 <= cards <= places else 0.0


@inlined
def _choices(places: int, cards: int) -> float:
    return _arrangements(places, cards) / _FACTORIALS[abs(cards)]  # type: ignore[no-any-return]


@inlined
def _likelihood(table: Table, belief: Belief, rival: int, hidden_tens: int) -> float:
    known = belief.known[rival]
    if hidden_tens + tens(known + showing(table.scores[rival])) > MAX_TENS:
        return 0.0
    kept = max(belief.kept[rival] - size(known), 0)
    weight, favour = 0.0, 1.0
    for hoarded in range(hidden_tens + 1):
        fresh = _choices(belief.places[rival] - kept, hidden_tens - hoarded)
        weight += favour * _choices(kept, hoarded) * fresh
        favour *= _PLANNER_HOARDING if belief.planner[rival] else _HOARDING
    return weight


@inlined
def _append(belief: Belief, heap: Heap) -> None:
    for card in range(1, TEN):
        for _ in range(count(heap, card)):
            belief.cards[belief.card_count] = card
            belief.card_count += 1


@lean
def _weigh_shares(table: Table, belief: Belief, places: int, held_tens: int) -> None:
    weights = 0.0
    for share in range(_SHARES):
        if share < (MAX_TENS + 1) ** (table.players - 1):
            weight, in_hands, digits = 1.0, 0, share
            for index in range(table.players - 1):
                digits, own = divmod(digits, MAX_TENS + 1)
                weight *= _likelihood(table, belief, belief.rivals[index], own)
                in_hands += own
            weights += (
                weight
                * _choices(table.pile_size - table.tens_on_top, belief.hidden_tens - in_hands)
                * _arrangements(in_hands, held_tens)
                * _arrangements(places - in_hands, belief.held_count)
            )
        belief.share_weights[share] = weights


@lean
def _average(table: Table, belief: Belief, free: Heap) -> None:
    for seat in range(MAX_SEATS):
        for held in range(MAX_TENS + 1):
            belief.rival_tens[seat, held] = 0
    belief.pile[TEN] = belief.barren = before = 0.0
    for share in range(_SHARES):
        chance = (belief.share_weights[share] - before) / belief.share_weights[_SHARES - 1]
        before = belief.share_weights[share]
        if chance > 0:
            pile_tens, digits = belief.hidden_tens, share
            for index in range(table.players - 1):
                digits, own = divmod(digits, MAX_TENS + 1)
                rival = belief.rivals[index]
                belief.rival_tens[rival, own + tens(belief.known[rival])] += chance
                pile_tens -= own
            belief.pile[TEN] += chance * pile_tens
            belief.barren += chance * (pile_tens == 0)
    others = max(table.pile_size - table.tens_on_top - belief.pile[TEN], 0.0)
    for card in range(1, TEN):
        belief.pile[card] = (
            count(free, card) * others / max(belief.card_count - belief.held_count, 1)
        )


@lean
def prepare(table: Table, belief: Belief) -> None:
    """Reads only what the mover sees. A rival's bid need only be set, to any card."""
    me, rivals, places = table.to_move, table.players - 1, 0
    hidden = 2 * table.players * ONE_OF_EACH - table.discard - table.hands[me]
    for seat in range(table.players):
        hidden -= showing(table.scores[seat])
    for index in range(rivals):
        rival = belief.rivals[index] = index + (index >= me)
        belief.places[rival] = table.hand_size + (table.bids[rival] > 0) - size(belief.known[rival])
        places += belief.places[rival]
        hidden -= belief.known[rival]
    held = less(hidden, belief.pile_within)
    belief.hidden_tens = tens(hidden) - table.tens_on_top
    belief.card_count = 0
    _append(belief, held)
    belief.held_count = belief.card_count
    _append(belief, hidden - held)
    _weigh_shares(table, belief, places, tens(held))
    _average(table, belief, hidden - held)


@lean
def deal(table: Table, belief: Belief, chance: Chance) -> None:
    """Give `table` new hidden cards: the pile, and each rival's hand and bid."""
    share, drawn = 0, uniform(chance) * belief.share_weights[_SHARES - 1]
    while belief.share_weights[share] <= drawn and share < _SHARES - 1:
        share += 1
    pile_tens, digits = belief.hidden_tens, share
    while digits:
        digits, own = divmod(digits, MAX_TENS + 1)
        pile_tens -= own

    cards, left = belief.dealt, belief.card_count
    for index in range(left):
        cards[index] = belief.cards[index]
    unknown = table.pile_size - table.tens_on_top
    for place in range(unknown):
        if below(chance, unknown - place) < pile_tens:
            table.pile[place] = TEN
            pile_tens -= 1
        else:
            pick = belief.held_count + below(chance, left - belief.held_count)
            left -= 1
            table.pile[place], cards[pick] = cards[pick], cards[left]
    for place in range(unknown, table.pile_size):
        table.pile[place] = TEN

    shuffle(chance, cards, left)
    for index in range(table.players - 1):
        rival = belief.rivals[index]
        share, own = divmod(share, MAX_TENS + 1)
        hand = belief.known[rival] + own * A_TEN
        for _ in range(belief.places[rival] - own):
            left -= 1
            hand += one(cards[left])
        if table.bids[rival]:
            unseen = belief.places[rival] > own
            table.bids[rival] = cards[left] if unseen else highest(hand & ALL_BUT_TENS)
            hand -= one(table.bids[rival])
        table.hands[rival] = hand
