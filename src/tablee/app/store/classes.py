"""Classes, their pupils and their tablets, as rows. What no query needs is in one JSON column."""

import json
from collections.abc import Callable
from dataclasses import astuple, dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal

from tablee.app import limits
from tablee.app.classes.activity import (
    ACTIVITIES,
    USUAL_HOMEWORK,
    Activity,
    Grade,
    Homework,
    PuzzleLevel,
)
from tablee.app.reading import inputs_of, read_inputs
from tablee.app.shapes import Within
from tablee.app.store import progress
from tablee.app.store.database import Database, Statement
from tablee.app.tables.table import HelpKind
from tablee.core.faces import CLASS_FACES
from tablee.core.plain import fields_of, to_plain

Entry = Literal["open", "listed", "closed"]  # who may join by name: anyone, those known, nobody
Pictures = Annotated[list[Annotated[int, Within(0, limits.PICTURES - 1)]], Within(3, 3)]

TAG_LENGTH = 6
_PREFIX = "pupil:"
_CLASS_COLUMNS, _PUPIL_COLUMNS = 6, 6  # before the JSON


@dataclass(frozen=True, slots=True)
class Group:
    """What it leaves unsaid is the activity's, or the class's."""

    name: str
    grade: Grade | None = None
    level: PuzzleLevel | None = None
    help: HelpKind | None = None


@dataclass(frozen=True, slots=True)
class Guesses:
    wrong: int = 0
    latest: int = 0  # when


@dataclass(frozen=True, slots=True)
class Lock:
    pin: str  # hashed
    is_on: bool = True
    lifts_at: int | None = None  # once the number is said to be forgotten
    guesses: Guesses = Guesses()


@dataclass(frozen=True, slots=True)
class Classroom:
    code: str
    name: str
    created: float
    activity: Activity | None = None
    teacher: str | None = None  # `None` if only the machine's key opens it
    copy_of: str | None = None  # on a tablet with no server: the code, then any one pupil's tag
    grade: Grade = "CE1"
    guarded: bool = False  # a name alone opens neither a game in play nor results
    door: Entry = "open"
    calculator: bool = True
    pictures: bool = False
    groups: list[Group] = field(default_factory=list)
    homework: Homework = USUAL_HOMEWORK
    lesson: str | None = None
    round: int = 0  # rises with each activity
    pass_: str | None = None  # sets up a tablet
    lock: Lock | None = None


@dataclass(frozen=True, slots=True)
class Work:
    """A pupil's run of questions. `marks` has a letter for each."""

    topic: str
    grade: Grade
    seed: int
    marks: str
    started: int | None = None  # in milliseconds


@dataclass(frozen=True, slots=True)
class Pupil:
    id: str  # what their progress is kept under
    classroom: str
    name: str  # empty in a tablet's copy, once they have left the list
    holder: str | None  # `None` until they come again. Who shares a tablet has its hash and `+2`
    table: str | None = None
    face_number: int = 0
    group: str | None = None
    pictures: Pictures | None = None
    guesses: Guesses = Guesses()
    listed: list[str] = field(default_factory=list)  # the names that class lists gave them
    merged: list[str] = field(default_factory=list)  # the tags of those merged into them
    pass_: str | None = None  # sets up a device at home
    need: str | None = None  # in a copy, the skill that the teacher's grid called for
    device: str | None = None  # the latest one
    at_home: bool = False
    sees_results: bool = True
    day: str | None = None  # by their device's clock, as of `day_told`
    day_told: int = 0
    work: Work | None = None

    @property
    def face(self) -> str:
        return CLASS_FACES[self.face_number % len(CLASS_FACES)]

    @property
    def tag(self) -> str:
        """What stands for them in a pack, and in results. No two in a class have the same."""
        return self.id.removeprefix(_PREFIX)[:TAG_LENGTH]

    @property
    def key(self) -> str | None:
        """The hash of the token that holds their seat."""
        return self.holder and self.holder.partition("+")[0]


@dataclass(frozen=True, slots=True)
class Tablet:
    id: str
    classroom: str
    holder: str
    number: int
    pupil: str | None = None  # the only one that it shows, at home


def pupil_id(digits: str) -> str:
    return _PREFIX + digits


def find(database: Database, code: str) -> Classroom | None:
    return next(iter(_classes(database, "code = ?", code)), None)


