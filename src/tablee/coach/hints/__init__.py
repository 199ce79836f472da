"""Hints in three steps. A bot picks the move; the words are facts read from the mover's view.

Each game's module has `explain(view, move)`, and `sure_move(view)` for a win that needs no search.
"""

from importlib import import_module
from types import ModuleType

from tablee.bots import bot_move, is_available, levels
from tablee.coach.hints.hint import Hint
from tablee.core.errors import IllegalMove
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch
from tablee.core.record import MAX_MOVES

__all__ = ["COACH_LEVEL", "Hint", "can_search", "explain", "hint", "simple_move"]

COACH_LEVEL = "expert"
SIMPLE_LEVEL = "yardstick"


def can_search(game: AnyGame) -> bool:
    level = levels(game).get(COACH_LEVEL)
    return level is not None and is_available(level)


def hint(match: AnyMatch, level: str | None = None) -> Hint:
    """For the seat to move: the move of `level`, or else the best that this machine can find."""
    view = match.view(mover(match))
    if level is None and not can_search(match.game):
        return explain(match.game, view, simple_move(match))
    return explain(match.game, view, bot_move(match, COACH_LEVEL if level is None else level))


def simple_move(match: AnyMatch) -> str:
    """A sound move at once, with no search."""
    sure = _adviser(match.game).sure_move(match.view(mover(match)))
    return match.game.format_move(sure) if sure else bot_move(match, SIMPLE_LEVEL)


def explain(game: AnyGame, view: object, move: str) -> Hint:
    explained: Hint = _adviser(game).explain(view, game.parse_move(move))
    return explained


def mover(match: AnyMatch) -> int:
    if match.to_move is None:
        raise IllegalMove("common.error.game_over")
    if match.is_over:
        raise IllegalMove("common.error.move_limit", limit=MAX_MOVES)
    return match.to_move


def _adviser(game: AnyGame) -> ModuleType:
    return import_module(f"{__name__}.{game.slug}")
