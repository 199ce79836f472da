"""The teachers of a hosted server. `tablee teacher` writes them, and the server only reads."""

import secrets
import sqlite3
from dataclasses import dataclass

from tablee.app.codes import holder_of, new_token
from tablee.app.errors import Conflict, NotFound
from tablee.app.store.database import Database
from tablee.core.errors import InvalidSetup
from tablee.core.text import plain_notation, printable, quote

_LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class Teacher:
    id: str  # never given again, so a namesake does not inherit her classes
    name: str
    classes: int


def teacher_of(database: Database, key: str | None) -> str | None:
    rows = database.read("SELECT id FROM teachers WHERE holder = ?", holder_of(key)) if key else []
    return rows[0][0] if rows else None


def every_teacher(store: sqlite3.Connection) -> list[Teacher]:
    query = "SELECT id, name, (SELECT count(*) FROM classes WHERE teacher = id) FROM teachers"
    found = (Teacher(*row) for row in store.execute(query))
    return sorted(found, key=lambda teacher: plain_notation(teacher.name))


def add(store: sqlite3.Connection, typed: str) -> str:
    """Her key, which is not kept."""
    name, key = printable(typed[: 8 * _LONGEST_NAME]), _new_key()
    if not 0 < len(name) <= _LONGEST_NAME:
        raise InvalidSetup("cli_teacher.error.bad_name", limit=_LONGEST_NAME)
    if namesake := _named(store, name):
        raise Conflict("cli_teacher.error.teacher_exists", name=namesake.name)
    row = (secrets.token_hex(8), name, holder_of(key))
    store.execute("INSERT INTO teachers VALUES (?, ?, ?)", row)
    return key


def renew(store: sqlite3.Connection, name: str) -> str:
    key = _new_key()
    query = "UPDATE teachers SET holder = ? WHERE id = ?"
    store.execute(query, (holder_of(key), _find(store, name).id))
    return key


def remove(store: sqlite3.Connection, name: str) -> Teacher:
    """Her classes stay, for the machine's key."""
    teacher = _find(store, name)
    store.execute("UPDATE classes SET teacher = NULL WHERE teacher = ?", (teacher.id,))
    store.execute("DELETE FROM teachers WHERE id = ?", (teacher.id,))
    return teacher


def _new_key() -> str:
    while not (key := new_token()).isalnum():  # so that a double click selects all of it
        pass
    return key


def _named(store: sqlite3.Connection, name: str) -> Teacher | None:
    wanted = plain_notation(printable(name[: 8 * _LONGEST_NAME]))
    return next((t for t in every_teacher(store) if plain_notation(t.name) == wanted), None)


def _find(store: sqlite3.Connection, name: str) -> Teacher:
    if teacher := _named(store, name):
        return teacher
    raise NotFound("cli_teacher.error.no_such_teacher", name=quote(name))
