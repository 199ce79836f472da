"""How Nain Jaune moves are reviewed."""

from collections.abc import Iterator

from tablee.bots.nain_jaune import evaluate
from tablee.coach.hints.nain_jaune import actions, takes_box
from tablee.coach.review.criteria import ReviewCriteria
from tablee.coach.runs import ends_on_king, run_from, way_out
from tablee.games.nain_jaune.cards import BOARD, rank_of
from tablee.games.nain_jaune.moves import Move, may_pass, playable
from tablee.games.nain_jaune.view import View
from tablee.locales import Phrase


def _has_choice(view: View) -> bool:
    """Two plain cards of one rank are one choice; a board card asks for attention."""
    cards = playable(view)
    choices = {card if card in BOARD else rank_of(card) for card in cards}
    to_announce = view.options.announce == "required" and not choices.isdisjoint(BOARD)
    return len(choices) + may_pass(view) > 1 or to_announce


def _forgotten_box(view: View, move: Move) -> Move | None:
    forgot = move.card in BOARD and not takes_box(view, move)
    return Move(move.card, announced=True) if forgot else None


def _contrast(view: View, move: Move, better: Move) -> Iterator[Phrase]:
    if better.card is None:
        return
    if better.card == move.card:
        yield _say("why.forgot", card=better.card, amount=view.board[better.card])
        return
    run = run_from(view.hand, better.card)
    if way_out(view.hand, better.card) or ends_on_king(run) or not set(BOARD).isdisjoint(run):
        return  # the hint's own reasons say it best
    played = len(run_from(view.hand, move.card)) if move.card else 0
    if len(run) > played > 0:
        yield _say("why.longer", better=len(run), played=played)
    else:
        yield _say("why.search")


def _praise(view: View, move: Move) -> tuple[int, Phrase] | None:
    if move.card is None:
        return None
    out = way_out(view.hand, move.card)
    if out and len(out) > 2 and view.need is None:
        return 10 * len(out), _say("praise.out", count=len(out))
    if takes_box(view, move):
        amount = view.board[move.card]
        return amount, _say("praise.box", card=move.card, amount=amount)
    run = run_from(view.hand, move.card)
    return (4 * len(run), _say("praise.run", count=len(run))) if len(run) > 1 else None


def _say(key: str, /, **figures: object) -> Phrase:
    return Phrase(f"page_review.nain_jaune.{key}", figures)


CRITERIA = ReviewCriteria(
    evaluate=evaluate,
    no_search=_say("no_search"),
    effort=4000,
    usual_moves=600,
    most_moves=20_000,
    least_chance_lost=0.03,
    has_choice=_has_choice,
    oversight=_forgotten_box,
    describe=lambda view, move: actions(view, move, "page_review.nain_jaune.did"),
    contrast=_contrast,
    praise=_praise,
)
