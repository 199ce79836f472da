"""The games that Tablée knows. A new game is one more package, and one more entry here."""

from collections.abc import Mapping

from tablee.core.errors import InvalidSetup
from tablee.core.game import AnyGame
from tablee.core.text import plain_notation, quote
from tablee.games.centim import CENTIM
from tablee.games.nain_jaune import NAIN_JAUNE

GAMES: Mapping[str, AnyGame] = {CENTIM.name: CENTIM, NAIN_JAUNE.name: NAIN_JAUNE}


def find_game(name: str) -> AnyGame:
    """`nain-jaune`, `Nain Jaune` and `nain_jaune` are the same game."""
    game = GAMES.get("-".join(plain_notation(name).replace("_", " ").split()))
    if game is None:
        raise InvalidSetup("common.error.unknown_game", game=quote(name), known=list(GAMES))
    return game
