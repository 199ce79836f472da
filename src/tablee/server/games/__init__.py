"""What the server must know of each game, beyond its rules."""

from functools import cache
from importlib import import_module

from tablee.core.game import AnyGame
from tablee.server.games.base import Manners


def manners(game: AnyGame) -> Manners:
    return _manners(game.slug)


@cache
def _manners(slug: str) -> Manners:
    found: Manners = import_module(f"{__name__}.{slug}").MANNERS
    return found
