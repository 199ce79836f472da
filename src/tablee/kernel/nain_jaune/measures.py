"""Plays games of Nain Jaune and counts what the lab reports."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.core.record import MAX_MOVES
from tablee.games.nain_jaune.options import Options
from tablee.kernel.chance import Chance, new_chance, seed_game
from tablee.kernel.jit import inlined, lean
from tablee.kernel.levels import LEVEL_CODES
from tablee.kernel.machine import count_bits
from tablee.kernel.nain_jaune.cards import BOX_COUNT, ranks_held
from tablee.kernel.nain_jaune.plain import NOBODY, SANS
from tablee.kernel.nain_jaune.rules import may_pass, play, playable, start
from tablee.kernel.nain_jaune.simple import choose
from tablee.kernel.nain_jaune.table import Table, new_table
from tablee.kernel.standings import (
    Facts,
    Trailers,
    new_facts,
    new_trailers,
    note_ending,
    note_standing,
)

_OWN = ("choices", "decisions", "idle", "held_back", "ruin", "board", "biggest_box", "operas")


def measure(
    rules: Mapping[str, Any], bots: Sequence[str], tactics: Sequence[int], word: int, numbers: range
) -> NDArray[Any]:
    """One record of facts for each game. In game n the bots have moved n seats to the left."""
    games, table = new_facts(len(numbers), *_OWN), new_table(len(bots), Options(**rules))
    levels = np.array([LEVEL_CODES[bot] for bot in bots])
    _measure(table, new_chance(0), levels, word, numbers.start, games, new_trailers())
    return games


@inlined
def _play_deal(table: Table, chance: Chance, levels: Any, turn: int, facts: Facts) -> None:
    for box in range(BOX_COUNT):
        facts.board += table.board[box]
        facts.biggest_box = max(facts.biggest_box, table.board[box])
    deal = table.deal
    while table.deal == deal and table.to_move != NOBODY and table.moves < MAX_MOVES:
        ranks = count_bits(ranks_held(playable(table)))
        choices = ranks + may_pass(table)
        move = choose(table, levels[table.to_move - turn], chance)  # a negative place wraps round
        facts.choices += choices
        facts.decisions += choices > 1
        facts.idle += move == SANS
        facts.held_back += (move == SANS) & (ranks > 0)
        play(table, move)


@lean
def _measure(
    table: Table, chance: Chance, levels: Any, word: int, first: int, games: Any, trailers: Trailers
) -> None:
    for index in range(len(games)):
        facts = games[index]
        seed_game(table.chance, chance, word, first + index)
        start(table)
        while facts.length < table.deal:
            _play_deal(table, chance, levels, (first + index) % table.players, facts)
            note_standing(facts, table.chips, table.players, trailers)
        note_ending(facts, table.moves, table.winners, trailers)
        facts.operas = table.operas
        for seat in range(table.players):
            facts.ruin |= table.winners != 0 and table.chips[seat] < table.full_stake
