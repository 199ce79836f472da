"""What the teacher sees of a class, and what one pupil does."""

from itertools import zip_longest
from typing import TypedDict

from tablee.app.classes.activity import Activity, puzzles_of
from tablee.app.classes.registry import Classes
from tablee.app.games import at_table
from tablee.app.store import progress
from tablee.app.store.classes import Classroom, Pupil
from tablee.app.tables.table import Table
from tablee.coach.puzzles import Puzzle


class Results(TypedDict):
    name: str
    outcomes: list[progress.Outcome]  # of the activity's puzzles
    progress: progress.Progress


class PupilRow(Results):
    id: str
    joined: bool
    present: bool


class SeatOverview(TypedDict):
    name: str
    pupil: str | None
    bot: bool
    total: int | None


class TableOverview(TypedDict):
    code: str
    moves: int
    to_move: int | None
    winners: tuple[int, ...]
    seats: list[SeatOverview]


class Board(TypedDict):
    code: str
    name: str
    created: float
    activity: Activity | None
    tables: list[TableOverview]
    pupils: list[PupilRow]


class OwnTable(TypedDict):
    code: str
    finished: bool


_InClass = TypedDict("_InClass", {"class": str})


class Desk(Results, _InClass):
    code: str
    table: OwnTable | None
    puzzles: tuple[Puzzle, ...]


async def for_teacher(classes: Classes, classroom: Classroom) -> Board:
    pupils = classes.pupils(classroom)
    in_play = {pupil.table: live for pupil in pupils if (live := await classes.table_of(pupil))}
    return {
        "code": classroom.code,
        "name": classroom.name,
        "created": classroom.created,
        "activity": classroom.activity,
        "tables": [_overview(live.table) for live in in_play.values()],
        "pupils": [
            {
                **_results(classes, classroom, pupil),
                "id": pupil.id,
                "joined": pupil.holder is not None,
                "present": await classes.is_present(pupil),
            }
            for pupil in pupils
        ],
    }


async def for_pupil(classes: Classes, classroom: Classroom, pupil: Pupil) -> Desk:
    """Nothing of any other pupil."""
    live = await classes.table_of(pupil)
    return {
        **_results(classes, classroom, pupil),
        "code": classroom.code,
        "class": classroom.name,
        "table": {"code": live.table.code, "finished": live.table.is_over} if live else None,
        "puzzles": puzzles_of(classroom.activity),
    }


def _results(classes: Classes, classroom: Classroom, pupil: Pupil) -> Results:
    database, puzzles = classes.database, puzzles_of(classroom.activity)
    return {
        "name": pupil.name,
        "outcomes": [progress.outcome(database, pupil.id, puzzle) for puzzle in puzzles],
        "progress": progress.read(database, pupil.id),
    }


def _overview(table: Table) -> TableOverview:
    """From a spectator's view: the teacher's screen may be in full sight."""
    match = table.dealt()
    totals = at_table(table.game).totals(match.view())
    return {
        "code": table.code,
        "moves": match.move_count,
        "to_move": match.to_move,
        "winners": match.winners,
        "seats": [
            {"name": name, "pupil": seat.pupil, "bot": bool(seat.bot), "total": total}
            for name, seat, total in zip_longest(table.names, table.seats, totals)
        ],
    }
