"""Imagines the hidden cards, by a random walk among the deals that fit the evidence.

`odds[holder, card]` says how well a card fits a holder, from 0 (ruled out) to 1. The walk visits
each deal in proportion to the product of its odds (the Metropolis rule).
"""

from typing import Any

import numpy as np

from tablee.kernel.chance import below, uniform
from tablee.kernel.jit import lean
from tablee.kernel.nain_jaune.cards import DECK_SIZE
from tablee.kernel.nain_jaune.plain import MAX_SEATS
from tablee.kernel.nain_jaune.table import Table

Hidden = Any  # one record of `HIDDEN`

_FIRST_WALKS = 20
_STEPS_PER_CARD = 2

HIDDEN = np.dtype(
    [
        ("odds", np.float64, (MAX_SEATS + 1, DECK_SIZE)),
        ("chance", np.uint64, (1,)),
        ("hands", np.int64, (MAX_SEATS + 1,)),
        ("places", np.int64),
        ("holders", np.uint8, (DECK_SIZE,)),  # of each place
        ("cards", np.uint8, (DECK_SIZE,)),  # in each place
    ],
    align=True,
)


@lean
def walk(hidden: Hidden) -> None:
    """Go far enough to forget most of the last deal."""
    odds, cards, holders, chance = hidden.odds, hidden.cards, hidden.holders, hidden.chance
    for step in range(_STEPS_PER_CARD * hidden.places):
        a, b = below(chance, hidden.places), below(chance, hidden.places)
        # Now and then three cards go round, which can pass where no swap of two fits.
        c = b if step % 4 else below(chance, hidden.places)
        if a in (b, c):
            continue
        before = odds[holders[a], cards[a]] * odds[holders[b], cards[b]]
        after = odds[holders[a], cards[b]] * odds[holders[c], cards[a]]
        if c != b:
            before *= odds[holders[c], cards[c]]
            after *= odds[holders[b], cards[c]]
        if uniform(chance) * before < after:
            cards[a], cards[b], cards[c] = cards[b], cards[c], cards[a]


@lean
def forget_first_deal(hidden: Hidden) -> None:
    """It is not a random one."""
    for _ in range(_FIRST_WALKS):
        walk(hidden)


@lean
def imagine(hidden: Hidden, table: Table) -> None:
    """Give the mover's rivals the next imagined hands."""
    walk(hidden)
    for holder in range(MAX_SEATS + 1):
        hidden.hands[holder] = 0
    for place in range(hidden.places):
        hidden.hands[hidden.holders[place]] |= 1 << hidden.cards[place]
    for seat in range(table.players):
        if seat != table.to_move:
            table.hands[seat] = hidden.hands[seat]
