"""Each learner's sums, puzzles and best scores. A learner is a first name or an id."""

from dataclasses import dataclass
from typing import Literal

from tablee.app import limits
from tablee.app.codes import is_player
from tablee.app.errors import TooMany, Unidentified
from tablee.app.store.database import Database, Statement
from tablee.app.tables.table import Table
from tablee.coach import puzzles
from tablee.coach.progress import RECENT, Tally, is_stuck
from tablee.coach.sums import SUM_KINDS
from tablee.games import GAMES

Outcome = Literal["solved", "shown"] | None

_LEVEL_MEMORY = 100  # puzzles
ANY_DEAL = 0
# The column that names the learner, in each table that is erased with one.
_KEYS = {
    "sums": "learner",
    "puzzles": "learner",
    "ladder": "learner",
    "journey_steps": "learner",
    "solo_bests": "name",
    "heirs": "name",
    "first_names": "name",
}


@dataclass(frozen=True, slots=True)
class PuzzleTally:
    kind: str
    tried: int = 0
    solved: int = 0
    first_time: int = 0


@dataclass(frozen=True, slots=True)
class Progress:
    sums: list[Tally]
    puzzles: list[PuzzleTally]
    levels: dict[str, int]
    best: int | None  # the fewest turns in solo Centim
    best_by_deal: list[tuple[int, int]]


def read(database: Database, learner: str, sums_only: bool = False) -> Progress:
    query = "SELECT kind, tried, correct, recent, slip, helped FROM sums WHERE learner = ?"
    sums = {
        kind: Tally(kind, tried, right, is_stuck([mark == "1" for mark in recent]), slip, helped)
        for kind, tried, right, recent, slip, helped in database.read(query, learner)
    }
    tallies = [sums.get(kind, Tally(kind)) for kind in SUM_KINDS]
    if sums_only:
        return Progress(tallies, [], {}, None, [])
    query = (
        "SELECT kind, count(*), sum(solved), sum(first_time) FROM puzzles WHERE learner = ?"
        " GROUP BY kind"
    )
    solved = {row[0]: PuzzleTally(*row) for row in database.read(query, learner)}
    bests = solo_bests(database, learner)
    return Progress(
        tallies,
        [solved.get(kind, PuzzleTally(kind)) for kind in puzzles.KINDS],
        {game: level(database, learner, game) for game in GAMES},
        bests.pop(ANY_DEAL, None),
        list(bests.items()),
    )


def level(database: Database, learner: str, game: str) -> int:
    query = (
        "SELECT level, first_time FROM puzzles WHERE learner = ? AND game = ?"
        " AND NOT keeps_level ORDER BY id DESC LIMIT ?"
    )
    return puzzles.next_level(reversed(database.read(query, learner, game, _LEVEL_MEMORY)))


def level_tried(database: Database, learner: str, kind: str, seed: int) -> int | None:
    query = "SELECT min(level) FROM puzzles WHERE learner = ? AND kind = ? AND seed = ?"
    found: int | None = database.read(query, learner, kind, seed)[0][0]
    return found


def outcome(database: Database, learner: str, puzzle: puzzles.Puzzle) -> Outcome:
    """`solved`, `shown` if the answer was asked for, or `None` while it is still open."""
    query = (
        "SELECT solved, shown FROM puzzles WHERE (learner, kind, level, seed) = (?, ?, ?, ?)"
        " AND (solved OR shown)"
    )
    rows = database.read(query, learner, puzzle.kind, puzzle.level, puzzle.seed)
    return None if not rows else "solved" if rows[0][0] else "shown"


def sum_tried(
    learner: str, which: str, kind: str, slip: str | None, helped: bool = False
) -> Statement:
    """`which` tells one sum from the next, so that a second try at it changes nothing."""
    right, mark = slip is None, "0" if slip else "1"
    return (
        "INSERT INTO sums VALUES (?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " tried = tried + 1, correct = correct + excluded.correct,"
        " helped = helped + excluded.helped,"
        f" recent = substr(recent || excluded.recent, -{RECENT}),"
        " slip = coalesce(excluded.slip, slip), latest = excluded.latest"
        " WHERE latest != excluded.latest",
        (learner, kind, right and not helped, mark, slip, which, right and helped),
    )


