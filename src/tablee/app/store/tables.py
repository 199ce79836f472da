"""Tables as rows. A table is its set-up, as JSON, and one row for each move."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from itertools import chain, count
from typing import Any, TypeVar

from tablee.app import limits
from tablee.app.errors import Unavailable
from tablee.app.pacing import Pacer
from tablee.app.store.database import Database, Statement
from tablee.app.tables.table import Access, Help, Origin, Seat, Switches, Table
from tablee.core.errors import Refusal
from tablee.core.match import AnyMatch, Match
from tablee.core.plain import fields_of, to_json
from tablee.core.record import Record
from tablee.games import GAMES

Group = TypeVar("Group", Access, Origin, Switches, Help)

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
    shuffles: dict[int, list[object]] = {}
    try:
        table = _table_of(setup)
        if not table.version:
            return table
        async for move, new in pacer.paced(_move_rows(database, code)):
            if new:
                shuffles[len(moves)] = json.loads(new)
            moves.append(move)
        if len(moves) != move_count + 1:
            raise ValueError("moves are missing")
        return replace(table, match=await _referee(pacer, table, moves[1:], shuffles))
    except Unavailable:
        raise
    except _DAMAGE as error:
        raise Unavailable("app.error.table_damaged") from error


async def _referee(
    pacer: Pacer, table: Table, moves: Sequence[object], shuffles: dict[int, list[object]]
) -> AnyMatch:
    """`shuffles` are by move. Those of move 0 serve until a later move brings its own.

    Under schema 2 an undo left the undone ones in move 0, and a restart dealt from them. So a game
    that went on from such a restart took its first few shuffles from all the rows end to end.
    """

    async def replay(played: Sequence[object], dealt: Sequence[object]) -> AnyMatch:
        record = Record(table.game.name, table.names, table.rules, dealt, played)
        return await pacer.last(Match.replaying(table.game, record, table.origin.seed))

    first = shuffles.pop(0, [])
    later, used = list(chain.from_iterable(shuffles.values())), len(first)
    if later and used > 1:
        used = len((await replay(moves[: min(shuffles) - 1], first)).shuffles())
    true, end_to_end = first[:used] + later, first + later
    for mistaken in range(used, len(true)) if used < len(first) else ():
        with suppress(Refusal):
            return await replay(moves, end_to_end[:mistaken] + true[mistaken:])
    return await replay(moves, end_to_end)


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


def of_player(database: Database, player: str) -> list[str]:
    """This reads every table."""
    rows = database.read("SELECT code FROM tables WHERE instr(setup, ?)", f'"player": "{player}"')
    return [code for (code,) in rows]


def expired(database: Database, now: float, most: int) -> list[str]:
    rows = database.read("SELECT code FROM tables WHERE expires < ? LIMIT ?", now, most)
    return [code for (code,) in rows]


def deletion(code: str) -> Statement:
    return "DELETE FROM tables WHERE code = ?", (code,)


def deletion_for_class(code: str) -> Statement:
    classroom = "CASE WHEN json_valid(setup) THEN json_extract(setup, '$.classroom') END"
    return f"DELETE FROM tables WHERE {classroom} = ?", (code,)


def changes(
    old: Table | None, new: Table, now: float, request: str | None = None
) -> list[Statement]:
    """What takes the store from `old` to `new`."""
    moves = new.move_count
    # A game that was begun and not finished never expires, unless it is the coach's.
    keep = limits.KEEP_FINISHED if new.is_over else None if moves else limits.KEEP_UNPLAYED
    keep = limits.KEEP_UNPLAYED if new.origin.lesson or new.origin.challenge else keep
    row = (new.origin.local, new.is_over, moves, now, keep and now + keep, _setup_of(new), new.code)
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
        # An opened record has all its shuffles in move 0, those that are now undone included.
        regroup = (
            "UPDATE moves SET shuffles = iif(number, NULL, ?) WHERE code = ? AND shuffles NOTNULL"
        )
        return [
            ("DELETE FROM moves WHERE code = ? AND number > ?", (table.code, new.move_count)),
            (regroup, (to_json(new.shuffles()), table.code)),
        ]
    first = old.move_count + 1 if old else 0
    shuffles = new.shuffles(since=len(old.shuffles()) if old else 0)
    row = (
        table.code,
        first,
        new.played(first)[1] if first else None,
        to_json(shuffles) if shuffles else None,
        table.version,
        request,
    )
    statements: list[Statement] = [("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", row)]
    if new.move_count > first:  # an opened record, in one statement however long it is
        query = "INSERT INTO moves SELECT ?, ? + key, value, NULL, ?, NULL FROM json_each(?)"
        rest = to_json(new.moves[first:])
        statements.append((query, (table.code, first + 1, table.version, rest)))
    return statements


_IN_ASCII = json.JSONEncoder(check_circular=False, default=fields_of)


def _setup_of(table: Table) -> str:
    setup: dict[str, object] = {
        "code": table.code,
        "game_name": table.game.name,
        "rules": table.rules,
    }
    setup |= {"seats": table.seats, "version": table.version, "waiting": table.waiting}
    setup["counting"] = table.counting
    for group in (table.access, table.origin, table.switches, table.help):
        setup |= fields_of(group)
    return _IN_ASCII.encode(setup | {"rematch": table.rematch})


def _table_of(text: str) -> Table:
    setup = json.loads(text)
    game, seats = GAMES[setup["game_name"]], tuple(map(_seat_of, setup["seats"]))
    setup |= {name: tuple(setup.get(name, ())) for name in ("hinted", "advised")}
    return Table(
        setup["code"],
        game,
        game.read_rules(setup["rules"], len(seats)),
        seats,
        _group(Access, setup),
        _group(Origin, setup),
        _group(Switches, setup),
        _group(Help, setup),
        version=setup["version"],
        waiting=tuple(setup["waiting"]),
        rematch=setup["rematch"],
        counting=tuple(setup.get("counting", ())),
    )


def _seat_of(stored: dict[str, Any]) -> Seat:
    """Up to schema 3, a seat said only whether its player added."""
    if not stored.pop("adds", True):
        stored["help"] = "add"
    return Seat(**stored)


def _group(kind: type[Group], setup: dict[str, Any]) -> Group:
    """A key that an earlier release did not write has its default."""
    return kind(**{field.name: setup[field.name] for field in fields(kind) if field.name in setup})
