"""The sum of a Centim turn (C4)."""

from collections.abc import Iterable

from tablee.coach.sums.terms import Sum, Term
from tablee.games.centim.cards import TEN, digit


def turn_sum(score: int, add: Iterable[int], tap: Iterable[int] = ()) -> Sum:
    """The old score if any, the added cards, then the tapped cards, each in the order given."""
    old = [Term(score, "score")] if score else []
    added = [Term(card, "card", card, 0 if card == TEN else None) for card in add]
    tapped = [Term(digit(card), "tapped", card, TEN if card == TEN else None) for card in tap]
    return Sum((*old, *added, *tapped))
