"""The 52 cards and the board. A card is its canonical text, rank then suit: `10D`."""

from collections.abc import Iterable, Mapping

Cards = tuple[str, ...]

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
ACE = RANKS[0]

BOARD: Cards = ("10D", "JC", "QS", "KH", "7D")  # the board cards, in N2's order
USUAL_HANDS: Mapping[int, int] = {2: 22, 3: 15, 4: 12, 5: 9, 6: 8, 7: 7, 8: 6}  # N3

_PLACES = {card: place for place, card in enumerate(DECK)}


def rank_of(card: str) -> str:
    return card[:-1]


def rank_above(rank: str) -> str | None:
    """`None` after the king."""
    return None if rank == RANKS[-1] else RANKS[RANKS.index(rank) + 1]


def value_of(card: str) -> int:
    """Ace 1, court cards 10, the rest face value (N11)."""
    return min(RANKS.index(rank_of(card)) + 1, 10)


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=_PLACES.__getitem__))
