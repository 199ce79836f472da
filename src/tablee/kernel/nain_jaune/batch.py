"""Many games at once, an action at a time. It is the twin of `lab.research.nain_jaune`."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tablee.core.record import MAX_MOVES
from tablee.games.nain_jaune.options import Options
from tablee.kernel.jit import inlined, lean
from tablee.kernel.machine import count_bits, lowest_bit
from tablee.kernel.nain_jaune.cards import BOX_CARDS, BOX_COUNT, DECK_SIZE, RANK_COUNT
from tablee.kernel.nain_jaune.plain import MAX_SEATS, NOBODY, SANS, SILENT
from tablee.kernel.nain_jaune.rules import left_of, may_pass, play, playable, start
from tablee.kernel.nain_jaune.table import Table, new_table
from tablee.kernel.stepping import Row, Stepping, clear, reward_winners, seeded_tables

Past = Any  # one record of `_PAST`

_PASS = DECK_SIZE + BOX_COUNT

# What everyone has seen of a deal, and a table does not keep.
_PAST = np.dtype(
    [
        ("laid", np.int64, (MAX_SEATS,)),  # a bit for each card
        ("lacked", np.int64, (MAX_SEATS,)),  # a bit for each rank
        ("laid_last", np.int64),  # a seat, or NOBODY
    ]
)


def stepping(rules: Mapping[str, Any], players: int, size: int, word: int) -> Stepping:
    tables = seeded_tables(new_table(players, Options(**rules)), size, word)
    return Stepping(_advance, (tables, np.zeros(size, _PAST)))


@inlined
def _take_action(table: Table, past: Past, action: int) -> None:
    seat = table.to_move
    if action == _PASS:
        past.lacked[seat] |= 1 << table.need
        play(table, SANS)
    else:
        card = action if action < DECK_SIZE else BOX_CARDS[action - DECK_SIZE]
        past.laid[seat] |= 1 << card
        past.laid_last = seat
        play(table, card + SILENT * (action < DECK_SIZE))


@inlined
def _mark(row: Row, at: int, bits: int) -> None:
    while bits:
        row[np.uint64(at + lowest_bit(bits))] = 1
        bits &= bits - 1


@inlined
def _mask(table: Table, mask: Row) -> None:
    clear(mask)
    cards = playable(table)
    _mark(mask, 0, cards)
    for box in range(BOX_COUNT):
        mask[DECK_SIZE + box] = cards >> BOX_CARDS[box] & 1
    mask[_PASS] = may_pass(table)


@lean
def _observe(table: Table, past: Past, row: Row) -> None:
    clear(row)
    players, seat = table.players, table.to_move
    all_chips, opener = table.start_chips * players, (table.deal - 1) % players
    lacked = DECK_SIZE * (1 + players)
    need = lacked + RANK_COUNT * players
    sizes = need + RANK_COUNT + 1
    board = sizes + 2 * players
    openers = board + BOX_COUNT
    _mark(row, 0, table.hands[seat])
    for place in range(players):
        _mark(row, DECK_SIZE * (1 + place), past.laid[seat])
        _mark(row, lacked + RANK_COUNT * place, past.lacked[seat])
        row[sizes + place] = count_bits(table.hands[seat]) / DECK_SIZE
        row[sizes + players + place] = table.chips[seat] / all_chips
        row[openers + place] = seat == opener
        row[openers + 2 * players + place] = seat == past.laid_last
        seat = left_of(table, seat)
    row[need + table.need] = row[openers + players] = 1
    for box in range(BOX_COUNT):
        row[board + box] = table.board[box] / all_chips
    row[openers + 3 * players] = table.passes / players
    row[openers + 3 * players + 1] = table.deal / table.max_deals


@lean
def _advance(
    tables: Any,
    pasts: Any,
    actions: Any,
    observations: Any,
    masks: Any,
    to_move: Any,
    rewards: Any,
    done: Any,
) -> None:
    for game in range(len(tables)):
        table, past = tables[game], pasts[game]
        deal = table.deal
        if len(actions):
            _take_action(table, past, actions[game])
            done[game] = table.to_move == NOBODY or table.moves >= MAX_MOVES
        if done[game]:
            reward_winners(rewards[game], table.winners, table.moves)
        if done[game] or not len(actions):
            start(table)
        if done[game] or table.deal != deal:
            past.laid_last = NOBODY
            for seat in range(MAX_SEATS):
                past.laid[seat] = past.lacked[seat] = 0
        _mask(table, masks[game])
        _observe(table, past, observations[game])
        to_move[game] = table.to_move + 1
