"""Plays games of Centim and counts what the lab reports."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.core.record import MAX_MOVES
from tablee.games.centim.options import Options
from tablee.kernel.centim.cards import ALL_BUT_TENS, count, highest, one
from tablee.kernel.centim.choices import Layings, borrowing_limit, list_layings
from tablee.kernel.centim.plain import NO_CARD, NOBODY, race_numbers
from tablee.kernel.centim.rules import start
from tablee.kernel.centim.search.turns import (
    Mind,
    Turn,
    list_turns,
    new_mind,
    play_turn,
    score_after,
)
from tablee.kernel.centim.simple import take_turn
from tablee.kernel.centim.table import Table, new_table
from tablee.kernel.centim.tactics import ALWAYS_BIDS, NEVER_BIDS
from tablee.kernel.chance import Chance, new_chance, seed_game
from tablee.kernel.jit import inlined, lean
from tablee.kernel.levels import LEVEL_CODES
from tablee.kernel.machine import count_bits
from tablee.kernel.standings import (
    Facts,
    Trailers,
    new_facts,
    new_trailers,
    note_ending,
    note_standing,
)

_OWN = ("choices", "stuck", "idle")
_CLAUSES = ("bids", "barters", "salvages", "borrows")  # only `normal` tells its turn beforehand
_NORMAL = -1
_WORD_BITS = 60
_QUICKEST = Options(goal=20, hand=4)  # to work odds out for, where no bot reads them


def measure(
    rules: Mapping[str, Any], bots: Sequence[str], tactics: Sequence[int], word: int, numbers: range
) -> NDArray[Any]:
    """One record of facts for each game. In game n the bots have moved n seats to the left."""
    games, options = new_facts(len(numbers), *_OWN, *_CLAUSES), Options(**rules)
    table = new_table(len(bots), options)
    codes = {**LEVEL_CODES, "normal": _NORMAL}
    players = np.array([(codes[bot], tactic) for bot, tactic in zip(bots, tactics, strict=True)])
    mind = new_mind(len(bots), *race_numbers(options if "normal" in bots else _QUICKEST))
    _measure(table, new_chance(0), mind, players, word, numbers.start, games, new_trailers())
    return games


@inlined
def _reachable_scores(table: Table, layings: Layings) -> int:
    near = far = 0
    for index in range(1, list_layings(table, borrowing_limit(table), layings)):
        score = layings[index].score
        if score < _WORD_BITS:
            near |= 1 << score
        else:
            far |= 1 << score - _WORD_BITS
    return count_bits(near) + count_bits(far)


@inlined
def _impose(table: Table, turn: Turn, tactic: int) -> None:
    """A bid that is given up is discarded. A keen bid is the best card left, short of a 10."""
    if tactic == NEVER_BIDS:
        turn.bid = NO_CARD
    elif tactic == ALWAYS_BIDS and turn.score != table.goal and turn.left & ALL_BUT_TENS:
        best = highest(turn.left & ALL_BUT_TENS)
        if best > turn.bid:
            turn.bid = best
            if not count(turn.left - (turn.kept - one(turn.take)), best):
                turn.kept -= one(best)


@inlined
def _play_normally(table: Table, mind: Mind, tactic: int, facts: Facts) -> None:
    list_turns(table, mind)
    turn = mind.turns[0]
    _impose(table, turn, tactic)
    turn.score = score_after(table, turn)
    facts.bids += turn.bid != NO_CARD
    facts.barters += turn.rival != NOBODY
    facts.salvages += turn.take != NO_CARD
    facts.borrows += turn.borrow != 0
    play_turn(table, turn)


@lean
def _measure(
    table: Table,
    chance: Chance,
    mind: Mind,
    players: Any,
    word: int,
    first: int,
    games: Any,
    trailers: Trailers,
) -> None:
    for index in range(len(games)):
        facts = games[index]
        seed_game(table.chance, chance, word, first + index)
        start(table)
        while table.to_move != NOBODY and table.moves < MAX_MOVES:
            if table.round > facts.length + 1:
                note_standing(facts, table.scores, table.players, trailers)
            seat = table.to_move
            bot, before = (seat - first - index) % table.players, table.scores[seat]
            reachable = _reachable_scores(table, mind.layings)
            if players[bot, 0] == _NORMAL:
                _play_normally(table, mind, players[bot, 1], facts)
            else:
                take_turn(table, players[bot, 0], chance, mind.layings)
            facts.choices += reachable
            facts.stuck += not reachable
            facts.idle += table.scores[seat] == before
        note_standing(facts, table.scores, table.players, trailers)
        note_ending(
            facts, table.moves, 0 if table.winner == NOBODY else 1 << table.winner, trailers
        )
