"""Many games at once, an action at a time. It is the twin of `lab.research.centim`."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from tablee.core.record import MAX_MOVES
from tablee.games.centim.cards import TEN
from tablee.games.centim.options import Options
from tablee.kernel.centim.cards import (
    count,
    distinct,
    holds,
    lowest,
    one,
    tapped_total,
    total,
)
from tablee.kernel.centim.choices import (
    LAYING,
    Layings,
    borrowing_limit,
    list_layings,
    may_barter,
    new_layings,
    takes,
)
from tablee.kernel.centim.plain import BITS, NO_CARD, NOBODY, Heap
from tablee.kernel.centim.rules import barter, left_of, play, risen, start
from tablee.kernel.centim.search.advances import Sums, list_advances, new_sums
from tablee.kernel.centim.table import MAX_SEATS, Table, new_table
from tablee.kernel.jit import inlined, lean
from tablee.kernel.machine import copy_record
from tablee.kernel.stepping import Row, Stepping, clear, reward_winners, seeded_tables

Draft = Any  # one record of `_DRAFT`

_BARTERS = (MAX_SEATS - 1) * (TEN - 1)
_ADD, _TAP, _BORROW, _BID, _DISCARD, _TAKE = range(6)
_END = _BARTERS + (_TAKE + 1) * TEN
_REMEMBERED = 32
_FRACTIONS = (np.arange(TEN) / np.arange(TEN).clip(1)[:, None]).astype(np.float32)  # [whole, part]

_DRAFT = np.dtype(
    [
        ("clauses", np.int64, (_TAKE + 1,)),  # a heap each
        ("barter", np.int64),  # its action, or NOBODY
        ("last", np.int64),  # the latest action, or NOBODY
        ("score", np.int64),  # with `left`, what the first three clauses lay, once they can
        ("left", np.int64),
        ("listed", np.int64),  # how many of `layings` are this turn's; 0 if they do not all fit
        ("layings", LAYING, (_REMEMBERED,)),
    ]
)


def stepping(rules: Mapping[str, Any], players: int, size: int, word: int) -> Stepping:
    tables = seeded_tables(new_table(players, Options(**rules)), size, word)
    return Stepping(_advance, (tables, np.zeros(size, _DRAFT), new_sums(), new_layings()))


@inlined
def _action(clause: int, card: int) -> int:
    return _BARTERS + clause * TEN + card - 1


@inlined
def _card(draft: Draft, clause: int) -> int:
    return lowest(draft.clauses[clause]) if draft.clauses[clause] else NO_CARD


@inlined
def _rival(table: Table, action: int) -> int:
    return (table.to_move + action // (TEN - 1) + 1) % table.players  # type: ignore[no-any-return]


@inlined
def _kept(draft: Draft) -> Heap:
    return draft.left - draft.clauses[_BID] - draft.clauses[_DISCARD]  # type: ignore[no-any-return]


@lean
def _take_action(table: Table, draft: Draft, action: int) -> None:
    draft.last = action
    if action < _BARTERS:
        draft.barter, draft.listed = action, 0
    elif action < _END:
        draft.clauses[(action - _BARTERS) // TEN] += one((action - _BARTERS) % TEN + 1)
    else:
        if draft.barter != NOBODY:
            barter(table, _rival(table, draft.barter), draft.barter % (TEN - 1) + 1)
        bid, take = _card(draft, _BID), _card(draft, _TAKE)
        kept = _kept(draft) + one(take)
        play(table, risen(table, draft.score, draft.left, kept, bid, take), kept, bid)


@inlined
def _allow(mask: Row, draft: Draft, clause: int, heap: Heap) -> None:
    first = _action(clause, 1)
    if draft.last < first + TEN:
        passed = BITS * max(draft.last - first, 0)
        cards = distinct(heap) >> passed << passed
        for value in range(TEN):
            mask[np.uint64(first + value)] = cards >> BITS * value & 1


@lean
def _list(table: Table, draft: Draft, sums: Sums, layings: Layings) -> int:
    seat, limit = table.to_move, borrowing_limit(table)
    hand, rival = table.hands[seat], seat if draft.barter == NOBODY else _rival(table, draft.barter)
    theirs = table.scores[rival]
    if draft.barter != NOBODY:
        barter(table, rival, draft.barter % (TEN - 1) + 1)
    if limit:  # only the slower list has every way to borrow
        listed = list_layings(table, limit, layings)
    else:
        old = table.scores[seat]
        listed = list_advances(old, table.hands[seat], 0, 0, table.goal, sums, layings)
    table.hands[seat], table.scores[rival] = hand, theirs
    draft.listed = listed if listed <= _REMEMBERED else 0
    for index in range(draft.listed):
        copy_record(draft.layings[index], layings[index])
    return listed


@lean
def _allow_sums(table: Table, draft: Draft, sums: Sums, layings: Layings, mask: Row) -> bool:
    """Each card that leads on to a score that can be laid. True if the draft lays one as it is."""
    listed = draft.listed or _list(table, draft, sums, layings)
    add, tap, borrow = draft.clauses[_ADD], draft.clauses[_TAP], draft.clauses[_BORROW]
    is_laid, still = False, 0
    for index in range(listed):
        way = draft.layings[index] if draft.listed else layings[index]
        fits = holds(way.add, add) & holds(way.tap, tap) & holds(way.borrow, borrow)
        # Written first and counted after, since a branch here could not be predicted.
        copy_record(layings[np.uint64(still)], way)
        still += fits
    if draft.listed:  # a turn's choices only narrow
        draft.listed = still
    for index in range(still):
        way = layings[index]
        if draft.listed:
            copy_record(draft.layings[index], way)
        clause = (way.add == add) * (1 + (way.tap == tap))
        rest = (way.add - add, way.tap - tap, way.borrow - borrow)[clause]
        if rest:
            action = _action(clause, lowest(rest))
            mask[np.uint64(action)] = action >= draft.last
        else:
            is_laid, draft.score, draft.left = True, way.score, way.hand
    return is_laid


@lean
def _mask(table: Table, draft: Draft, sums: Sums, layings: Layings, mask: Row) -> None:
    clear(mask)
    if table.barter and draft.last == NOBODY:
        for action in range((table.players - 1) * (TEN - 1)):
            mask[action] = may_barter(table, _rival(table, action), action % (TEN - 1) + 1)
    if draft.last < _action(_BID, 1) and not _allow_sums(table, draft, sums, layings, mask):
        return
    mask[_END] = 1
    if draft.score != table.goal and not draft.clauses[_TAKE]:
        kept, bid = _kept(draft), _card(draft, _BID)
        if table.players > 1 and bid == NO_CARD:
            _allow(mask, draft, _BID, kept)
        _allow(mask, draft, _DISCARD, kept)
        if table.salvage:
            _allow(mask, draft, _TAKE, takes(table, draft.score, kept, bid, draft.clauses[_BORROW]))


@inlined
def _show_heap(row: Row, at: int, heap: Heap, whole: int) -> None:
    for value in range(TEN if heap else 0):
        row[np.uint64(at + value)] = _FRACTIONS[np.uint64(whole), np.uint64(count(heap, value + 1))]


@lean
def _observe(table: Table, draft: Draft, row: Row) -> None:
    """The mover has not bid yet, so its own bid is never marked."""
    clear(row)
    players, seat, copies = table.players, table.to_move, 2 * table.players
    _show_heap(row, 0, table.hands[seat], table.hand_size)
    scores = 2 * TEN
    tens, units, bids = scores + players, scores + 11 * players, scores + 21 * players
    for place in range(players):
        score = np.uint64(table.scores[seat])
        row[scores + place] = score / table.goal
        row[tens + TEN * place + np.int64(score // np.uint64(TEN))] = 1
        row[units + TEN * place + np.int64(score % np.uint64(TEN))] = 1
        row[bids + place] = table.bids[seat] != NO_CARD
        row[bids + players + place] = table.first == seat
        seat = left_of(table, seat)
    row[bids + 2 * players] = 1
    discard = bids + 3 * players
    _show_heap(row, discard, table.discard, copies)
    row[discard + TEN] = table.pile_size / (copies * TEN)
    row[discard + TEN + 1] = table.tens_on_top / copies
    drafted = discard + TEN + 2
    if draft.barter != NOBODY:
        row[drafted + draft.barter] = 1 / table.hand_size
    for clause in range(_TAKE + 1):
        _show_heap(row, drafted + _action(clause, 1), draft.clauses[clause], table.hand_size)
    added = total(draft.clauses[_ADD]) + tapped_total(draft.clauses[_TAP])
    row[drafted + _END + 1] = (table.scores[seat] + added) / table.goal


@lean
def _advance(
    tables: Any,
    drafts: Any,
    sums: Sums,
    layings: Layings,
    actions: Any,
    observations: Any,
    masks: Any,
    to_move: Any,
    rewards: Any,
    done: Any,
) -> None:
    for game in range(len(tables)):
        table, draft = tables[game], drafts[game]
        if len(actions):
            _take_action(table, draft, actions[game])
            done[game] = table.to_move == NOBODY or table.moves >= MAX_MOVES
        if done[game]:
            winners = 0 if table.winner == NOBODY else 1 << table.winner
            reward_winners(rewards[game], winners, table.moves)
        if done[game] or not len(actions):
            start(table)
        if not len(actions) or draft.last == _END:
            draft.barter = draft.last = NOBODY
            draft.listed = 0
            for clause in range(_TAKE + 1):
                draft.clauses[clause] = 0
        _mask(table, draft, sums, layings, masks[game])
        _observe(table, draft, observations[game])
        to_move[game] = table.to_move + 1