def is_counted(database: Database, learner: str, which: str) -> bool:
    return bool(
        database.read("SELECT 1 FROM sums WHERE learner = ? AND latest = ?", learner, which)
    )


def puzzle_tried(
    learner: str,
    puzzle: puzzles.Puzzle,
    right: bool = False,
    shown: bool = False,
    keeps_level: bool = False,
) -> Statement:
    """A puzzle whose answer has been shown can no longer be solved."""
    marks = (right, right, shown, keeps_level)
    return (
        "INSERT INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " solved = solved OR (excluded.solved AND NOT shown), shown = shown OR excluded.shown",
        (learner, puzzle.game, puzzle.kind, puzzle.level, puzzle.seed, *marks),
    )


def solo_bests(database: Database, learner: str) -> dict[int, int]:
    """The fewest turns on each numbered deal, and under 0 on any deal."""
    query = "SELECT deal, turns FROM solo_bests WHERE name = ? ORDER BY deal"
    return dict(database.read(query, learner))


def best_changes(database: Database, old: Table, new: Table) -> list[Statement]:
    if old.is_over or not (new.match and new.match.winners and new.sets_best):
        return []
    query = (
        "INSERT INTO solo_bests VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET turns = min(turns, excluded.turns)"
    )
    learner, deals = new.seats[0].learner, {ANY_DEAL, new.origin.deal or ANY_DEAL}
    try:
        admitted = admission(database, learner, new.origin.local)
    except (TooMany, Unidentified):  # the game is won all the same
        return []
    return [*admitted, *((query, (learner, deal, new.move_count)) for deal in deals)]


def admission(database: Database, learner: str, local: bool) -> list[Statement]:
    """What must go with any result of `learner`. Only visitors are held to the limit on names."""
    if is_player(learner):
        if not is_kept(database, learner):
            raise Unidentified("page_players.error.unknown")
        return [has_results(learner)]
    query = "SELECT 1 FROM pupils WHERE id = ?"
    if is_first_name(database, learner) or database.read(query, learner):
        return []
    if not local and database.read("SELECT count(*) FROM first_names")[0][0] >= limits.FIRST_NAMES:
        raise TooMany("app.error.too_many.names", limit=limits.FIRST_NAMES)
    return [("INSERT OR IGNORE INTO first_names VALUES (?)", (learner,))]


def is_kept(database: Database, player: str) -> bool:
    return bool(database.read("SELECT 1 FROM players WHERE id = ?", player))


def has_results(player: str) -> Statement:
    return "UPDATE players SET has_results = 1 WHERE id = ? AND NOT has_results", (player,)


def copy(name: str, player: str) -> list[Statement]:
    """Adds a first name's results to those that a player may already have."""
    queries = (
        "INSERT INTO sums SELECT ?2, kind, tried, correct, recent, slip, latest, helped FROM sums"
        " WHERE learner = ?1 ON CONFLICT DO UPDATE SET tried = tried + excluded.tried,"
        " correct = correct + excluded.correct, helped = helped + excluded.helped",
        "INSERT OR IGNORE INTO puzzles SELECT NULL, ?2, game, kind, level, seed, first_time,"
        " solved, shown, keeps_level FROM puzzles WHERE learner = ?1 ORDER BY id",
        "INSERT OR IGNORE INTO journey_steps SELECT ?2, game, step FROM journey_steps"
        " WHERE learner = ?1",
        "INSERT INTO solo_bests SELECT ?2, deal, turns FROM solo_bests WHERE name = ?1"
        " ON CONFLICT DO UPDATE SET turns = min(turns, excluded.turns)",
    )
    return [(query, (name, player)) for query in queries]


def count_puzzles(database: Database, learner: str) -> int:
    return int(database.read("SELECT count(*) FROM puzzles WHERE learner = ?", learner)[0][0])


def is_first_name(database: Database, name: str) -> bool:
    return bool(database.read("SELECT 1 FROM first_names WHERE name = ?", name))


def first_names(database: Database) -> list[str]:
    return [name for (name,) in database.read("SELECT name FROM first_names ORDER BY name")]


def erasure(learner: str) -> list[Statement]:
    return [(f"DELETE FROM {table} WHERE {key} = ?", (learner,)) for table, key in _KEYS.items()]
