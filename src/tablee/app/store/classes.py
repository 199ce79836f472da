"""Classes and their pupils, as rows."""

import json
from dataclasses import astuple, dataclass

from tablee.app.classes.activity import ACTIVITIES, Activity
from tablee.app.store import progress
from tablee.app.store.database import Database, Statement
from tablee.core.plain import to_plain


@dataclass(frozen=True, slots=True)
class Classroom:
    code: str
    name: str
    created: float
    activity: Activity | None = None


@dataclass(frozen=True, slots=True)
class Pupil:
    id: str  # what their progress is kept under
    classroom: str
    name: str
    holder: str | None  # `None` until they join again, from any device
    table: str | None = None


def find(database: Database, code: str) -> Classroom | None:
    return next(
        map(classroom_of, database.read("SELECT * FROM classes WHERE code = ?", code)), None
    )


def every_class(database: Database) -> list[Classroom]:
    return [
        classroom_of(row) for row in database.read("SELECT * FROM classes ORDER BY created DESC")
    ]


def pupils(database: Database, code: str) -> list[Pupil]:
    return [Pupil(*row) for row in database.read("SELECT * FROM pupils WHERE class = ?", code)]


def pupil_of(database: Database, holder: str | None) -> Pupil | None:
    rows = database.read("SELECT * FROM pupils WHERE holder = ?", holder)
    return Pupil(*rows[0]) if rows else None


def saved(classroom: Classroom) -> Statement:
    return (
        "INSERT INTO classes VALUES (?, ?, ?, ?)"
        " ON CONFLICT (code) DO UPDATE SET activity = excluded.activity",
        (
            classroom.code,
            classroom.name,
            classroom.created,
            json.dumps(to_plain(classroom.activity)),
        ),
    )


def saved_pupil(pupil: Pupil) -> Statement:
    return "INSERT OR REPLACE INTO pupils VALUES (?, ?, ?, ?, ?)", astuple(pupil)


def pupil_erasure(pupil: Pupil) -> list[Statement]:
    return [*progress.erasure(pupil.id), ("DELETE FROM pupils WHERE id = ?", (pupil.id,))]


def erasure(code: str) -> Statement:
    return "DELETE FROM classes WHERE code = ?", (code,)


def classroom_of(row: tuple[str, str, float, str]) -> Classroom:
    activity = json.loads(row[3])
    return Classroom(*row[:3], activity and ACTIVITIES[activity["kind"]](**activity))
