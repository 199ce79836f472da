"""Deals a game of Centim and carries out turns. It trusts its caller: see `choices`."""

import numpy as np

from tablee.games.centim.cards import MAX_TENS, TEN, USUAL_HAND
from tablee.kernel.centim.cards import ONE_OF_EACH, count, holds, one, showing, size, tens
from tablee.kernel.centim.plain import NO_CARD, NOBODY, Heap
from tablee.kernel.centim.table import MAX_SEATS, Table
from tablee.kernel.chance import shuffle
from tablee.kernel.jit import inlined, lean

_COPIES = 2  # of each value, for each player (C1)


@inlined
def left_of(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@lean
def shuffle_into_pile(table: Table, heap: Heap) -> None:
    """`heap` becomes the whole draw pile."""
    place = 0
    for card in range(1, TEN + 1):
        for copy in range(_COPIES * MAX_SEATS):  # faster than counting; the next value overwrites
            table.pile[np.uint64(place + copy)] = card
        place += count(heap, card)
    table.pile_size = place
    shuffle(table.chance, table.pile, place)


@inlined
def draw(table: Table, seat: np.uint64) -> None:
    """C9 and C10. Most draws meet neither a third 10 nor the pile's end, and need no branch."""
    hand, left = table.hands[seat], table.pile_size
    wanted = table.hand_size - size(hand)
    if wanted <= min(left, USUAL_HAND):
        for place in range(USUAL_HAND):
            hand += one(table.pile[np.uint64(max(left - 1 - place, 0))] * (place < wanted))
        if tens(hand + showing(table.scores[seat]) + one(table.bids[seat])) <= MAX_TENS:
            table.hands[seat], table.pile_size = hand, left - wanted
            table.tens_on_top = max(table.tens_on_top - wanted, 0)
            return
    _draw_one_by_one(table, seat)


@lean
def _draw_one_by_one(table: Table, seat: np.uint64) -> None:
    hand = table.hands[seat]
    room_for_tens = MAX_TENS - tens(hand + showing(table.scores[seat]) + one(table.bids[seat]))
    wanted = missing = table.hand_size - size(hand)
    set_aside, left = 0, table.pile_size
    while missing:
        if not left:
            shuffle_into_pile(table, table.discard)
            table.discard, left = 0, table.pile_size
        left -= 1
        card = table.pile[np.uint64(left)]
        room_for_tens -= card == TEN
        kept = (card != TEN) | (room_for_tens >= 0)
        hand += one(card) * kept
        missing -= kept
        set_aside += 1 - kept
    for _ in range(set_aside):
        table.pile[left] = TEN
        left += 1
    table.pile_size = left
    table.hands[seat] = hand
    table.tens_on_top = max(table.tens_on_top - wanted - set_aside, 0) + set_aside


@lean
def start(table: Table) -> None:
    """A new game, dealt from `table.chance` (C2)."""
    deck = ONE_OF_EACH * _COPIES * table.players
    for seat in range(table.players):
        table.scores[seat] = table.start[seat]
        table.hands[seat] = 0
        table.bids[seat] = NO_CARD
        deck -= showing(table.scores[seat])
    table.discard = table.tens_on_top = table.moves = table.first = table.to_move = 0
    table.round = 1
    table.winner = NOBODY
    shuffle_into_pile(table, deck)
    for seat in range(table.players):
        draw(table, np.uint64(seat))


@inlined
def units_card(score: int) -> int:
    return score % TEN or TEN


@lean
def barter(table: Table, rival: int, card: int) -> None:
    """The mover gives `card` for the units card of `rival`. `play` follows."""
    score = table.scores[rival]
    table.hands[table.to_move] += one(units_card(score)) - one(card)
    table.scores[rival] = score - score % TEN + card


@inlined
def token_winner(table: Table) -> int:
    """C11. The first highest bid, going left, from the holder or from just after the holder."""
    winner: int = table.first
    seat = left_of(table, winner) if table.challenger_wins_ties else winner
    best = NO_CARD
    for _ in range(table.players):
        if table.bids[seat] > best:
            winner, best = seat, table.bids[seat]
        seat = left_of(table, seat)
    return winner


@inlined
def _end_round(table: Table) -> None:
    table.round += 1
    bids = 0
    for seat in range(MAX_SEATS):
        bids += one(table.bids[seat])
    if bids:
        table.first = table.to_move = token_winner(table)
        table.discard += bids
        for seat in range(MAX_SEATS):
            table.bids[seat] = NO_CARD


@inlined
def risen(table: Table, score: int, left: Heap, kept: Heap, bid: int, take: int) -> int:
    """The score that ends a turn which laid `score` with `left` in hand. Ask after any barter."""
    if not table.discard_adds:
        return score
    held, seat = kept + one(bid), table.to_move
    at_hand = table.discard + table.hands[seat] + showing(table.scores[seat]) - held
    for higher in range(min(score + size(left + one(take) - held), table.goal - 1), score, -1):
        if holds(at_hand, showing(higher)) and tens(held + showing(higher)) <= MAX_TENS:
            return higher
    return score


@inlined
def play(table: Table, score: int, kept: Heap, bid: int) -> None:
    """A turn, told by its outcome: the mover's score, the hand before the draw, and the bid.

    `score` has `risen`, and `kept` holds any salvaged card. What was spent, discarded or borrowed
    follows from the rest.
    """
    seat = np.uint64(table.to_move)  # unsigned, or each use would test for a negative index
    before = table.hands[seat] + showing(table.scores[seat])
    table.discard += before - showing(score) - kept - one(bid)
    table.scores[seat] = score
    table.hands[seat] = kept
    table.bids[seat] = bid
    table.moves += 1
    if score == table.goal:
        table.winner, table.to_move = table.to_move, NOBODY
        return
    draw(table, seat)
    table.to_move = left_of(table, table.to_move)
    if table.to_move == table.first:
        _end_round(table)
