"""Describes the end of a turn to the network, as numbers near 0 to 1, from what the mover knows.

The odds carry all the arithmetic. The rest tells the network what they leave out: where the 10s
are, when the next shuffle comes, how near each rival is, and how each one plays. The clues are few
on purpose: close turns differ by a fraction of a percent, and every weight adds noise.
"""

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import MAX_TENS, TEN
from tablee.kernel.centim.cards import (
    A_TEN,
    ALL_BUT_TENS,
    count,
    distinct,
    one,
    showing,
    size,
    tens,
    total,
)
from tablee.kernel.centim.hands import place_of, rank
from tablee.kernel.centim.plain import NOBODY, Heap
from tablee.kernel.centim.rules import left_of, units_card
from tablee.kernel.centim.search.odds import HORIZON, Odds
from tablee.kernel.centim.search.race import place_in_round
from tablee.kernel.centim.search.turns import Turn
from tablee.kernel.centim.search.worlds import Belief
from tablee.kernel.centim.table import Table
from tablee.kernel.jit import inlined, lean

Clues = NDArray[np.float32]

NEAR = 4  # the turns ahead whose odds are shown
_PILE_STEPS = 8  # the size of the pile is shown in steps of half a round
_CARDS_A_TURN = 5

# Where each group of clues begins.
_ODDS = 0
_WITH_TEN = _ODDS + NEAR  # how far one more 10 would move the odds
_TENS = _WITH_TEN + NEAR
_PILE_LEFT = _TENS + MAX_TENS + 1
_FACTS = _PILE_LEFT + _PILE_STEPS
_RIVALS = _FACTS + 28
# And within each rival's.
_RIVAL_TENS = NEAR
_RIVAL_FACTS = _RIVAL_TENS + MAX_TENS + 1
_RIVAL_SIZE = _RIVAL_FACTS + 10


def clue_count(players: int) -> int:
    return _RIVALS + (players - 1) * _RIVAL_SIZE


@inlined
def _discard_after(table: Table, turn: Turn) -> Heap:
    held = table.hands[table.to_move] + showing(table.scores[table.to_move])
    if turn.rival != NOBODY:
        held += one(units_card(table.scores[turn.rival])) - one(turn.given)
    return table.discard + held - showing(turn.score) - turn.kept - one(turn.bid)  # type: ignore[no-any-return]


@lean
def first_guess(table: Table, belief: Belief, odds: Odds, turn: Turn, clues: Clues) -> float:
    """What the turn is worth with the cards that are really left to draw.

    Each is reckoned as if it were the only one that is not drawn blind.
    """
    room = MAX_TENS - tens(turn.kept + showing(turn.score) + one(turn.bid))
    sure_tens = min(table.tens_on_top, room, table.hand_size - size(turn.kept))
    hand, score = turn.kept + sure_tens * A_TEN, np.uint64(turn.score)
    draws, now = table.hand_size - size(hand), place_of(hand)
    for ahead in range(HORIZON):
        clues[_ODDS + ahead] = (1 - draws) * odds[score, now, ahead]

    discard = _discard_after(table, turn)
    wanted = 0 if not draws else TEN if room > sure_tens else TEN - 1
    in_pile, in_discard = 1e-6, 1e-6
    for card in range(1, wanted + 1):
        in_pile += belief.pile[card]
        in_discard += count(discard, card)
    from_pile = min(draws, in_pile) / in_pile
    from_discard = max(draws - in_pile, 0.0) / in_discard
    then = now
    for card in range(1, wanted + 1):
        copies = np.float32(belief.pile[card] * from_pile + count(discard, card) * from_discard)
        then = place_of(hand + one(card))
        for ahead in range(HORIZON):
            clues[_ODDS + ahead] += copies * odds[score, then, ahead]

    value = turn.base
    for ahead in range(HORIZON):
        value += turn.weights[ahead] * clues[_ODDS + ahead]
    for ahead in range(NEAR):
        gain = odds[score, then, ahead] - odds[score, now, ahead]
        clues[_WITH_TEN + ahead] = 3 * gain if wanted == TEN else 0
    return value  # type: ignore[no-any-return]


