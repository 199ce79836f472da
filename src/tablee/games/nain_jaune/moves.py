"""A Nain Jaune move, and the one check behind "may I", "why not" and "do it"."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablee.core.errors import IllegalMove
from tablee.games.nain_jaune.cards import BOARD, Cards, rank_of
from tablee.games.nain_jaune.view import View


@dataclass(frozen=True, slots=True)
class Move:
    """One card, announced or not. With no card it is « sans »."""

    card: str | None = None
    announced: bool = False


SANS = Move()


def playable(view: View) -> Cards:
    """The cards of this hand that fit the run."""
    return tuple(card for card in view.hand if view.need in (None, rank_of(card)))


def may_pass(view: View) -> bool:
    return view.need is not None and (view.options.hold_back or not playable(view))


def check(view: View, move: Move) -> int:
    """The seat that may play `move`, or a refusal."""
    if view.to_move is None:
        raise IllegalMove("common.error.game_over", "N13")
    if view.seat != view.to_move:
        raise IllegalMove("common.error.not_your_turn", "N4")
    if move.card is not None:
        _check_card(view, move.card, move.announced)
    elif view.need is None:
        raise IllegalMove("nain_jaune.error.must_lead", _lead_clause(view))
    elif not may_pass(view):
        raise IllegalMove("nain_jaune.error.must_follow", "N5", card=playable(view)[0])
    return view.to_move


def legal_moves(view: View) -> Iterator[Move]:
    if view.to_move is None or view.seat != view.to_move:
        return
    for card in playable(view):
        yield Move(card)
        if card in BOARD:
            yield Move(card, announced=True)
    if may_pass(view):
        yield SANS


def _check_card(view: View, card: str, announced: bool) -> None:
    if card not in view.hand:
        raise IllegalMove("nain_jaune.error.not_in_hand", "N5", card=card)
    if card not in playable(view):
        wording = "run" if view.laid else "opening"
        raise IllegalMove(
            f"nain_jaune.error.wrong_rank.{wording}",
            "N5" if view.laid else "N7",
            card=card,
            need=view.need,
        )
    if announced and card not in BOARD:
        raise IllegalMove("nain_jaune.error.no_box", "N10", card=card, boxes=list(BOARD))


def _lead_clause(view: View) -> str:
    if not view.laid:
        return "N7"
    return "N8" if rank_of(view.laid[-1]) == "K" else "N9"
