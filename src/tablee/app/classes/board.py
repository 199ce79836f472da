"""What the teacher sees of a class, what one pupil does, and what a tablet shows."""

from itertools import zip_longest
from typing import TypedDict

from tablee.app.classes import arriving, locks, practice
from tablee.app.classes.activity import Activity, Grade, Homework
from tablee.app.classes.dealing import group_of
from tablee.app.classes.registry import Classes
from tablee.app.games import at_table
from tablee.app.store import progress, results
from tablee.app.store.classes import Classroom, Entry, Group, Pupil, Tablet, tablets
from tablee.app.store.progress import Outcome, Progress
from tablee.app.tables.table import HelpKind, Table
from tablee.coach.puzzles import Puzzle
from tablee.core.faces import CLASS_FACES

_FACES_OFFERED = 12


class Portrait(TypedDict):
    id: str
    name: str
    face: str


class PupilRow(Portrait):
    outcomes: list[Outcome]  # of the activity's puzzles
    marks: list[practice.Mark | None]  # of its questions
    progress: Progress
    joined: bool
    present: bool
    asking: bool
    listed: bool
    group: str | None
    pictures: list[int] | None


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


class TabletRow(TypedDict):
    id: str
    number: int
    pupil: str | None
    present: bool


class ClassSummary(TypedDict):
    code: str
    name: str
    created: float
    activity: Activity | None
    grade: Grade
    locked: bool


class Board(ClassSummary):
    guarded: bool
    door: Entry
    calculator: bool
    pictures: bool
    has_pin: bool
    homework: Homework
    lesson: str | None
    round: int
    groups: list[Group]
    tablets: list[TabletRow]
    strays: int
    free_faces: list[str]
    tables: list[TableOverview]
    pupils: list[PupilRow]


class OwnTable(TypedDict):
    code: str
    finished: bool


_InClass = TypedDict("_InClass", {"class": str, "code": str, "round": int})


class Desk(Portrait, _InClass):
    activity: str | None  # its kind
    company: list[Portrait]
    help: HelpKind | None
    calculator: bool
    table: OwnTable | None
    puzzles: tuple[Puzzle, ...]
    outcomes: list[Outcome]
    practice: practice.Practice | None
    progress: Progress | None


class WallFace(Portrait):
    pictures: bool
    done: bool
    busy: bool


class Wall(_InClass):
    home: bool
    copy: bool
    lesson: str | None
    activity: Activity | None
    pupils: list[WallFace]


def summary(classroom: Classroom, now: float) -> ClassSummary:
    return {
        "code": classroom.code,
        "name": classroom.name,
        "created": classroom.created,
        "activity": classroom.activity,
        "grade": classroom.grade,
        "locked": locks.is_locked(classroom, now),
    }


def strays(classes: Classes, classroom: Classroom) -> list[Pupil]:
    """They came by the door, are on no list, and have done nothing."""
    unlisted = (pupil for pupil in classes.pupils(classroom) if not pupil.listed)
    return [pupil for pupil in unlisted if not results.has_any(classes.database, pupil.id)]


async def for_teacher(classes: Classes, classroom: Classroom, sums_only: bool) -> Board:
    pupils = classes.pupils(classroom)
    in_play = {pupil.table: live for pupil in pupils if (live := await classes.table_of(pupil))}
    worn = {pupil.face for pupil in pupils}
    in_use = {pupil.device for pupil in pupils if await classes.is_present(pupil)}
    return {
        **summary(classroom, classes.clock.now()),
        "guarded": classroom.guarded,
        "door": classroom.door,
        "calculator": classroom.calculator,
        "pictures": classroom.pictures,
        "has_pin": classroom.lock is not None and classroom.lock.lifts_at is None,
        "homework": classroom.homework,
        "lesson": classroom.lesson,
        "round": classroom.round,
        "groups": classroom.groups,
        "tablets": [
            {
                "id": tablet.id,
                "number": tablet.number,
                "pupil": tablet.pupil,
                "present": tablet.id in in_use or classes.was_seen(tablet.id),
            }
            for tablet in tablets(classes.database, classroom.code)
        ],
        "strays": len(strays(classes, classroom)),
        "free_faces": [face for face in CLASS_FACES if face not in worn][:_FACES_OFFERED],
        "tables": [_overview(live.table) for live in in_play.values()],
        "pupils": [await _row(classes, classroom, pupil, sums_only) for pupil in pupils],
    }


