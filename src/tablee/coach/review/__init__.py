"""The review of a game: a verdict on each move, and each player's moves that mattered."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from tablee.coach.hints import can_search
from tablee.coach.review.criteria import ReviewCriteria
from tablee.coach.review.judging import Decision, Judge
from tablee.coach.review.moments import review_seat
from tablee.coach.review.report import Measure, Review
from tablee.core.errors import InvalidRecord
from tablee.core.events import Event
from tablee.core.match import AnyMatch
from tablee.core.parts import Parts

__all__ = ["REVIEWS", "Review", "ReviewCriteria", "review"]

REVIEWS: Parts[ReviewCriteria] = Parts("review")


@REVIEWS.register("centim")
def _centim() -> ReviewCriteria:
    from tablee.coach.review.centim import CRITERIA

    return CRITERIA


@REVIEWS.register("nain-jaune")
def _nain_jaune() -> ReviewCriteria:
    from tablee.coach.review.nain_jaune import CRITERIA

    return CRITERIA


def review(
    match: AnyMatch, seats: Collection[int] | None = None, advised: Collection[int] = ()
) -> Review:
    """Of `seats`, or of everyone. The same game always gets the same review.

    The moves numbered in `advised` followed a hint, and are blamed only for a plain oversight.
    """
    criteria = REVIEWS.require(match.game)
    if match.move_count > criteria.most_moves:
        raise InvalidRecord("page_review.error.too_long_to_review", limit=criteria.most_moves)
    seats = seats or range(1, len(match.players) + 1)
    searches = can_search(match.game)
    judge = Judge(match.game, criteria, match.move_count, searches)
    judged = [
        (replace(decision, history=()), judge.verdict(decision))
        for decision in _decisions(match, seats, advised)
    ]
    measure: Measure = "turns" if len(match.players) == 1 else "chance"
    return Review(
        game=match.game.name,
        measure=measure if searches else None,
        note=None if searches else criteria.no_search,
        moves=tuple(verdict for _, verdict in judged),
        seats=tuple(review_seat(match.game, criteria, seat, judged) for seat in seats),
    )


def _decisions(
    match: AnyMatch, seats: Collection[int], advised: Collection[int]
) -> Iterator[Decision]:
    """Each is good until the next is asked for, since the histories grow in place."""
    histories: dict[int, list[Event]] = {seat: [] for seat in seats}
    positions = match.rewinding(match.move_count)
    for number, replayed in zip(range(1, match.move_count + 1), positions, strict=False):
        for seat, history in histories.items():
            history.extend(match.events(seat, number - 1, number)[0])
        seat, move = match.played(number)
        if seat in seats:
            yield Decision(
                number, seat, move, replayed.view(seat), histories[seat], number in advised
            )
