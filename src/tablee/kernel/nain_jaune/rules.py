"""Deals a game of Nain Jaune and carries out moves. It trusts its caller to play legal ones."""

import numpy as np

from tablee.kernel.chance import nth_below, skip
from tablee.kernel.jit import inlined, lean
from tablee.kernel.machine import count_bits
from tablee.kernel.nain_jaune.cards import (
    ACE,
    BOARD_CARDS,
    BOX_CARDS,
    BOX_COUNT,
    BOX_OF,
    DECK_SIZE,
    face_value,
    of_rank,
    rank_of,
)
from tablee.kernel.nain_jaune.plain import FIRST_TURN, FREE, NOBODY, ONE_RUN, SANS, SILENT, Hand
from tablee.kernel.nain_jaune.table import Table


@inlined
def left_of(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@inlined
def playable(table: Table) -> Hand:
    hand: Hand = table.hands[np.uint64(table.to_move)]
    return hand if table.need == FREE else of_rank(hand, table.need)


@inlined
def may_pass(table: Table) -> bool:
    return table.need != FREE and (table.hold_back or not playable(table))


@inlined
def _deal_hands(table: Table, opener: int) -> None:
    """N3. As `chance.shuffle` would, but each card goes to its hand as soon as it is picked."""
    deck, state = table.deck, table.chance[0]
    for card in range(DECK_SIZE):
        deck[card] = card
    seat, left = opener, DECK_SIZE
    for _ in range(table.players):
        hand = 0
        for _ in range(table.hand_size):
            picked = nth_below(state, DECK_SIZE + 1 - left, left)
            left -= 1
            hand |= 1 << deck[picked]
            deck[picked] = deck[np.uint64(left)]
        table.hands[seat] = hand
        seat = left_of(table, seat)
    skip(table.chance, DECK_SIZE - 1)


@lean
def deal(table: Table) -> None:
    """N2 to N4, and N7."""
    stake, players = table.full_stake, table.players
    for seat in range(players):
        table.chips[seat] -= stake
    for box in range(BOX_COUNT):
        table.board[box] += table.stakes[box] * players
    table.to_move = table.deal % table.players
    table.deal += 1
    table.need = ACE if table.deal == 1 and table.opens_with_ace else FREE
    table.passes = table.said_sans = table.have_laid = table.answered = 0
    _deal_hands(table, table.to_move)


@lean
def start(table: Table) -> None:
    """A new game, dealt from `table.chance`."""
    for seat in range(table.players):
        table.chips[seat] = table.start_chips
    for box in range(BOX_COUNT):
        table.board[box] = 0
    table.deal = table.moves = table.winners = table.operas = 0
    deal(table)


@inlined
def lay(table: Table, card: int, announced: bool) -> bool:
    """N5, N8 and N10. True if the mover has gone out: `settle` and `end_deal` come next."""
    seat = table.to_move
    table.hands[np.uint64(seat)] ^= 1 << card
    table.answered |= table.have_laid & ~(1 << seat)
    table.have_laid |= 1 << seat
    table.need = rank_of(card) + 1
    table.passes = 0
    table.moves += 1
    if announced or table.announces_itself:
        box = np.uint64(BOX_OF[np.uint64(card)])
        table.chips[np.uint64(seat)] += table.board[box]
        table.board[box] = 0
    return not table.hands[np.uint64(seat)]


@inlined
def say_sans(table: Table) -> None:
    """N6 and N9."""
    table.said_sans |= 1 << table.to_move
    table.to_move = left_of(table, table.to_move)
    table.passes += 1
    table.moves += 1
    if table.passes == table.players:
        table.need = table.need + 1 if table.skips_dead_ends and table.have_laid else FREE
        table.passes = 0


@inlined
def is_grand_opera(table: Table, winner: int) -> bool:
    if table.opera == FIRST_TURN:
        return not table.said_sans >> winner & 1
    if table.opera == ONE_RUN:
        return not table.answered >> winner & 1
    return table.have_laid == 1 << winner  # type: ignore[no-any-return]


@inlined
def _pay(table: Table, seat: int, owed: int) -> int:
    paid: int = min(owed, table.chips[seat])
    table.chips[seat] -= paid
    return paid


@lean
def settle(table: Table) -> None:
    """N11 and N12, once the mover has gone out."""
    winner = table.to_move
    for seat in range(table.players):
        hand = table.hands[seat]
        if hand & BOARD_CARDS:
            for box in range(BOX_COUNT):
                table.board[box] += _pay(
                    table, seat, table.board[box] * (hand >> BOX_CARDS[box] & 1)
                )
        paid = _pay(table, seat, count_bits(hand) if table.counts_leftovers else face_value(hand))
        table.chips[winner] += paid
    if is_grand_opera(table, winner):
        table.operas += 1
        for box in range(BOX_COUNT):
            table.chips[winner] += table.board[box]
            table.board[box] = 0


@inlined
def final_winners(table: Table) -> int:
    """N13, after a settling: the richest seats if the game ends here, or else none."""
    poorest = richest = table.chips[0]
    for seat in range(1, table.players):
        poorest, richest = min(poorest, table.chips[seat]), max(richest, table.chips[seat])
    winners = 0
    if poorest < table.full_stake or table.deal >= table.max_deals:
        for seat in range(table.players):
            winners |= (table.chips[seat] == richest) << seat
    return winners


@lean
def end_deal(table: Table) -> None:
    """After a settling: the end of the game, or the next deal."""
    table.winners = final_winners(table)
    if table.winners:
        table.to_move, table.need = NOBODY, FREE
    else:
        deal(table)


@lean
def play(table: Table, move: int) -> None:
    """One move, with all that follows from it."""
    if move == SANS:
        say_sans(table)
    elif lay(table, move % SILENT, move < SILENT):
        settle(table)
        end_deal(table)
