"""How Centim turns are reviewed."""

from collections.abc import Iterator

from tablee.bots.centim import evaluate
from tablee.coach.hints.centim import CRAMPED, actions, sure_move
from tablee.coach.reach import lacking
from tablee.coach.review.criteria import ReviewCriteria
from tablee.games.centim.cards import HIGHEST_SCORE, without
from tablee.games.centim.moves import Move
from tablee.games.centim.turn import resolve
from tablee.games.centim.view import View
from tablee.locales import Phrase


def _missed_win(view: View, move: Move) -> Move | None:
    return None if resolve(view, move).laying.wins else sure_move(view)


def _contrast(view: View, move: Move, better: Move) -> Iterator[Phrase]:
    played, advised = resolve(view, move), resolve(view, better)
    score, other, goal = played.score, advised.score, view.options.goal
    if advised.laying.wins:
        yield _say("why.missed_win", goal=goal)
        return
    if other > score:
        yield _say("why.farther", better=other, played=score)
    if saved := without(lacking(view, played), lacking(view, advised)):
        is_highest = goal == HIGHEST_SCORE
        yield _say("why.tens") if is_highest else _say("why.card", card=saved[-1], goal=goal)
    elif other < score:
        wording = "too_close" if goal - score <= CRAMPED else "patience"
        yield _say(f"why.{wording}", better=other, played=score, left=goal - score)
    elif other == score and advised.hand != played.hand:
        kept = advised.hand
        yield _say("why.keep", cards=kept) if kept else _say("why.renew", size=view.options.hand)
    elif other == score and (better.bid or 0) > (move.bid or 0):
        yield _say("why.bid")


def _praise(view: View, move: Move) -> tuple[int, Phrase] | None:
    turn = resolve(view, move)
    gain = turn.score - turn.opening.score
    if turn.laying.wins:
        return gain + 10, _say("praise.win", goal=turn.score)
    return (gain, _say("praise.gain", count=gain)) if gain else None


def _say(key: str, /, **figures: object) -> Phrase:
    return Phrase(f"page_review.centim.{key}", figures)


CRITERIA = ReviewCriteria(
    evaluate=evaluate,
    no_search=_say("no_search"),
    effort=4096,
    usual_moves=40,
    most_moves=1000,
    least_chance_lost=0.05,
    has_choice=lambda view: True,
    oversight=_missed_win,
    describe=lambda view, move: actions(view, move, "page_review.centim.did"),
    contrast=_contrast,
    praise=_praise,
)
