"""Players that decide from one seat's view and history, and nothing else."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from itertools import chain
from random import Random

from tablee.bots.level import Level
from tablee.core.errors import IllegalMove, InvalidSetup
from tablee.core.events import Event
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch
from tablee.core.parts import Parts
from tablee.core.text import plain_notation, quote
from tablee.kernel.calls import INSTALLED

_FRENCH_LEVELS = {"hasard": "random", "facile": "easy", "etalon": "yardstick"}

BOTS: Parts[Mapping[str, Level]] = Parts("bots")  # each bears a level's name from `common.level`


@BOTS.register("centim")
def _centim() -> Mapping[str, Level]:
    from tablee.bots.centim import LEVELS

    return LEVELS


@BOTS.register("nain-jaune")
def _nain_jaune() -> Mapping[str, Level]:
    from tablee.bots.nain_jaune import LEVELS

    return LEVELS


def levels(game: AnyGame) -> Mapping[str, Level]:
    """The bots of `game`, by name. Every game has `random`, since its rules list the moves."""

    def at_random(view: object, history: Sequence[Event], random: Random) -> object:
        return random.choice(list(game.legal_moves(view)))

    own = BOTS.get(game) or {}
    return own if "random" in own else {"random": Level(at_random), **own}


def level_or_random(game: AnyGame, level: str) -> str:
    """For a level that nobody asked for by name, and that the game may lack."""
    return level if level in levels(game) else "random"


def is_available(level: Level) -> bool:
    return not level.searches or bool(INSTALLED) or find_spec("numba") is not None


def find_level(game: AnyGame, name: str) -> str:
    """The canonical name of a level that can play on this machine, or a refusal."""
    plain = plain_notation(name).strip()
    level = _FRENCH_LEVELS.get(plain, plain)
    if level not in levels(game):
        raise InvalidSetup("common.error.unknown_bot", level=quote(name), known=list(levels(game)))
    if not is_available(levels(game)[level]):
        raise InvalidSetup("common.error.bot_unavailable", level=level)
    return level


def choose_move(
    game: AnyGame, level: str, view: object, history: Sequence[Event], seed: int | None = None
) -> str:
    """The same view, history and seed give the same move; with no seed, the view fixes it."""
    bot = levels(game)[find_level(game, level)]
    return game.format_move(bot.choose(view, history, Random(f"{seed}:{view!r}")))


def bot_move(match: AnyMatch, level: str, seed: int | None = None) -> str:
    """What a bot would play for the seat to move, knowing only what that seat knows."""
    if match.to_move is None:
        raise IllegalMove("common.error.game_over")
    view = match.view(match.to_move)
    searches = levels(match.game)[find_level(match.game, level)].searches
    return choose_move(match.game, level, view, seat_history(match) if searches else (), seed)


def seat_history(match: AnyMatch) -> list[Event]:
    """All that the seat to move has seen, in order."""
    return list(chain.from_iterable(match.events(match.to_move)))
