"""Nain Jaune at the table."""

from collections.abc import Sequence
from typing import Any

from tablee.coach.sums import Sum, hand_sum
from tablee.core.errors import IllegalMove
from tablee.core.events import Event
from tablee.games.nain_jaune.cards import rank_above, rank_of
from tablee.games.nain_jaune.events import WinnerPaid
from tablee.games.nain_jaune.moves import check
from tablee.games.nain_jaune.notation import parse_move
from tablee.games.nain_jaune.view import View
from tablee.server.games.base import Draft, Manners


def preview(view: View, draft: Draft) -> dict[str, Any]:
    """`need` is the rank that the card would call for, to show while the card is held back."""
    move = parse_move(draft.move)
    try:
        check(view, move)
    except IllegalMove as refusal:
        return {"allowed": False, "refusal": refusal.to_json(draft.language)}
    need = rank_above(rank_of(move.card)) if move.card else view.need
    return {"allowed": True, "refusal": None, "need": need}


def owed_sum(view: View, events: Sequence[Event]) -> Sum | None:
    for event in events:
        if isinstance(event, WinnerPaid) and event.seat == view.seat:
            return hand_sum(event.cards, leftovers=view.options.leftovers)
    return None


MANNERS = Manners(
    pausing_events=frozenset({"deal_settled"}),
    blind_events=frozenset({"said_sans"}),
    preview=preview,
    totals=lambda view: view.chips,
    owed_sum=owed_sum,
    is_decision=lambda rules, move: move != "pass" or bool(rules.get("hold_back")),
    thinking_seconds=lambda rules: 0.6 if rules.get("hold_back") else 0,
)
