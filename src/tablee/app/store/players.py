"""Players, as rows. A device makes its players' tokens, and is the only one to list them."""

from dataclasses import astuple, dataclass

from tablee.app import limits
from tablee.app.errors import TooMany
from tablee.app.store import progress
from tablee.app.store.database import Database, Statement
from tablee.app.tables.table import HelpKind

_COLUMNS = "id, token, name, face, help, back"


@dataclass(frozen=True, slots=True)
class Player:
    id: str  # what their results are kept under
    token: str | None  # kept only for the machine that has the data, whose browser may forget it
    name: str | None
    face: str
    help: HelpKind
    back: str | None


def find(database: Database, player: str | None) -> Player | None:
    rows = database.read(f"SELECT {_COLUMNS} FROM players WHERE id = ?", player)
    return Player(*rows[0]) if rows else None


def every_player(database: Database) -> list[Player]:
    return [Player(*row) for row in database.read(f"SELECT {_COLUMNS} FROM players ORDER BY rowid")]


def saved(player: Player) -> Statement:
    return (
        f"INSERT INTO players ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " token = coalesce(excluded.token, token), name = excluded.name, face = excluded.face,"
        " help = excluded.help, back = excluded.back",
        astuple(player),
    )


def room_for_a_visitor(database: Database) -> list[Statement]:
    """At the limit, the oldest who has no result makes way: their device can save them again."""
    if database.read("SELECT count(*) FROM players")[0][0] < limits.PLAYERS:
        return []
    query = "SELECT id FROM players WHERE token IS NULL AND NOT has_results ORDER BY rowid LIMIT 1"
    idle = database.read(query)
    if not idle:
        raise TooMany("page_players.error.too_many", limit=limits.PLAYERS)
    return erasure(idle[0][0])


def names_inherited(database: Database, player: str) -> list[str]:
    return [name for (name,) in database.read("SELECT name FROM heirs WHERE player = ?", player)]


def inheritance(database: Database, player: str, name: str, was_theirs: bool) -> list[Statement]:
    """A copy of a first name's results, for the first player who types it.

    Several devices may have played under one name, and each can say that it `was_theirs`.
    """
    heirs = [heir for (heir,) in database.read("SELECT player FROM heirs WHERE name = ?", name)]
    if (
        not progress.is_first_name(database, name)
        or player in heirs
        or len(heirs) >= (limits.HEIRS_PER_NAME if was_theirs else 1)
        or len(names_inherited(database, player)) >= limits.NAMES_PER_HEIR
    ):
        return []
    heir = ("INSERT INTO heirs VALUES (?, ?)", (name, player))
    return [heir, progress.has_results(player), *progress.copy(name, player)]


def erasure(player: str) -> list[Statement]:
    return [
        *progress.erasure(player),
        ("DELETE FROM heirs WHERE player = ?", (player,)),
        ("DELETE FROM players WHERE id = ?", (player,)),
    ]
