"""What the review must know of a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tablee.bots.estimate import Estimate
from tablee.core.events import Event
from tablee.locales import Phrase


@dataclass(frozen=True, slots=True)
class ReviewCriteria:
    """Each function takes the mover's view, then moves."""

    # (view, history, effort, seed, moves to include): the best moves, best first.
    evaluate: Callable[[Any, Sequence[Event], int, int, list[str]], list[Estimate]]
    no_search: Phrase  # what the review still sees where the expert cannot play
    effort: int  # for `evaluate`, on a decision of a usual game
    usual_moves: int  # a longer game shares out the same effort
    most_moves: int
    least_chance_lost: float  # a smaller loss is no mistake, however sure
    has_choice: Callable[[Any], bool]
    oversight: Callable[[Any, Any], Any]  # the move that plainly should have been played, or `None`
    describe: Callable[[Any, Any], Iterable[Phrase]]
    contrast: Callable[[Any, Any, Any], Iterable[Phrase]]  # the move played, then a better one
    # How much the move shines, with the words for it; `None` if there is nothing to say.
    praise: Callable[[Any, Any], tuple[int, Phrase] | None]
