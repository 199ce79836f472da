"""Pupils' dated results: counters that only grow, by pupil, measure, day and source.

A source is `""` for what was done here, `DEVICE/TAG` for what a tablet sent back, and a bare tag
for what a pupil did here before being merged. Each check is a source of its own: `check_source`.
What comes back is merged by `max`, so it counts once. `standings` sums up each skill as it
changes, so that the grid never reads a whole year.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from tablee.app.store import classes, progress
from tablee.app.store.classes import Pupil
from tablee.app.store.database import Database, Statement
from tablee.app.tables.table import Table
from tablee.coach.puzzles import Puzzle
from tablee.coach.skills import SKILLS, skills_of
from tablee.coach.sums import Sum

# Besides the skills, and `sum:KIND` for each kind of sum. Stored, so never renamed.
PUZZLES = "puzzles"  # solved, tried, shown
FIRST_TIME = "first_time"  # puzzles solved at the first try
CHECK = "check"  # one minute: right, answered, and the class's round, which orders a day's checks
SOLO = "solo"  # the day's best, without help and with it, as `MOST_TURNS` less the turns
UNDATED = "undated:"  # before a kind of sum: what was done before results had dates

MOST_TURNS = 1000
RECENT_SUMS = 10  # a standing is judged on the latest days that hold as many, done unaided
_DAY_HOLDS_SECONDS = 3 * 3600


class Counter(NamedTuple):
    measure: str
    day: str
    right: int = 0
    wrong: int = 0
    helped: int = 0


class Standing(NamedTuple):
    right: int = 0
    wrong: int = 0
    helped: int = 0
    recent_right: int = 0
    recent_wrong: int = 0
    last: str | None = None


def day_of(pupil: Pupil, now: float) -> str:
    """Their device's date if it has said so lately, or else this machine's."""
    if pupil.day and 0 <= now - pupil.day_told < _DAY_HOLDS_SECONDS:
        return pupil.day
    return date.fromtimestamp(now).isoformat()


def sum_done(
    database: Database,
    now: float,
    learner: str,
    addition: Sum,
    right: bool,
    helped: bool = False,
    aimed: bool = False,
    skills: Sequence[str] | None = None,
) -> list[Statement]:
    """For the first try at a sum. Like the next two, it gives nothing for who is not a pupil.

    It counts for every skill that it calls for, unless it was set for some `skills`.
    """
    pupil = classes.pupil_by_id(database, learner)
    if pupil is None:
        return []
    day, skills = day_of(pupil, now), skills_of(addition, aimed) if skills is None else skills
    marks = (0, 0, 1) if helped else (right, not right, 0)
    as_tallied = (right and not helped, not right, right and helped)
    counters = [Counter(skill, day, *marks) for skill in skills]
    counters.append(Counter(f"sum:{addition.kind}", day, *as_tallied))
    return [*(_added(learner, each) for each in counters), *summed_up(learner, skills)]


def puzzle_done(
    database: Database,
    now: float,
    learner: str,
    puzzle: Puzzle,
    right: bool = False,
    shown: bool = False,
) -> list[Statement]:
    """For every try, before it is stored."""
    pupil = classes.pupil_by_id(database, learner)
    if pupil is None or progress.outcome(database, learner, puzzle):
        return []
    query = "SELECT 1 FROM puzzles WHERE (learner, kind, level, seed) = (?, ?, ?, ?)"
    is_new = not database.read(query, learner, puzzle.kind, puzzle.level, puzzle.seed)
    day = day_of(pupil, now)
    counters = [Counter(PUZZLES, day, right, is_new, shown)]
    counters += [Counter(FIRST_TIME, day, 1)] if is_new and right else []
    return [_added(learner, each) for each in counters]


def game_done(database: Database, now: float, old: Table, new: Table) -> list[Statement]:
    if old.is_over or len(new.seats) > 1 or not (new.match and new.match.winners):
        return []
    pupil = classes.pupil_by_id(database, new.seats[0].learner)
    if pupil is None:
        return []
    spared, day = max(1, MOST_TURNS - new.move_count), day_of(pupil, now)
    best = Counter(SOLO, day, spared) if new.sets_best else Counter(SOLO, day, helped=spared)
    return [raised(pupil.id, best)]


def check_source(source: str, check: Counter) -> str:
    return f"{source}#{check.helped}"


def raised(pupil: str, counter: Counter, source: str = "") -> Statement:
    return (
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " correct = max(correct, excluded.correct), wrong = max(wrong, excluded.wrong),"
        " helped = max(helped, excluded.helped)",
        (pupil, source, *counter),
    )


def summed_up(pupil: str, measures: Iterable[str]) -> list[Statement]:
    """What must follow any change to these counters."""
    query = f"""
        INSERT OR REPLACE INTO standings
        SELECT pupil, measure, sum(r), sum(w), sum(h),
            sum(r * (later < {RECENT_SUMS})), sum(w * (later < {RECENT_SUMS})), max(day)
        FROM (
            SELECT *, sum(r + w) OVER (ORDER BY day DESC) - r - w AS later FROM (
                SELECT pupil, measure, day, sum(correct) AS r, sum(wrong) AS w, sum(helped) AS h
                FROM results WHERE pupil = ? AND measure = ? GROUP BY day
            )
        ) GROUP BY measure"""
    return [(query, (pupil, measure)) for measure in measures if measure in SKILLS]


def merger(pupil: Pupil, into: Pupil) -> list[Statement]:
    """Gives `into` all that `pupil` has done. Erase `pupil` next."""
    return [
        (
            "UPDATE OR IGNORE results SET source = CASE source WHEN '' THEN ? ELSE source END,"
            " pupil = ? WHERE pupil = ?",
            (pupil.tag, into.id, pupil.id),
        ),
        *summed_up(into.id, SKILLS),
        *progress.copy(pupil.id, into.id),
    ]


def standings(database: Database, pupil: str) -> dict[str, Standing]:
    rows = database.read("SELECT * FROM standings WHERE pupil = ?", pupil)
    return {row[1]: Standing(*row[2:]) for row in rows}


def latest_check(database: Database, pupil: str) -> Counter | None:
    query = (
        "SELECT measure, day, correct, wrong FROM results WHERE pupil = ? AND measure = ?"
        " ORDER BY day DESC, helped DESC, source DESC LIMIT 1"
    )
    return next((Counter(*row) for row in database.read(query, pupil, CHECK)), None)


def undated(database: Database, pupil: str) -> list[Counter]:
    return _by_day(database, pupil, "measure BETWEEN ? AND ?", UNDATED, UNDATED + "~")


def by_day(database: Database, pupil: str, only_returned: bool = False) -> list[Counter]:
    """Oldest first. Every source is added up, but each check stays apart."""
    return _by_day(database, pupil, "instr(source, '/')" if only_returned else "day != ''")


def by_source(database: Database, pupil: str) -> dict[tuple[str, str, str], Counter]:
    """By source, measure and day."""
    rows = database.read("SELECT * FROM results WHERE pupil = ?", pupil)
    return {row[1:4]: Counter(*row[2:]) for row in rows}


def puzzles_shown(database: Database, pupil: str) -> int:
    query = "SELECT count(*) FROM puzzles WHERE learner = ? AND shown AND NOT solved"
    returned = by_day(database, pupil, only_returned=True)
    here: int = database.read(query, pupil)[0][0]
    return here + sum(counter.helped for counter in returned if counter.measure == PUZZLES)


def has_any(database: Database, pupil: str) -> bool:
    places = ("results WHERE pupil", "puzzles WHERE learner", "solo_bests WHERE name")
    return any(database.read(f"SELECT 1 FROM {place} = ? LIMIT 1", pupil) for place in places)


def _by_day(database: Database, pupil: str, condition: str, *values: str) -> list[Counter]:
    columns = ", ".join(
        f"CASE measure WHEN '{SOLO}' THEN max({name}) ELSE sum({name}) END"
        for name in ("correct", "wrong", "helped")
    )
    query = (
        f"SELECT measure, day, {columns} FROM results WHERE pupil = ? AND {condition}"
        f" GROUP BY measure, day, CASE measure WHEN '{CHECK}' THEN source END"
        " ORDER BY day, measure, helped, source"
    )
    return [Counter(*row) for row in database.read(query, pupil, *values)]


def _added(pupil: str, counter: Counter) -> Statement:
    return (
        "INSERT INTO results VALUES (?, '', ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " correct = correct + excluded.correct, wrong = wrong + excluded.wrong,"
        " helped = helped + excluded.helped",
        (pupil, *counter),
    )