@inlined
def _show_rival(
    table: Table, belief: Belief, odds: Odds, turn: Turn, rival: int, clues: Clues
) -> None:
    score = table.scores[rival]
    if rival == turn.rival:
        score += turn.given - score % TEN
    for held in range(MAX_TENS + 1):
        chance = belief.rival_tens[rival, held]
        if chance:
            clues[_RIVAL_TENS + held + tens(showing(score))] = chance
            theirs = rank(held * A_TEN)
            for ahead in range(NEAR):
                clues[ahead] += chance * odds[score, theirs, ahead]
    mine = place_in_round(table, table.to_move, table.first)
    turns, bids = belief.turns[rival], belief.bids[rival]
    facts = (
        1.0 * (place_in_round(table, rival, table.first) < mine),
        1.0 * (table.bids[rival] > 0),
        1.0 * (rival == table.first),
        1.0 * (bids > 0),
        (turns - bids) / (turns + 1),
        1.0 * belief.planner[rival],
        belief.kept[rival] / 3,
        score / 50 - 1,
        units_card(score) / 5 - 1 if table.barter else 0.0,
        max(min((score - turn.score) / 20, 2.0), -2.0),
    )
    for index in range(len(facts)):
        clues[_RIVAL_FACTS + index] = facts[index]


@lean
def describe(table: Table, belief: Belief, odds: Odds, turn: Turn, clues: Clues) -> float:
    """Fill `clues` for a turn that does not win, and give a first guess of its value."""
    for index in range(len(clues)):
        clues[index] = 0
    guess = first_guess(table, belief, odds, turn, clues)
    draws, discard = table.hand_size - size(turn.kept), _discard_after(table, turn)
    clues[_TENS + tens(turn.kept + showing(turn.score))] = 1

    shuffles = table.pile_size < draws
    left = table.pile_size - draws + size(discard) * shuffles
    steps = min(2 * left / (_CARDS_A_TURN * table.players), _PILE_STEPS - 1.001)
    clues[_PILE_LEFT + int(steps) + 1] = steps - int(steps)
    clues[_PILE_LEFT + int(steps)] = 1 - (steps - int(steps))

    pile_total = 0.0
    for card in range(1, TEN):
        pile_total += card * belief.pile[card]
    pile_tens = belief.pile[TEN] + table.tens_on_top
    coming = (
        tens(discard) / max(size(discard), 1) if shuffles else pile_tens / max(table.pile_size, 1)
    )
    others, rivals = discard & ALL_BUT_TENS, table.players > 1
    facts = (
        2 * guess - 1 if rivals else guess / 2 + 2,
        (guess - turn.value) * (10 if rivals else 2),
        turn.score / 50 - 1,
        turn.score % TEN / 5 - 1,
        1.0 * tens(showing(turn.score)),
        draws / 2 - 2,
        total(turn.kept & ALL_BUT_TENS) / 10,
        size(turn.kept & ALL_BUT_TENS) / 2,
        1.0 * (TEN in (turn.bid, turn.take)),
        turn.bid / TEN,
        turn.token,
        1.0 * (table.first == table.to_move),
        1.0 * shuffles,
        min(8 * coming, 3.0),
        pile_tens / table.players,
        belief.barren,
        1.0 * min(table.tens_on_top, MAX_TENS),
        (pile_total - 5 * (table.pile_size - pile_tens)) / (table.pile_size + 4),
        tens(discard) / table.players,
        1.0 * (tens(discard) > 0),
        size(discard) / (10 * table.players),
        size(distinct(others)) / 9,
        1.0 * (table.challenger_wins_ties and rivals),
        1.0 * (table.barter and rivals),
        1.0 * (table.barter and rivals and units_card(turn.score) == TEN),
        1.0 * table.salvage,
        1.0 * (table.salvage and tens(discard) > 0),
        1.0 * (table.catch_up and rivals),
    )
    for index in range(len(facts)):
        clues[_FACTS + index] = facts[index]
    rival = table.to_move
    for index in range(table.players - 1):
        rival = left_of(table, rival)
        _show_rival(table, belief, odds, turn, rival, clues[_RIVALS + index * _RIVAL_SIZE :])
    return guess
