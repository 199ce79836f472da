"""Chooses a lead at a glance, from the mover's own hand and from what everyone has seen.

A set of ranks is a word that holds the first card of each.
"""

from typing import Any

from tablee.kernel.jit import inlined, lean
from tablee.kernel.machine import count_bits, lowest_bit
from tablee.kernel.nain_jaune.cards import (
    ACE,
    BOARD_CARDS,
    BOX_COUNT,
    BOX_OF,
    CLUBS,
    SUIT_COUNT,
    WHOLE_DECK,
    best_of_rank,
    face_value,
    of_rank,
    rank_of,
    ranks_held,
)
from tablee.kernel.nain_jaune.plain import FREE, Hand
from tablee.kernel.nain_jaune.rules import is_grand_opera, left_of
from tablee.kernel.nain_jaune.search.network import Network, output, squashed
from tablee.kernel.nain_jaune.table import Table

_PAST_THE_KING = WHOLE_DECK + 1
_WHOLE_RANK = (1 << SUIT_COUNT) - 1


@inlined
def _from_rank(rank: int) -> Hand:
    return -1 << SUIT_COUNT * rank


@inlined
def _first_gap(ranks: int, start: int) -> int:
    """The first rank from `start` that is not among `ranks`; `FREE` if they reach the king."""
    return rank_of(lowest_bit((CLUBS ^ ranks | _PAST_THE_KING) & _from_rank(start)))


@inlined
def _count(hand: Hand, rank: int) -> int:
    return count_bits(of_rank(hand, rank)) if rank >= ACE else 0


@inlined
def _boxes(table: Table, cards: Hand) -> float:
    """What the boxes of `cards` hold, on a scale from 0 to 1."""
    amount = 0
    cards &= BOARD_CARDS
    while cards:
        amount += table.board[BOX_OF[lowest_bit(cards)]]
        cards &= cards - 1
    return squashed(amount / 60)


@inlined
def _one_of_each_rank(hand: Hand) -> Hand:
    return hand & ~(hand - ranks_held(hand))


@lean
def describe_table(table: Table, inputs: Any) -> None:
    """The inputs that are the same for every lead."""
    seat = table.to_move
    fewest = table.hand_size
    for other in range(table.players):
        if other != seat:
            fewest = min(fewest, count_bits(table.hands[other]))
    board = 0
    for box in range(BOX_COUNT):
        board += table.board[box]
    inputs[0] = 1
    inputs[1] = 1 / fewest
    inputs[2] = fewest / 10
    inputs[3] = 1 / count_bits(table.hands[left_of(table, seat)])
    inputs[4] = table.players / 4 - 1
    inputs[5] = table.skips_dead_ends
    inputs[6] = table.counts_leftovers
    inputs[7] = squashed(board / 100) * is_grand_opera(table, seat)


@inlined
def _describe_leftovers(rest: Hand, live: int, inputs: Any) -> None:
    """Cuts the cards left into runs. A run is loose if a `live` rank follows it."""
    inputs[8] = not rest
    inputs[9] = count_bits(rest) / 10
    runs = loose = unreachable = 0
    while rest:
        ranks = ranks_held(rest)
        ends = ranks & ~(ranks >> SUIT_COUNT)
        runs += count_bits(ends)
        loose += count_bits(ends & live >> SUIT_COUNT)
        unreachable += count_bits(ranks & ~((ranks | live) << SUIT_COUNT))
        rest -= _one_of_each_rank(rest)
    inputs[10] = loose / 4
    inputs[11] = loose == 0
    inputs[12] = loose == 1
    inputs[13] = (runs - loose) / 2
    inputs[14] = unreachable / 2


@lean
def describe_lead(table: Table, unseen: Hand, rank: int, inputs: Any) -> None:
    """The inputs for a lead of `rank`. `unseen` is all that the others might still hold."""
    hand = table.hands[table.to_move]
    end = _first_gap(ranks_held(hand), rank)
    span = hand & _from_rank(rank) & ~_from_rank(end)
    boxed = span & BOARD_CARDS
    run = boxed | _one_of_each_rank(span & ~(ranks_held(boxed) * _WHOLE_RANK))
    rest = hand - run
    _describe_leftovers(rest, ranks_held(unseen), inputs)

    inputs[15] = rank / 12
    inputs[16] = rank == ACE
    inputs[17] = (end - rank) / 4
    inputs[18] = face_value(run) / 20
    inputs[19] = _boxes(table, run)
    inputs[20] = _count(hand, rank - 1) > 0
    inputs[21] = _count(hand, rank) > _count(hand, rank - 1)
    inputs[22] = _count(unseen, rank - 1) / 4
    inputs[23] = end == FREE
    inputs[24] = _count(unseen, end) == 0
    inputs[25] = _count(unseen, end) == 1

    # Where the others can carry the run, and what the mover would lay on the way.
    stop = _first_gap(ranks_held(unseen | rest), end)
    way = _from_rank(end) & ~_from_rank(stop)
    mine = ranks_held(rest & way)
    inputs[26] = count_bits(mine) / 4
    inputs[27] = (stop - end - count_bits(mine)) / 6
    inputs[28] = 1 / (rank_of(lowest_bit(mine)) - end) if mine else 0
    inputs[29] = _count(rest & way, stop - 1) > 0
    inputs[30] = _count(unseen & way, stop - 1) / 4
    inputs[31] = _boxes(table, rest & way)
    inputs[32] = _boxes(table, rest & ~way)
    inputs[33] = _boxes(table, unseen & way)
    inputs[34] = count_bits(rest & ~way) / 6
    inputs[35] = (count_bits(rest & way) - count_bits(mine)) / 4


@lean
def best_lead(table: Table, gone: Hand, network: Network) -> int:
    """The card to lead. `gone` is every card that is laid, or known to be in the talon."""
    hand = table.hands[table.to_move]
    ranks = ranks_held(hand)
    best, highest = rank_of(lowest_bit(ranks)), -1e30
    if count_bits(ranks) > 1:
        describe_table(table, network.inputs)
        while ranks:
            rank = rank_of(lowest_bit(ranks))
            ranks &= ranks - 1
            describe_lead(table, WHOLE_DECK & ~gone & ~hand, rank, network.inputs)
            merit = output(network)
            if merit > highest:
                best, highest = rank, merit
    return best_of_rank(hand, best)
