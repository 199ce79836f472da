"""Centim as a race: what finishing in 1, 2, … turns is worth, against these rivals.

It reads only what is public: the scores, the token, and who has bid.
"""

from typing import Any

import numpy as np

from tablee.games.centim.cards import TEN
from tablee.kernel.centim.plain import NO_CARD
from tablee.kernel.centim.rules import left_of
from tablee.kernel.centim.search.forecast import Threats
from tablee.kernel.centim.search.odds import HORIZON
from tablee.kernel.centim.table import MAX_SEATS, Table
from tablee.kernel.jit import inlined, lean

Race = Any  # one record of `RACE`

RACE = np.dtype(
    [
        ("bid_rates", np.float64, (MAX_SEATS,)),  # how often each rival bids
        ("token", np.float64, (TEN + 1,)),  # the chance that each bid, or none, takes the token
        ("heirs", np.float64, (MAX_SEATS,)),  # who has it next round, if the mover does not
        ("later", np.float64, (MAX_SEATS,)),  # who has it in any later round
        # A turn is worth `base`, plus its odds times `weights`, plus `lead` times the chance of
        # both taking the token and finishing next turn.
        ("base", np.float64),
        ("weights", np.float32, (HORIZON,)),
        ("lead", np.float64),
    ],
    align=True,
)

USUAL_BID_RATE = 0.7
_PROGRESS = 1e-3  # keeps a hopeless or a certain race going forward
_LAST_TURNS = 1.6  # how many more a solo game needs, once it outlasts the horizon


def new_race() -> Race:
    race = np.zeros(1, RACE)[0]
    race["bid_rates"] = USUAL_BID_RATE
    return race


@inlined
def place_in_round(table: Table, seat: int, first: int) -> int:
    """How many play before `seat` in a round that `first` begins."""
    return seat - first if seat >= first else seat - first + table.players


@lean
def weigh_bids(table: Table, race: Race) -> None:
    """Rivals are taken to bid any card from 1 to 9 alike."""
    me = table.to_move
    favoured = left_of(table, table.first) if table.challenger_wins_ties else table.first
    for bid in range(TEN + 1):
        race.token[bid] = 1
    silence, bidders, usual = 1.0, 0.0, 1.0
    for seat in range(table.players):
        race.heirs[seat] = 0
        if seat == me:
            continue
        rate = race.bid_rates[seat]
        usual *= 1 - rate / 2
        if place_in_round(table, seat, table.first) < place_in_round(table, me, table.first):
            rate = 1.0 if table.bids[seat] else 0.0
        wins_ties = place_in_round(table, seat, favoured) < place_in_round(table, me, favoured)
        for bid in range(1, TEN + 1):
            race.token[bid] *= 1 - rate * max(TEN - 1 - bid + wins_ties, 0) / (TEN - 1)
        race.heirs[seat] = rate
        silence *= 1 - rate
        bidders += rate
    race.token[NO_CARD] = silence if table.first == me else 0.0

    rates = 1e-9
    for seat in range(table.players):
        rates += race.bid_rates[seat] if seat != me else 0.0
    unbid = silence if table.first != me else 0.0
    for seat in range(table.players):
        race.heirs[seat] *= (1 - unbid) / max(bidders, 1e-9)
        race.later[seat] = (1 - usual) * race.bid_rates[seat] / rates
    race.heirs[table.first] += unbid if bidders or table.first != me else 1.0
    race.later[me] = usual


@inlined
def _unbeaten(table: Table, threats: Threats, turn: int, first: int) -> float:
    """The chance that nobody wins before the mover's `turn`-th next, if `first` leads then."""
    me, chance = table.to_move, 1.0
    for seat in range(table.players):
        if seat != me:
            waiting = place_in_round(table, seat, table.first) > place_in_round(
                table, me, table.first
            )
            ahead = place_in_round(table, seat, first) < place_in_round(table, me, first)
            chance *= threats[np.uint64(table.scores[seat]), np.uint64(turn - 1 + waiting + ahead)]
    return chance


@lean
def weigh_turns(table: Table, threats: Threats, race: Race) -> None:
    """After `weigh_bids`, and again after each barter."""
    if table.players == 1:  # minus the turns, this one included
        for turn in range(HORIZON):
            race.weights[turn] = 1 if turn < HORIZON - 1 else _LAST_TURNS
        race.base, race.lead = -1 - HORIZON - _LAST_TURNS, 0
        return
    following = 0.0
    for turn in range(HORIZON, 0, -1):
        unbeaten = 0.0
        for first in range(table.players):
            share = race.later[first] if turn > 1 else race.heirs[first]
            unbeaten += share * _unbeaten(table, threats, turn, first)
        race.weights[turn - 1] = (unbeaten - following) * (
            1 - (HORIZON + 1) * _PROGRESS
        ) + _PROGRESS
        following = unbeaten
    race.base = 0
    race.lead = (_unbeaten(table, threats, 1, table.to_move) - following) * (
        1 - (HORIZON + 1) * _PROGRESS
    )
