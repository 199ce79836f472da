"""Tables as rows. A table is its set-up, as JSON, and one row for each move."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from itertools import count
from typing import Any

from pydantic_core import to_json

from tablee.core.errors import Refusal
from tablee.core.match import AnyMatch
from tablee.core.plain import to_plain
from tablee.core.record import Record
from tablee.games import GAMES
from tablee.server import limits
from tablee.server.errors import StoreTrouble
from tablee.server.pacing import Pacer
from tablee.server.replaying import replay
from tablee.server.store.database import Database, Statement
from tablee.server.table import Seat, Table

_SETUP = tuple(field.name for field in fields(Table) if field.name != "match")
_LISTED = 50
_PAGE = 1000  # moves read at once
_DAMAGE = (Refusal, ValueError, TypeError, KeyError, AttributeError)


async def load(database: Database, pacer: Pacer, code: str) -> Table | None:
    """The table, refereed from its first move. Nothing may write to it meanwhile."""
    found = database.read("SELECT setup, moves FROM tables WHERE code = ?", code)
    if not found:
        return None
    setup, move_count = found[0]
    moves: list[str | None] = []
    shuffles: list[object] = []
    try:
        table = _table_of(setup)
        if not table.version:
            return table
        async for move, new in pacer.paced(_move_rows(database, code)):
            moves.append(move)
            shuffles += json.loads(new) if new else ()
        if len(moves) != move_count + 1:
            raise ValueError("moves are missing")
        record = Record(table.game_name, table.names, table.rules, shuffles, moves[1:])
        return replace(table, match=await replay(pacer, record, table.seed))
    except StoreTrouble:
        raise
    except _DAMAGE as error:
        raise StoreTrouble("server.error.table_damaged") from error


def _move_rows(database: Database, code: str) -> Iterator[tuple[str | None, str | None]]:
    query = (
        "SELECT move, shuffles FROM moves WHERE code = ? AND number >= ? ORDER BY number LIMIT ?"
    )
    for first in count(0, _PAGE):
        yield from (rows := database.read(query, code, first, _PAGE))
        if len(rows) < _PAGE:
            return


def exists(database: Database, code: str) -> bool:
    return bool(database.read("SELECT 1 FROM tables WHERE code = ?", code))


def count_tables(database: Database) -> int:
    return int(database.read("SELECT count(*) FROM tables")[0][0])


def answered(database: Database, code: str, request: str, since: int) -> tuple[int, int] | None:
    """The move's number and the version that `request` led to, if it was played after `since`."""
    query = (
        "SELECT number, version FROM moves WHERE code = ? AND number > ? AND request = ?"
        " ORDER BY number DESC LIMIT 1"
    )
    return next(iter(database.read(query, code, since, request)), None)


def unfinished_local(database: Database) -> list[tuple[Table, int, float]]:
    """The latest first, without their matches, each with its count of moves and its time."""
    rows = database.read(
        "SELECT setup, moves, updated FROM tables WHERE local AND NOT finished"
        " ORDER BY updated DESC LIMIT ?",
        _LISTED,
    )
    found = []
    for setup, moves, updated in rows:
        with suppress(*_DAMAGE):  # one damaged game must not hide the others
            found.append((_table_of(setup), moves, updated))
    return found


def expired(database: Database, now: float, most: int) -> list[str]:
    rows = database.read("SELECT code FROM tables WHERE expires < ? LIMIT ?", now, most)
    return [code for (code,) in rows]


def deletion(code: str) -> list[Statement]:
    return [("DELETE FROM tables WHERE code = ?", (code,))]


def changes(old: Table | None, new: Table, request: str | None = None) -> list[Statement]:
    """What takes the store from `old` to `new`."""
    now = time.time()
    moves = new.match.move_count if new.match else 0
    # A game that was begun and not finished never expires, unless it is a lesson.
    keep = limits.KEEP_FINISHED if new.is_over else None if moves else limits.KEEP_UNPLAYED
    keep = limits.KEEP_UNPLAYED if new.lesson else keep
    row = (new.local, new.is_over, moves, now, keep and now + keep, _setup_of(new), new.code)
    columns = "local, finished, moves, updated, expires, setup"
    statements: list[Statement] = [
        (f"UPDATE tables SET ({columns}) = (?, ?, ?, ?, ?, ?) WHERE code = ?", row)
        if old
        else (f"INSERT INTO tables ({columns}, code) VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    ]
    before = old.match if old else None
    if new.match is not None and new.match is not before:
        statements += _move_changes(new, before, new.match, request)
    return statements


def _move_changes(
    table: Table, old: AnyMatch | None, new: AnyMatch, request: str | None
) -> list[Statement]:
    if old is not None and new.move_count < old.move_count:
        return [("DELETE FROM moves WHERE code = ? AND number > ?", (table.code, new.move_count))]
    first = old.move_count + 1 if old else 0
    shuffles = new.shuffles(since=len(old.shuffles()) if old else 0)
    row = (
        table.code,
        first,
        new.played(first)[1] if first else None,
        to_json(shuffles).decode() if shuffles else None,
        table.version,
        request,
    )
    statements: list[Statement] = [("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", row)]
    if new.move_count > first:  # an opened record, in one statement however long it is
        query = "INSERT INTO moves SELECT ?, ? + key, value, NULL, ?, NULL FROM json_each(?)"
        rest = to_json(new.moves[first:]).decode()
        statements.append((query, (table.code, first + 1, table.version, rest)))
    return statements


def _setup_of(table: Table) -> str:
    return json.dumps({name: getattr(table, name) for name in _SETUP}, default=to_plain)


def _table_of(setup: str) -> Table:
    values: dict[str, Any] = json.loads(setup)
    values["seats"] = tuple(Seat(**seat) for seat in values["seats"])
    values["waiting"] = tuple(values["waiting"])
    if values["game_name"] not in GAMES:
        raise ValueError("unknown game")
    values["hinted"] = tuple(values.get("hinted", ()))
    return Table(**values)
