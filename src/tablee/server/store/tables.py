"""Tables as rows. A table is its set-up, as JSON, and one row for each move."""

import json
import time
from dataclasses import dataclass, fields, replace
from typing import Any

from tablee.core.errors import Refusal
from tablee.core.match import AnyMatch, Match
from tablee.core.plain import to_plain
from tablee.core.record import Record
from tablee.server import limits
from tablee.server.errors import StoreTrouble
from tablee.server.store.database import Database, Statement
from tablee.server.table import Seat, Table

_SETUP = tuple(field.name for field in fields(Table) if field.name != "match")
_LISTED = 50


@dataclass(frozen=True, slots=True)
class StoredTable:
    """Rows that have been read, and not yet refereed."""

    setup: str
    moves: list[tuple[str | None, str | None]]

    def referee(self) -> Table:
        try:
            table = _table_of(self.setup)
            if not self.moves:
                return table
            shuffles = [order for _, new in self.moves if new for order in json.loads(new)]
            moves = [move for move, _ in self.moves[1:]]
            record = Record(table.game_name, table.names, table.rules, shuffles, moves)
            return replace(table, match=Match.replay(table.game, record, table.seed))
        except (Refusal, ValueError, TypeError, KeyError) as error:
            raise StoreTrouble("server.error.table_damaged") from error


def read_table(database: Database, code: str) -> StoredTable | None:
    rows = database.read("SELECT setup FROM tables WHERE code = ?", code)
    if not rows:
        return None
    moves = database.read("SELECT move, shuffles FROM moves WHERE code = ? ORDER BY number", code)
    return StoredTable(rows[0][0], moves)


def exists(database: Database, code: str) -> bool:
    return bool(database.read("SELECT 1 FROM tables WHERE code = ?", code))


def count_tables(database: Database) -> int:
    return int(database.read("SELECT count(*) FROM tables")[0][0])


def answered(database: Database, code: str, request: str) -> tuple[int, int] | None:
    """The move's number and the version that `request` led to, if it was played."""
    query = "SELECT number, version FROM moves WHERE code = ? AND request = ?"
    return next(iter(database.read(query, code, request)), None)


def unfinished_local(database: Database) -> list[tuple[Table, int, float]]:
    """The latest first, without their matches, each with its count of moves and its time."""
    rows = database.read(
        "SELECT setup, moves, updated FROM tables WHERE local AND NOT finished"
        " ORDER BY updated DESC LIMIT ?",
        _LISTED,
    )
    return [(_table_of(setup), moves, updated) for setup, moves, updated in rows]


def expired(database: Database, now: float, most: int) -> list[str]:
    rows = database.read("SELECT code FROM tables WHERE expires < ? LIMIT ?", now, most)
    return [code for (code,) in rows]


def deletion(code: str) -> list[Statement]:
    return [("DELETE FROM tables WHERE code = ?", (code,))]


def changes(old: Table | None, new: Table, request: str | None = None) -> list[Statement]:
    """What takes the store from `old` to `new`."""
    now = time.time()
    moves = new.match.move_count if new.match else 0
    # A game that was begun and not finished never expires.
    keep = limits.KEEP_FINISHED if new.is_over else None if moves else limits.KEEP_UNPLAYED
    setup = json.dumps({name: to_plain(getattr(new, name)) for name in _SETUP})
    row = (new.local, new.is_over, moves, now, keep and now + keep, setup, new.code)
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
    return [
        (
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)",
            (
                table.code,
                number,
                new.played(number)[1] if number else None,
                json.dumps(shuffles, separators=(",", ":"))
                if shuffles and number == first
                else None,
                table.version,
                request,
            ),
        )
        for number in range(first, new.move_count + 1)
    ]


def _table_of(setup: str) -> Table:
    values: dict[str, Any] = json.loads(setup)
    values["seats"] = tuple(Seat(**seat) for seat in values["seats"])
    values["waiting"] = tuple(values["waiting"])
    return Table(**values)
