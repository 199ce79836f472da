"""Each player's latest games against the six characters."""

from tablee.app.games import at_table
from tablee.app.store import progress
from tablee.app.store.database import Database, Statement
from tablee.app.tables.table import Table
from tablee.bots.ladder import LADDER

_REMEMBERED = 30  # games of each kind


def results(database: Database, learner: str, game: str) -> list[tuple[str, bool]]:
    """Each level met and whether it was beaten, the oldest first."""
    query = "SELECT level, won FROM ladder WHERE learner = ? AND game = ? ORDER BY id"
    return [(level, bool(won)) for level, won in database.read(query, learner, game)]


def changes(database: Database, old: Table, new: Table) -> list[Statement]:
    """A whole game of one player against characters counts, at the level of the strongest."""
    if old.is_over or not new.is_over or len(new.people) != 1 or not _is_dealt_afresh(new):
        return []
    (number,), bots = new.people, [seat.bot for seat in new.seats if seat.bot]
    seat = new.seats[number - 1]
    if not (seat.player and bots and set(bots) <= set(LADDER)):
        return []
    if not progress.is_kept(database, seat.player):
        return []
    whose = (seat.player, new.game.name)
    result = (*whose, max(bots, key=LADDER.index), _did_well(new, number))
    latest = "SELECT id FROM ladder WHERE learner = ?1 AND game = ?2 ORDER BY id DESC LIMIT ?3"
    forget = f"DELETE FROM ladder WHERE learner = ?1 AND game = ?2 AND id NOT IN ({latest})"
    return [
        progress.has_results(seat.player),
        ("INSERT INTO ladder VALUES (NULL, ?, ?, ?, ?)", result),
        (forget, (*whose, _REMEMBERED)),
    ]


def _is_dealt_afresh(table: Table) -> bool:
    origin = table.origin
    return origin.lesson is None and origin.challenge is None and not origin.resumed


def _did_well(table: Table, seat: int) -> bool:
    """Won; or, since few can win at a large table, finished ahead of half of the others."""
    match = table.dealt()
    if seat in match.winners or len(table.seats) == 2:
        return seat in match.winners
    totals = at_table(table.game).totals(match.view(None))
    return 2 * sum(total < totals[seat - 1] for total in totals) >= len(table.seats) - 1
