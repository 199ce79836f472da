"""Hints in three steps. A bot picks the move; the words are facts read from the mover's view."""

from tablee.bots import bot_move, is_available, level_or_random, levels
from tablee.coach.hints.hint import Adviser, Hint
from tablee.core.errors import IllegalMove
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch
from tablee.core.parts import Parts
from tablee.core.record import MAX_MOVES

__all__ = [
    "ADVISERS",
    "COACH_LEVEL",
    "Adviser",
    "Hint",
    "advise",
    "can_search",
    "explain",
    "hint",
    "simple_move",
]

COACH_LEVEL = "expert"
SIMPLE_LEVEL = "yardstick"

ADVISERS: Parts[Adviser] = Parts("hints")


@ADVISERS.register("centim")
def _centim() -> Adviser:
    from tablee.coach.hints.centim import ADVISER

    return ADVISER


@ADVISERS.register("nain-jaune")
def _nain_jaune() -> Adviser:
    from tablee.coach.hints.nain_jaune import ADVISER

    return ADVISER


def can_search(game: AnyGame) -> bool:
    level = levels(game).get(COACH_LEVEL)
    return level is not None and is_available(level)


def hint(match: AnyMatch, level: str | None = None) -> Hint:
    """For the seat to move: the move of `level`, or else the best that this machine can find."""
    ADVISERS.require(match.game)  # before a search that could not be explained
    view = match.view(mover(match))
    if level is not None:
        return explain(match.game, view, bot_move(match, level))
    move = bot_move(match, COACH_LEVEL) if can_search(match.game) else simple_move(match)
    return advise(match.game, view, move)


def simple_move(match: AnyMatch) -> str:
    """A sound move at once, with no search."""
    sure = ADVISERS.require(match.game).sure_move(match.view(mover(match)))
    if sure is not None:
        return match.game.format_move(sure)
    return bot_move(match, level_or_random(match.game, SIMPLE_LEVEL))


def advise(game: AnyGame, view: object, move: str) -> Hint:
    """A bot's move as the coach's own, less whatever would mislead a person."""
    adviser = ADVISERS.require(game)
    return adviser.explain(view, adviser.temper(view, game.parse_move(move)))


def explain(game: AnyGame, view: object, move: str) -> Hint:
    return ADVISERS.require(game).explain(view, game.parse_move(move))


def mover(match: AnyMatch) -> int:
    if match.to_move is None:
        raise IllegalMove("common.error.game_over")
    if match.is_over:
        raise IllegalMove("common.error.move_limit", limit=MAX_MOVES)
    return match.to_move