async def for_pupil(classes: Classes, classroom: Classroom, pupil: Pupil) -> Desk:
    """Nothing of any other pupil, but the names of those who share the tablet."""
    activity = practice.activity_for(classroom, pupil)
    live = None if pupil.at_home else await classes.table_of(pupil)
    return {
        **_portrait(pupil),
        **_in_class(classroom),
        "activity": activity.kind if activity else None,
        "company": [_portrait(other) for other in classes.party(pupil) if other.id != pupil.id],
        "help": group_of(classroom, pupil).help,
        "calculator": classroom.calculator,
        "table": {"code": live.table.code, "finished": live.table.is_over} if live else None,
        "puzzles": practice.puzzles_for(classroom, pupil),
        "outcomes": _outcomes(classes, classroom, pupil),
        "practice": practice.shown(pupil, classes.clock.now()),
        "progress": progress.read(classes.database, pupil.id) if pupil.sees_results else None,
    }


async def for_tablet(classes: Classes, tablet: Tablet) -> Wall:
    """Who has had their turn, and nothing of how it went."""
    classroom, at_home = classes.class_of(tablet), tablet.pupil is not None
    pupils = [pupil for pupil in classes.pupils(classroom) if tablet.pupil in (None, pupil.id)]
    return {
        **_in_class(classroom),
        "home": at_home,
        "lesson": None if at_home else classroom.lesson,
        "copy": classroom.copy_of is not None,
        "activity": classroom.homework if at_home else classroom.activity,
        "pupils": [
            {
                **_portrait(pupil),
                "pictures": pupil.pictures is not None and not at_home,
                "done": pupil.at_home == at_home and await _is_done(classes, classroom, pupil),
                "busy": pupil.device != tablet.id and await classes.is_present(pupil),
            }
            for pupil in pupils
        ],
    }


async def _row(classes: Classes, classroom: Classroom, pupil: Pupil, sums_only: bool) -> PupilRow:
    return {
        **_portrait(pupil),
        "outcomes": [] if pupil.at_home else _outcomes(classes, classroom, pupil),
        "marks": [] if pupil.at_home else practice.marks_of(pupil),
        "progress": progress.read(classes.database, pupil.id, sums_only),
        "joined": pupil.holder is not None,
        "present": not pupil.at_home and await classes.is_present(pupil),
        "asking": arriving.is_asking(classes, pupil),
        "listed": bool(pupil.listed),
        "group": pupil.group,
        "pictures": pupil.pictures,
    }


async def _is_done(classes: Classes, classroom: Classroom, pupil: Pupil) -> bool:
    if pupil.work:
        return practice.is_finished(pupil.work, classes.clock.now())
    if outcomes := _outcomes(classes, classroom, pupil):
        return all(outcomes)
    live = await classes.table_of(pupil)
    return live is not None and live.table.is_over


def _portrait(pupil: Pupil) -> Portrait:
    return {"id": pupil.id, "name": pupil.name, "face": pupil.face}


def _in_class(classroom: Classroom) -> _InClass:
    return {"code": classroom.code, "class": classroom.name, "round": classroom.round}


def _outcomes(classes: Classes, classroom: Classroom, pupil: Pupil) -> list[Outcome]:
    puzzles = practice.puzzles_for(classroom, pupil)
    return [progress.outcome(classes.database, pupil.id, puzzle) for puzzle in puzzles]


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
