"""Each learner's sums, puzzles and best scores. A learner is a first name, or a pupil's id."""

from dataclasses import dataclass

from tablee.coach import puzzles
from tablee.coach.progress import RECENT, Tally, is_stuck
from tablee.coach.sums import SUM_KINDS
from tablee.games import GAMES
from tablee.server.store import bests
from tablee.server.store.database import Database, Statement

_LEVEL_MEMORY = 100  # puzzles
_LISTED = 500
_KEYS = {"sums": "learner", "puzzles": "learner", "solo_bests": "name"}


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


def read(database: Database, learner: str) -> Progress:
    query = "SELECT kind, tried, correct, recent, slip FROM sums WHERE learner = ?"
    sums = {
        kind: Tally(kind, tried, right, is_stuck([mark == "1" for mark in recent]), slip)
        for kind, tried, right, recent, slip in database.read(query, learner)
    }
    query = (
        "SELECT kind, count(*), sum(solved), sum(first_time) FROM puzzles WHERE learner = ?"
        " GROUP BY kind"
    )
    solved = {row[0]: PuzzleTally(*row) for row in database.read(query, learner)}
    return Progress(
        [sums.get(kind, Tally(kind)) for kind in SUM_KINDS],
        [solved.get(kind, PuzzleTally(kind)) for kind in puzzles.KINDS],
        {game: level(database, learner, game) for game in GAMES},
        *bests.all_of(database, learner),
    )


def level(database: Database, learner: str, game: str) -> int:
    query = (
        "SELECT level, first_time FROM puzzles WHERE learner = ? AND game = ?"
        " ORDER BY id DESC LIMIT ?"
    )
    return puzzles.next_level(reversed(database.read(query, learner, game, _LEVEL_MEMORY)))


def level_tried(database: Database, learner: str, kind: str, seed: int) -> int | None:
    query = "SELECT min(level) FROM puzzles WHERE learner = ? AND kind = ? AND seed = ?"
    found: int | None = database.read(query, learner, kind, seed)[0][0]
    return found


def outcome(database: Database, learner: str, puzzle: puzzles.Puzzle) -> str | None:
    """`solved`, `shown` if the answer was asked for, or `None` while it is still open."""
    query = (
        "SELECT solved, shown FROM puzzles WHERE (learner, kind, level, seed) = (?, ?, ?, ?)"
        " AND (solved OR shown)"
    )
    rows = database.read(query, learner, puzzle.kind, puzzle.level, puzzle.seed)
    return next(("solved" if solved else "shown" for solved, _ in rows), None)


def sum_tried(learner: str, which: str, kind: str, slip: str | None) -> Statement:
    """`which` tells one sum from the next, so that a second try at it changes nothing."""
    return (
        "INSERT INTO sums VALUES (?, ?, 1, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " tried = tried + 1, correct = correct + excluded.correct,"
        f" recent = substr(recent || excluded.recent, -{RECENT}),"
        " slip = coalesce(excluded.slip, slip), latest = excluded.latest"
        " WHERE latest != excluded.latest",
        (learner, kind, slip is None, "0" if slip else "1", slip, which),
    )


def is_counted(database: Database, learner: str, which: str) -> bool:
    return bool(
        database.read("SELECT 1 FROM sums WHERE learner = ? AND latest = ?", learner, which)
    )


def puzzle_tried(
    learner: str, puzzle: puzzles.Puzzle, right: bool = False, shown: bool = False
) -> Statement:
    """A puzzle whose answer has been shown can no longer be solved."""
    return (
        "INSERT INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " solved = solved OR (excluded.solved AND NOT shown), shown = shown OR excluded.shown",
        (learner, puzzle.game, puzzle.kind, puzzle.level, puzzle.seed, right, right, shown),
    )


def first_names(database: Database) -> list[str]:
    everyone = " UNION ".join(f"SELECT {key} FROM {table}" for table, key in _KEYS.items())
    query = f"{everyone} EXCEPT SELECT id FROM pupils LIMIT ?"
    return [name for (name,) in database.read(query, _LISTED)]


def erasure(learner: str) -> list[Statement]:
    return [(f"DELETE FROM {table} WHERE {key} = ?", (learner,)) for table, key in _KEYS.items()]
