"""Nain Jaune at the table."""

from collections.abc import Sequence
from dataclasses import replace

from tablee.app.games.table_game import Draft, Ruling, TableGame, public_events, rule_on
from tablee.coach.sums import Sum, hand_sum
from tablee.core.events import Event
from tablee.core.game import AnyGame
from tablee.games.nain_jaune import events as all_events
from tablee.games.nain_jaune.cards import RANKS, SUITS, Cards, rank_above, rank_of
from tablee.games.nain_jaune.events import WinnerPaid
from tablee.games.nain_jaune.moves import Move, legal_moves, may_pass
from tablee.games.nain_jaune.notation import format_move, parse_move
from tablee.games.nain_jaune.view import View


class Preview(Ruling, total=False):
    need: str | None  # the rank that the card would call for, to show while it is held back
    run: Cards  # that it would begin or go on with
    next: tuple[str, ...]  # the legal moves after it


def preview(game: AnyGame, view: View, draft: Draft) -> Preview:
    ruling = rule_on(game, view, draft)
    if ruling["refusal"]:
        return {"allowed": False, "refusal": ruling["refusal"]}
    card = parse_move(draft.move).card
    if card is None:
        return {"allowed": True, "refusal": None, "need": view.need, "run": view.run}
    need = rank_above(rank_of(card))
    after = replace(view, need=need, hand=tuple(other for other in view.hand if other != card))
    return {
        "allowed": True,
        "refusal": None,
        "need": need,
        "run": (*view.run, card) if view.need else (card,),
        "next": tuple(map(format_move, legal_moves(after))) if after.hand else (),
    }


def forced_move(view: View) -> str | None:
    """Never under `hold_back`, where a « sans » said at once would tell what the hand lacks."""
    return "pass" if may_pass(view) and not view.options.hold_back else None


def owed_sum(view: View, events: Sequence[Event]) -> Sum | None:
    for event in events:
        if isinstance(event, WinnerPaid) and event.seat == view.seat:
            return hand_sum(event.cards, leftovers=view.options.leftovers)
    return None


TABLE_GAME = TableGame(
    types={"view": [View], "move": [Move], "event": public_events(all_events), "draft": [Preview]},
    pausing_events=frozenset({"deal_settled"}),
    blind_events=frozenset({"said_sans"}),
    preview=preview,
    totals=lambda view: view.chips,
    ranks=RANKS,
    suits=SUITS,
    owed_sum=owed_sum,
    forced_move=forced_move,
    is_decision=lambda rules, move: move != "pass" or bool(rules.get("hold_back")),
    thinking_seconds=lambda rules: 0.6 if rules.get("hold_back") else 0,
)
