"""The games that Tablée knows. A new game is one more package, and one more registration here."""

from collections.abc import Mapping

from tablee.core.errors import InvalidSetup
from tablee.core.game import AnyGame
from tablee.core.text import plain_notation, quote
from tablee.games.centim import CENTIM
from tablee.games.nain_jaune import NAIN_JAUNE

_games: dict[str, AnyGame] = {}
GAMES: Mapping[str, AnyGame] = _games


def register_game(game: AnyGame) -> None:
    """Its rules are enough to play it. Each layer's `Parts` may then be told more of it."""
    if game.name in _games or game.name != _canonical(game.name):
        raise ValueError(f"a game needs a name of its own, such as nain-jaune: {game.name!r}")
    _games[game.name] = game


def unregister_game(game: AnyGame) -> None:
    del _games[game.name]


def find_game(name: str) -> AnyGame:
    """`nain-jaune`, `Nain Jaune` and `nain_jaune` are the same game."""
    game = GAMES.get(_canonical(name))
    if game is None:
        raise InvalidSetup("common.error.unknown_game", game=quote(name), known=list(GAMES))
    return game


def _canonical(name: str) -> str:
    return "-".join(plain_notation(name).replace("_", " ").split())


register_game(CENTIM)
register_game(NAIN_JAUNE)
