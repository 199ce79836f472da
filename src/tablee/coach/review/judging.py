"""Judges one move, from its player's view and history alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tablee.coach.review.criteria import ReviewCriteria
from tablee.coach.review.report import MoveVerdict, Verdict
from tablee.core.events import Event
from tablee.core.game import AnyGame

_NOISE = 3  # standard errors
_LEAST_TURNS_LOST = 0.3
_GLANCE = 8  # a forced move is only a point on the chart, and gets this many times less effort
_LEAST_EFFORT = 30


@dataclass(frozen=True, slots=True)
class Decision:
    """A move, and all that its player knew."""

    number: int
    seat: int
    move: str
    view: Any
    history: Sequence[Event]
    advised: bool = False  # it was played after a hint


class Judge:
    def __init__(self, game: AnyGame, criteria: ReviewCriteria, moves: int, searches: bool) -> None:
        self._game, self._criteria, self._searches = game, criteria, searches
        self._thrift = -(-max(moves, 1) // criteria.usual_moves)

    def verdict(self, decision: Decision) -> MoveVerdict:
        plain = MoveVerdict(decision.number, decision.seat, decision.move, "unjudged")
        effort = self._criteria.effort // self._thrift
        if not self._criteria.has_choice(decision.view):
            if self._searches and decision.number % self._thrift == 0:
                plain = self._weighed(decision, effort // _GLANCE, seed=1)
            return MoveVerdict(plain.number, plain.seat, plain.move, "forced", plain.value)

        missed = self._criteria.oversight(decision.view, self._game.parse_move(decision.move))
        if missed is not None:
            better = self._game.format_move(missed)
            weighed = self._weighed(decision, effort, 1, better) if self._searches else plain
            return replace(weighed, verdict="mistake", better=better)
        if not self._searches:
            return plain
        first = self._weighed(decision, effort, seed=1)
        if first.verdict != "mistake":
            return first
        if decision.advised:  # a hint that could not wait for the search may be what led to it
            return replace(first, verdict="fine", better=None)
        # The best of many noisy estimates is too high: weigh that one move again, on new deals.
        return self._weighed(decision, 2 * effort, 2, first.better)

    def _weighed(
        self, decision: Decision, effort: int, seed: int, rival: str | None = None
    ) -> MoveVerdict:
        """The move played against `rival`, or else against the best that the search finds."""
        include = [decision.move, rival] if rival else [decision.move]
        estimates = self._criteria.evaluate(
            decision.view, decision.history, max(effort, _LEAST_EFFORT), seed, include
        )
        by_move = {estimate.move: estimate for estimate in estimates}
        played, best = by_move[decision.move], by_move[rival] if rival else estimates[0]
        loss, error = max(best.value - played.value, 0), played.error + best.error

        solo = decision.view.players == 1
        least = _LEAST_TURNS_LOST if solo else self._criteria.least_chance_lost
        verdict: Verdict = "fine"
        if loss >= least and loss > _NOISE * error:
            verdict = "mistake"
        elif estimates[0].value - played.value <= least / 10:
            verdict = "best"
        return MoveVerdict(
            number=decision.number,
            seat=decision.seat,
            move=decision.move,
            verdict=verdict,
            # Solo, an estimate is minus the turns still to play, this one included.
            value=round(decision.number - 1 - played.value if solo else played.value, 4),
            better=best.move if verdict == "mistake" else None,
            loss=round(loss, 4),
            error=round(error, 4),
        )
