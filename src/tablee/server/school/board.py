"""What the teacher sees of a class, and what one pupil does."""

from typing import Any

from tablee.core.plain import to_plain
from tablee.server.games import manners
from tablee.server.school import activities
from tablee.server.school.office import Office
from tablee.server.store import progress
from tablee.server.store.classes import Classroom, Pupil
from tablee.server.table import Table


async def for_teacher(office: Office, classroom: Classroom) -> dict[str, Any]:
    pupils = office.pupils(classroom)
    rooms = {pupil.table: room for pupil in pupils if (room := await office.room_of(pupil))}
    return {
        **to_plain(classroom),
        "tables": [_overview(room.table) for room in rooms.values()],
        "pupils": [
            {
                "id": pupil.id,
                "name": pupil.name,
                "joined": pupil.holder is not None,
                "present": await office.is_present(pupil),
                "outcomes": _outcomes(office, classroom, pupil),
                "progress": to_plain(progress.read(office.database, pupil.id)),
            }
            for pupil in pupils
        ],
    }


async def for_pupil(office: Office, classroom: Classroom, pupil: Pupil) -> dict[str, Any]:
    """Nothing of any other pupil."""
    room = await office.room_of(pupil)
    return {
        "code": classroom.code,
        "class": classroom.name,
        "name": pupil.name,
        "table": room and {"code": room.table.code, "finished": room.table.is_over},
        "puzzles": to_plain(activities.puzzles_of(classroom.activity)),
        "outcomes": _outcomes(office, classroom, pupil),
        "progress": to_plain(progress.read(office.database, pupil.id)),
    }


def _outcomes(office: Office, classroom: Classroom, pupil: Pupil) -> list[str | None]:
    return [
        progress.outcome(office.database, pupil.id, puzzle)
        for puzzle in activities.puzzles_of(classroom.activity)
    ]


def _overview(table: Table) -> dict[str, Any]:
    """From a spectator's view: the teacher's screen may be in full sight."""
    match = table.dealt()
    totals = manners(table.game).totals(match.view())
    return {
        "code": table.code,
        "moves": match.move_count,
        "to_move": match.to_move,
        "winners": match.winners,
        "seats": [
            {"name": name, "pupil": seat.pupil, "bot": bool(seat.bot), "total": total}
            for name, seat, total in zip(table.names, table.seats, totals, strict=True)
        ],
    }
