"""Who leads and who trails, for each game's `measures`. The lab's `standing_facts` is its twin."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.core.record import MAX_MOVES
from tablee.kernel.jit import lean

Facts = Any  # one game's record
Trailers = NDArray[np.uint8]  # after each round or deal, the last seats as bits; none if all tie

_COMMON = (
    "moves",
    "length",
    "winners",
    "leader",
    "trail",
    "lead_changes",
    "has_halfway",
    "comeback",
)


def new_facts(games: int, *own: str) -> NDArray[Any]:
    return np.zeros(games, np.dtype([(name, np.int64) for name in (*_COMMON, *own)]))


def new_trailers() -> Trailers:
    return np.zeros(MAX_MOVES + 1, np.uint8)


@lean
def note_standing(facts: Facts, standing: Any, players: int, trailers: Trailers) -> None:
    """After each round or deal, the last one included."""
    best = worst = standing[0]
    for seat in range(players):
        best, worst = max(best, standing[seat]), min(worst, standing[seat])
    leaders = last = 0
    for seat in range(players):
        leaders |= (standing[seat] == best) << seat
        last |= (standing[seat] == worst < best) << seat
    if not leaders & leaders - 1:
        facts.lead_changes += facts.leader != 0 and facts.leader != leaders
        facts.leader = leaders
    trailers[facts.length] = last
    facts.length += 1
    facts.trail = best - worst


@lean
def note_ending(facts: Facts, moves: int, winners: int, trailers: Trailers) -> None:
    facts.moves, facts.winners = moves, winners
    if facts.length > 1:
        facts.has_halfway = 1
        facts.comeback = trailers[facts.length // 2 - 1] & winners != 0
