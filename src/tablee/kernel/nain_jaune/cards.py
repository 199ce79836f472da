"""A card is its place in the deck, four to a rank; a hand is one word, with a bit for each card."""

import numpy as np

from tablee.games.nain_jaune.cards import BOARD, DECK, RANKS, SUITS, Cards, value_of
from tablee.kernel.jit import inlined
from tablee.kernel.machine import count_bits, lowest_bit
from tablee.kernel.nain_jaune.plain import CARD_NUMBERS, Hand, hand_of

DECK_SIZE = len(DECK)
RANK_COUNT = len(RANKS)
SUIT_COUNT = len(SUITS)
ACE, KING = 0, RANK_COUNT - 1
WHOLE_DECK = (1 << DECK_SIZE) - 1


def cards_of(hand: Hand) -> Cards:
    return tuple(card for number, card in enumerate(DECK) if int(hand) >> number & 1)


BOX_COUNT = len(BOARD)
BOARD_CARDS = hand_of(BOARD)
BOX_CARDS = np.array([CARD_NUMBERS[card] for card in BOARD])
NO_BOX = BOX_COUNT
BOX_OF = np.array([BOARD.index(card) if card in BOARD else NO_BOX for card in DECK])
CLUBS = hand_of(DECK[::SUIT_COUNT])  # the first card of each rank
# The cards whose value has bit 0, 1, 2 or 3 set.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    hand_of(card for card in DECK if value_of(card) >> bit & 1) for bit in range(4)
)


@inlined
def rank_of(card: int) -> int:
    return card >> 2


@inlined
def of_rank(hand: Hand, rank: int) -> Hand:
    return hand & 0b1111 << SUIT_COUNT * rank


@inlined
def ranks_held(hand: Hand) -> Hand:
    """The first card of each rank of which `hand` has any."""
    hand |= hand >> 2
    return (hand | hand >> 1) & CLUBS


@inlined
def best_of_rank(hand: Hand, rank: int) -> int:
    """The board card of that rank if `hand` has it, or else the first. It must have one."""
    cards = of_rank(hand, rank)
    return lowest_bit(cards & BOARD_CARDS if cards & BOARD_CARDS else cards)


@inlined
def nth_card(hand: Hand, place: int) -> int:
    for _ in range(place):
        hand &= hand - 1
    return lowest_bit(hand)


@inlined
def face_value(hand: Hand) -> int:
    """Ace 1, court cards 10 (N11)."""
    low = count_bits(hand & _ONES) + 2 * count_bits(hand & _TWOS)
    return low + 4 * count_bits(hand & _FOURS) + 8 * count_bits(hand & _EIGHTS)