def copy_of(database: Database, original: str) -> Classroom | None:
    return next(iter(_classes(database, "copy_of = ?", original)), None)


def every_class(database: Database, teacher: str | None = None) -> list[Classroom]:
    if teacher is None:
        return _classes(database, "copy_of IS NULL ORDER BY created DESC")
    return _classes(database, "teacher = ? ORDER BY created DESC", teacher)


def count_copies(database: Database) -> int:
    return int(database.read("SELECT count(copy_of) FROM classes")[0][0])


def pupils(database: Database, code: str) -> list[Pupil]:
    return list(map(_pupil_of, database.read("SELECT * FROM pupils WHERE class = ?", code)))


def pupil_of(database: Database, holder: str | None) -> Pupil | None:
    rows = database.read("SELECT * FROM pupils WHERE holder = ?", holder)
    return _pupil_of(rows[0]) if rows else None


def pupil_by_id(database: Database, learner: str) -> Pupil | None:
    rows = database.read("SELECT * FROM pupils WHERE id = ?", learner)
    return _pupil_of(rows[0]) if rows else None


def tablets(database: Database, code: str) -> list[Tablet]:
    query = "SELECT * FROM tablets WHERE class = ? ORDER BY number"
    return [Tablet(*row) for row in database.read(query, code)]


def tablet_of(database: Database, holder: str | None) -> Tablet | None:
    rows = database.read("SELECT * FROM tablets WHERE holder = ?", holder)
    return Tablet(*rows[0]) if rows else None


def saved(classroom: Classroom) -> Statement:
    row = _row(classroom, _CLASS_COLUMNS)
    row[3] = json.dumps(to_plain(classroom.activity))
    return (
        "INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET"
        " name = excluded.name, activity = excluded.activity, details = excluded.details",
        row,
    )


def saved_pupil(pupil: Pupil) -> Statement:
    return (
        "INSERT INTO pupils VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " name = excluded.name, holder = excluded.holder, table_code = excluded.table_code,"
        " face = excluded.face, details = excluded.details",
        _row(pupil, _PUPIL_COLUMNS),
    )


def saved_tablet(tablet: Tablet) -> Statement:
    return "INSERT OR REPLACE INTO tablets VALUES (?, ?, ?, ?, ?)", astuple(tablet)


def tablet_erasure(tablet: Tablet) -> Statement:
    return "DELETE FROM tablets WHERE id = ?", (tablet.id,)


def pupil_erasure(pupil: Pupil) -> list[Statement]:
    """Their dated results and their devices at home go with their row."""
    return [*progress.erasure(pupil.id), ("DELETE FROM pupils WHERE id = ?", (pupil.id,))]


def erasure(code: str) -> Statement:
    return "DELETE FROM classes WHERE code = ?", (code,)


def check_rows(read: Callable[[str], Any]) -> None:
    """Raises at the first that could not be read."""
    for row in read("SELECT * FROM classes"):
        _classroom_of(row)
    for row in read("SELECT * FROM pupils"):
        _pupil_of(row)


def _classes(database: Database, condition: str, *values: str) -> list[Classroom]:
    rows = database.read(f"SELECT * FROM classes WHERE {condition}", *values)
    return list(map(_classroom_of, rows))


def _row(whole: Classroom | Pupil, columns: int) -> list[Any]:
    fields = list(fields_of(whole).items())
    details = json.dumps(to_plain(dict(fields[columns:])), separators=(",", ":"))
    return [*(value for _, value in fields[:columns]), details]


@lru_cache(maxsize=256)
def _classroom_of(row: tuple[Any, ...]) -> Classroom:
    code, name, created, given, teacher, original, details = row
    activity = json.loads(given)
    activity = activity and ACTIVITIES[activity["kind"]](**activity)
    more = read_inputs(inputs_of(Classroom)[_CLASS_COLUMNS:], json.loads(details))
    return Classroom(code, name, created, activity, teacher, original, **more)


@lru_cache(maxsize=2048)  # every screen of a class asks for them every two seconds
def _pupil_of(row: tuple[Any, ...]) -> Pupil:
    more = read_inputs(inputs_of(Pupil)[_PUPIL_COLUMNS:], json.loads(row[-1]))
    return Pupil(*row[:-1], **more)
