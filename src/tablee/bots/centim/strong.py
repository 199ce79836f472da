"""The Centim bots that search. Numba is loaded at their first move, and not before."""

from collections.abc import Iterable, Sequence
from random import Random

from tablee.bots.centim.compiled import estimates, normal_move
from tablee.bots.estimate import Estimate
from tablee.core.events import Event
from tablee.games.centim.moves import Move
from tablee.games.centim.notation import parse_move
from tablee.games.centim.view import View

EFFORT = 4096  # simulated deals, at most


def normal(view: View, history: Sequence[Event], random: Random) -> Move:
    """It knows the odds of every hand, and remembers nothing."""
    return normal_move(view)


def expert(view: View, history: Sequence[Event], random: Random) -> Move:
    return parse_move(estimates(view, history, EFFORT, random, ())[0].move)


def evaluate(
    view: View,
    history: Sequence[Event],
    effort: int = EFFORT,
    seed: int | None = None,
    include: Iterable[str | Move] = (),
) -> list[Estimate]:
    """The expert's best few turns and each turn of `include`, best first.

    A value is the mover's chance of winning; in solo, minus the expected turns, this one included.
    With the same seed and the usual effort, the first is the expert's move, unless one of `include`
    proves better. An illegal turn in `include` is refused.
    """
    moves = [parse_move(move) if isinstance(move, str) else move for move in include]
    return estimates(view, history, effort, Random(f"{seed}:{view!r}"), moves)
