"""Picks a player's few moves that mattered, and their best one, and puts them in words."""

from collections.abc import Iterator, Sequence

from tablee.coach.hints import explain
from tablee.coach.review.criteria import ReviewCriteria
from tablee.coach.review.judging import Decision
from tablee.coach.review.report import Moment, MoveVerdict, SeatReview
from tablee.core.game import AnyGame
from tablee.locales import Phrase

Judged = Sequence[tuple[Decision, MoveVerdict]]

_KEY_MOVES = 3


def review_seat(game: AnyGame, criteria: ReviewCriteria, seat: int, everyone: Judged) -> SeatReview:
    judged = [pair for pair in everyone if pair[0].seat == seat]

    def weight(pair: tuple[Decision, MoveVerdict]) -> tuple[bool, float]:
        """A plain oversight comes first: it is the easiest thing to learn from."""
        decision, verdict = pair
        missed = criteria.oversight(decision.view, game.parse_move(decision.move))
        return missed is not None, verdict.loss or 0

    mistakes = [pair for pair in judged if pair[1].verdict == "mistake"]
    worst = sorted(mistakes, key=weight, reverse=True)[:_KEY_MOVES]
    key_moves = [_key_move(game, criteria, *pair) for pair in worst]
    return SeatReview(
        seat=seat,
        summary=_summary([verdict for _, verdict in judged]),
        key_moves=tuple(sorted(key_moves, key=lambda moment: moment.number)),
        best_move=_best_move(game, criteria, judged),
    )


def _summary(verdicts: Sequence[MoveVerdict]) -> Phrase:
    chosen = [verdict.verdict for verdict in verdicts if verdict.verdict != "forced"]
    good = len(chosen) - chosen.count("mistake")
    if not chosen:
        return Phrase("page_review.summary.no_choice")
    if "unjudged" in chosen or not good:
        wording = "to_look_at" if "mistake" in chosen else "no_oversight"
        return Phrase(f"page_review.summary.{wording}")
    if good == len(chosen):
        return Phrase("page_review.summary.flawless")
    return Phrase("page_review.summary.some", {"count": good, "choices": len(chosen)})


def _key_move(
    game: AnyGame, criteria: ReviewCriteria, decision: Decision, verdict: MoveVerdict
) -> Moment:
    assert verdict.better, "a mistake has a better move"
    view, move = decision.view, game.parse_move(decision.move)
    advice = explain(game, view, verdict.better)
    why = tuple(criteria.contrast(view, move, game.parse_move(verdict.better))) or advice.reasons
    return Moment(
        number=decision.number,
        move=decision.move,
        played=tuple(criteria.describe(view, move)),
        reasons=(*why, *_cost(verdict, solo=view.players == 1)),
        cards=advice.cards,
        tapped=advice.tapped,
        better=verdict.better,
        advice=advice.actions,
    )


def _cost(verdict: MoveVerdict, solo: bool) -> Iterator[Phrase]:
    if verdict.value is None or verdict.loss is None:
        return
    if solo:
        halves = round(2 * verdict.loss)
        if halves:
            wording = "half_turn" if halves == 1 else "turns"
            yield Phrase(f"page_review.cost.{wording}", {"count": round(verdict.loss)})
        return
    played, better = round(100 * verdict.value), round(100 * (verdict.value + verdict.loss))
    if better > played:
        yield Phrase("page_review.cost.chance", {"played": played, "better": better})


def _best_move(game: AnyGame, criteria: ReviewCriteria, judged: Judged) -> Moment | None:
    """The showiest of the moves that the search would have played, or else of the sound ones."""
    praised = [
        ((verdict.verdict == "best", praise[0]), decision, praise[1])
        for decision, verdict in judged
        if verdict.verdict != "mistake"
        and (praise := criteria.praise(decision.view, game.parse_move(decision.move)))
    ]
    if not praised:
        return None
    _, decision, phrase = max(praised, key=lambda entry: entry[0])
    played = criteria.describe(decision.view, game.parse_move(decision.move))
    shown = explain(game, decision.view, decision.move)
    return Moment(
        decision.number, decision.move, tuple(played), (phrase,), shown.cards, shown.tapped
    )
