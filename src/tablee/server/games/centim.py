"""Centim at the table: what a draft turn would do, step by step."""

from itertools import accumulate
from typing import Any

from tablee.coach.sums import find_slip, move_sum, turn_sum
from tablee.core.errors import IllegalMove
from tablee.core.plain import to_plain
from tablee.games.centim import choices, turn
from tablee.games.centim.cards import HAND_SIZE, cards_showing
from tablee.games.centim.moves import Move
from tablee.games.centim.notation import parse_move
from tablee.games.centim.view import View
from tablee.server.games.base import Draft, Manners


def preview(view: View, draft: Draft) -> dict[str, Any]:
    """Fills the answer in as far as the turn is allowed, and stops at the first refusal."""
    move = parse_move(draft.move)
    answer: dict[str, Any] = {"refusal": None, "allowed": False}
    try:
        opening = turn.begin(view, move.barter)
        turn.check_picks(opening, move.add, move.tap)
        terms = turn.terms(opening, move.add, move.tap)
        answer |= _describe_opening(view, opening)
        answer |= {"terms": list(terms), "added": list(move.add), "tapped": list(move.tap)}
        if draft.adds and (move.add or move.tap) and draft.total != sum(terms):
            # Nothing past this line may be said: even a refusal names the total.
            if draft.total is None:
                return answer | {"verdict": None}
            slip = find_slip(turn_sum(opening.score, move.add, move.tap), draft.total)
            return answer | {"verdict": "wrong", "slip": to_plain(slip)}
        answer |= {"verdict": "right", "total": sum(terms), "running": list(accumulate(terms))}
        answer["borrows"] = [
            list(way.borrowed)
            for way in choices.advances(view, opening)
            if (way.add, way.tap) == (move.add, move.tap)
        ]
        laying = turn.lay(view, opening, move.add, move.tap, move.borrow)
        answer["laying"] = {
            **to_plain(laying),
            "laid": list(cards_showing(laying.score)),
            "wins": laying.wins,
            "may_bid": len(choices.bids(view, laying)) > 1,
        }
        answer |= _describe_ending(view, laying, move)
    except IllegalMove as refusal:
        answer["refusal"] = refusal.to_json(draft.language)
    return answer


def _describe_opening(view: View, opening: turn.Opening) -> dict[str, Any]:
    return {
        "hand": list(opening.hand),
        "barters": [to_plain(way.barter) for way in choices.openings(view) if way.barter],
        "can_advance": any(choices.advances(view, opening)),
    }


def _describe_ending(view: View, laying: turn.Laying, move: Move) -> dict[str, Any]:
    hand = turn.finish(view, laying, move.bid, move.discard, move.take)
    return {
        "allowed": True,
        "takes": choices.takes(view, laying, move.bid, move.discard)[1:],
        "draws": 0 if laying.wins else HAND_SIZE - len(hand),
    }


MANNERS = Manners(
    pausing_events=frozenset({"bids_shown"}),
    blind_events=frozenset({"stood", "round_began"}),
    preview=preview,
    totals=lambda view: view.scores,
    drafted_sum=lambda view, text: move_sum(view, parse_move(text)),
)
