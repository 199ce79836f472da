"""What a table must know of each game, beyond its rules."""

from tablee.app.games import centim, nain_jaune
from tablee.app.games.table_game import TableGame
from tablee.core.game import AnyGame
from tablee.core.parts import Parts
from tablee.games.centim import CENTIM
from tablee.games.nain_jaune import NAIN_JAUNE

TABLE_GAMES: Parts[TableGame] = Parts("table")
TABLE_GAMES.register(CENTIM.name)(lambda: centim.TABLE_GAME)
TABLE_GAMES.register(NAIN_JAUNE.name)(lambda: nain_jaune.TABLE_GAME)

_RULES_ALONE = TableGame()


def at_table(game: AnyGame) -> TableGame:
    return TABLE_GAMES.get(game) or _RULES_ALONE
