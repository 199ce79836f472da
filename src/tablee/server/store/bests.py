"""The fewest turns that each first name has needed alone, overall and on each numbered deal."""

from tablee.server.store.database import Database, Statement
from tablee.server.table import Table

_ANY_DEAL = 0


def name_key(name: str) -> str:
    return name.casefold()


def learner(table: Table, seat: int) -> str:
    """What a seat's results are kept under."""
    player = table.seats[seat - 1]
    return player.pupil or name_key(player.name or "")


def is_solo(table: Table) -> bool:
    return len(table.seats) == len(table.people) == 1


def counts(table: Table) -> bool:
    """Only the game as published, with no help, can set a best score."""
    return is_solo(table) and not table.rules and not table.assisted


def changes(old: Table, new: Table) -> list[Statement]:
    if old.is_over or not (new.match and new.match.winners and counts(new)):
        return []
    return [
        (
            "INSERT INTO solo_bests VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET turns = min(turns, excluded.turns)",
            (learner(new, 1), deal, new.match.move_count),
        )
        for deal in {_ANY_DEAL, new.deal or _ANY_DEAL}
    ]


def best_scores(database: Database, table: Table) -> dict[str, int | bool | None]:
    query = "SELECT deal, turns FROM solo_bests WHERE name = ? AND deal IN (0, ?)"
    found = dict(database.read(query, learner(table, 1), table.deal))
    return {
        "any_deal": found.get(_ANY_DEAL),
        "this_deal": found.get(table.deal),
        "counts": counts(table),
    }


def all_of(database: Database, learner: str) -> tuple[int | None, list[tuple[int, int]]]:
    """The best over all deals, and each numbered deal with its own."""
    query = "SELECT deal, turns FROM solo_bests WHERE name = ? ORDER BY deal"
    found = dict(database.read(query, learner))
    return found.pop(_ANY_DEAL, None), list(found.items())
