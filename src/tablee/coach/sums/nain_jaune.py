"""The sum of a Nain Jaune hand at the settling (N11)."""

from collections.abc import Iterable, Mapping

from tablee.coach.sums.terms import Sum, Term
from tablee.games.nain_jaune.cards import RANKS, rank_of, value_of


def hand_sum(
    cards: Iterable[str], boxes: Mapping[str, int] | None = None, leftovers: str = "value"
) -> Sum:
    """What `cards` cost, then what is owed to each of `boxes` whose card is among them."""
    hand = tuple(cards)
    counted = [_term(card) if leftovers == "value" else Term(1, "card", card) for card in hand]
    owed = [Term(amount, "box", card) for card, amount in (boxes or {}).items() if card in hand]
    return Sum((*counted, *owed))


def _term(card: str) -> Term:
    place = RANKS.index(rank_of(card)) + 1
    if place > value_of(card):
        return Term(value_of(card), "court", card, misread=place)
    return Term(value_of(card), "card", card)
