"""The six characters that the page offers, and which of them makes a close game."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from tablee.bots.level import Level
from tablee.core.events import Event

LADDER = ("level1", "level2", "level3", "level4", "level5", "level6")

Chooser = Callable[[Any, Sequence[Event], Random], Any]


def suggest(results: Iterable[tuple[str, bool]]) -> str:
    """From each game's level and whether the player won it, oldest first.

    Two wins in a row at one level lead up, and two losses down. Until a first loss, one win does.
    """
    games = [(LADDER.index(level), won) for level, won in results if level in LADDER]
    if not games:
        return LADDER[0]
    rung, won = games[-1]
    if games[-2:] == [(rung, won)] * 2 or all(won for _, won in games):
        rung += 1 if won else -1
    return LADDER[min(max(rung, 0), len(LADDER) - 1)]


def sometimes(chance: float, thinker: Chooser, otherwise: Chooser) -> Level:
    """A player who stops to think on some turns only."""

    def choose(view: Any, history: Sequence[Event], random: Random) -> Any:
        return (thinker if random.random() < chance else otherwise)(view, history, random)

    return Level(choose, searches=True)
