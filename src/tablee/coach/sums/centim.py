"""The sum of a Centim turn (C4)."""

from collections.abc import Iterable

from tablee.coach.sums.terms import Sum, Term
from tablee.core.errors import IllegalMove
from tablee.games.centim.cards import TEN, digit
from tablee.games.centim.moves import Move
from tablee.games.centim.turn import begin, check_picks
from tablee.games.centim.view import View


def turn_sum(score: int, add: Iterable[int], tap: Iterable[int] = ()) -> Sum:
    """The old score if any, the added cards, then the tapped cards, each in the order given."""
    old = [Term(score, "score")] if score else []
    added = [Term(card, "card", card, 0 if card == TEN else None) for card in add]
    tapped = [Term(digit(card), "tapped", card, TEN if card == TEN else None) for card in tap]
    return Sum((*old, *added, *tapped))


def move_sum(view: View, move: Move) -> Sum | None:
    """`None` if the move adds nothing, or picks cards that are not the player's."""
    try:
        opening = begin(view, move.barter)
        check_picks(opening, move.add, move.tap)
    except IllegalMove:
        return None
    return turn_sum(opening.score, move.add, move.tap) if move.add or move.tap else None
