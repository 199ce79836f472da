"""What the mover may do at each step of a turn. `turn` has the last word on every candidate."""

from collections.abc import Iterator
from contextlib import suppress

from tablee.core.errors import IllegalMove
from tablee.games.centim.cards import Cards, cards_showing, digit, selections, without
from tablee.games.centim.moves import Barter, Move
from tablee.games.centim.turn import Laying, Opening, begin, finish, lay
from tablee.games.centim.view import View


def openings(view: View) -> Iterator[Opening]:
    """No barter first, then each allowed barter."""
    yield begin(view)
    if view.options.barter:
        for seat in range(1, view.players + 1):
            for card in sorted(set(view.hand)):
                with suppress(IllegalMove):
                    yield begin(view, Barter(seat, card))


def advances(view: View, opening: Opening) -> Iterator[Laying]:
    """Every sum that can be laid. None means "you cannot advance"."""
    taps = [
        (tap, sum(map(digit, tap)), without(opening.score_cards, tap))
        for tap in selections(opening.score_cards)
    ]
    for add in selections(opening.hand):
        hand = without(opening.hand, add)
        for tap, tapped, untapped in taps:
            score = opening.score + sum(add) + tapped
            if not opening.score < score <= view.options.goal:
                continue
            lacking = without(cards_showing(score), untapped)
            may_borrow = view.options.catch_up and score <= max(view.scores)
            for borrow in selections(lacking) if may_borrow else [()]:
                # Most sums fail here, which costs far less than a refusal.
                if not without(lacking, borrow + hand):
                    with suppress(IllegalMove):
                        yield lay(view, opening, add, tap, borrow)


def layings(view: View, opening: Opening) -> Iterator[Laying]:
    """Standing still first, then each advance."""
    yield lay(view, opening, (), ())
    yield from advances(view, opening)


def bids(view: View, laying: Laying) -> list[int | None]:
    """No bid first, then each card that may be bid."""
    if laying.wins or view.players == 1:
        return [None]
    return [None, *sorted(set(laying.hand))]


def discards(laying: Laying, bid: int | None) -> Iterator[Cards]:
    return selections(() if laying.wins else without(laying.hand, [bid] if bid else []))


def takes(view: View, laying: Laying, bid: int | None, discard: Cards) -> list[int | None]:
    """No salvage first, then each card that may be taken."""
    allowed: list[int | None] = [None]
    if view.options.salvage:
        for card in sorted(set(view.discard)):
            with suppress(IllegalMove):
                finish(view, laying, bid, discard, card)
                allowed.append(card)
    return allowed


def move_of(
    opening: Opening,
    laying: Laying,
    bid: int | None = None,
    discard: Cards = (),
    take: int | None = None,
) -> Move:
    return Move(opening.barter, laying.add, laying.tap, laying.borrowed, bid, discard, take)


def legal_moves(view: View) -> Iterator[Move]:
    if view.to_move is None or view.seat != view.to_move:
        return
    for opening in openings(view):
        for laying in layings(view, opening):
            for bid in bids(view, laying):
                for discard in discards(laying, bid):
                    for take in takes(view, laying, bid, discard):
                        yield move_of(opening, laying, bid, discard, take)
