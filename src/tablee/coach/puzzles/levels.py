"""The level follows the player's results."""

from collections.abc import Iterable

LEVELS = range(1, 6)

_WINS_TO_RISE = 3
_MISSES_TO_EASE = 2


def next_level(results: Iterable[tuple[int, bool]], start: int = 1) -> int:
    """The level to offer after `results`: each puzzle's level and whether it was right first time.

    They come oldest first. Three right at a level move up, and one miss takes none of them away;
    two misses in a row ease off. A player who picks another level goes on from there.
    """
    level, wins, misses = start, 0, 0
    for played, solved in results:
        if played != level:
            level, wins, misses = played, 0, 0
        wins, misses = (wins + 1, 0) if solved else (wins, misses + 1)
        if wins == _WINS_TO_RISE or misses == _MISSES_TO_EASE:
            level = max(LEVELS[0], min(level + (1 if solved else -1), LEVELS[-1]))
            wins = misses = 0
    return level
