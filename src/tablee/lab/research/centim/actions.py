"""A turn is its notation read from left to right, one card at a time, then `end`.

So its actions never go down, and each turn is spelt in one way only.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tablee.games.centim import choices
from tablee.games.centim.cards import TEN, VALUES, without
from tablee.games.centim.moves import Barter, Move
from tablee.games.centim.options import Options
from tablee.games.centim.turn import Laying, begin
from tablee.games.centim.view import View
from tablee.lab.research.steps import Actions

CLAUSES = ("add", "tap", "borrow", "bid", "discard", "take")
# A rival is named by how many seats to the left they sit, so that one policy serves every seat.
_BARTERS = [(left, card) for left in (1, 2, 3) for card in VALUES if card != TEN]
NAMES = (
    *(f"barter +{left} {card}" for left, card in _BARTERS),
    *(f"{clause} {card}" for clause in CLAUSES for card in VALUES),
    "end",
)
END = len(NAMES) - 1


def longest_turn(rules: Mapping[str, Any]) -> int:
    """The whole hand, with a barter, two taps, two borrowings, a salvage and the end."""
    return Options(**rules).hand + 7


def _action(clause: str, card: int) -> int:
    return len(_BARTERS) + CLAUSES.index(clause) * len(VALUES) + card - 1


def actions_of(view: View, move: Move) -> Actions:
    barter = move.barter
    swap = [((barter.seat - (view.seat or 0)) % view.players, barter.card)] if barter else []
    cards = (move.add, move.tap, move.borrow, (move.bid,), move.discard, (move.take,))
    return (
        *map(_BARTERS.index, swap),
        *(
            _action(c, card)
            for c, held in zip(CLAUSES, cards, strict=True)
            for card in held
            if card
        ),
        END,
    )


def drafted(view: View, draft: Actions) -> Move:
    """The clauses so far, which may not make a legal turn yet."""
    barter = None
    cards: list[tuple[int, ...]] = [()] * len(CLAUSES)
    for action in draft:
        if action < len(_BARTERS):
            left, card = _BARTERS[action]
            barter = Barter(((view.seat or 0) - 1 + left) % view.players + 1, card)
        elif action != END:
            clause, place = divmod(action - len(_BARTERS), len(VALUES))
            cards[clause] += (VALUES[place],)
    add, tap, borrow, bid, discard, take = cards
    return Move(barter, add, tap, borrow, max(bid, default=None), discard, max(take, default=None))


def move_of(view: View, draft: Actions) -> Move | None:
    return drafted(view, draft) if draft[-1] == END else None


def allowed(view: View, draft: Actions) -> Actions:
    move = drafted(view, draft)
    found: set[int] = set()
    if not draft:
        swaps = [opening.barter for opening in choices.openings(view) if opening.barter]
        found.update(actions_of(view, Move(swap))[0] for swap in swaps)
    for spelt, laying in _layings(view, move.barter):
        if draft[: len(spelt)] == spelt and _clauses(laying) == _clauses(move):
            found.update(_endings(view, laying, move))
        elif spelt[: len(draft)] == draft:
            found.add(spelt[len(draft)])
    return tuple(sorted(action for action in found if action >= max(draft, default=0)))


def _clauses(chosen: Laying | Move) -> tuple[tuple[int, ...], ...]:
    return chosen.add, chosen.tap, chosen.borrow if isinstance(chosen, Move) else chosen.borrowed


@lru_cache(maxsize=256)
def _layings(view: View, barter: Barter | None) -> list[tuple[Actions, Laying]]:
    opening = begin(view, barter)
    return [
        (actions_of(view, choices.move_of(opening, laying))[:-1], laying)
        for laying in choices.layings(view, opening)
    ]


def _endings(view: View, laying: Laying, move: Move) -> list[int]:
    """What may follow once the score is laid."""
    if move.take or laying.wins:
        return [END]
    bids = [] if move.bid else choices.bids(view, laying)
    left = without(laying.hand, (*move.discard, move.bid or 0))
    takes = choices.takes(view, laying, move.bid, move.discard)
    return [
        *(_action("bid", card) for card in bids if card),
        *(_action("discard", card) for card in left),
        *(_action("take", card) for card in takes if card),
        END,
    ]
