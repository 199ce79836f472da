"""All the rows of a store at once: counting them, checking those from outside, replacing them."""

import math
import sqlite3
from collections.abc import Callable, Iterator
from typing import Any, TypedDict

from tablee.app.store.classes import check_rows
from tablee.app.store.database import Statement
from tablee.app.store.migrations import MIGRATIONS

_TYPES: dict[str, set[type]] = {"TEXT": {str}, "INTEGER": {int}, "REAL": {float, int}}


class Counts(TypedDict):
    games: int
    first_names: int  # players included
    classes: int


def counts(read: Callable[[str], list[Any]]) -> Counts:
    games, names, players, classes = (
        read(f"SELECT count(*) FROM {name}")[0][0]
        for name in ("tables", "first_names", "players", "classes")
    )
    return {"games": games, "first_names": names + players, "classes": classes}


def table_names(store: sqlite3.Connection) -> list[str]:
    """Each before those that refer to it. `scrubs_owed` is about one file, and stays with it."""
    query = (
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'scrubs_owed'"
        " AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    )
    return [name for (name,) in store.execute(query)]


def rebuilt(schema: int, tables: dict[str, Any]) -> sqlite3.Connection:
    """A store in memory, at the current schema, from the rows that `tables` gives up.

    Only values come from outside: every name and every statement is the migrations' own.
    """
    store = sqlite3.connect(":memory:")
    try:
        store.executescript(";".join(["PRAGMA foreign_keys = ON", *MIGRATIONS[:schema]]))
        names = table_names(store)
        if set(tables) != set(names):
            raise ValueError("not the tables of this schema")
        for name in names:
            store.executemany(_insertion(store, name), _checked(store, name, tables.pop(name)))
        store.executescript(";".join(MIGRATIONS[schema:]))
        # A damaged game only fails to open, but one damaged class would hide them all.
        check_rows(store.execute)
    except BaseException:
        store.close()
        raise
    return store


def replacement(store: sqlite3.Connection) -> list[Statement]:
    """What makes another store hold these rows, and no others."""
    names = table_names(store)
    statements: list[Statement] = [(f"DELETE FROM {name}", ()) for name in reversed(names)]
    for name in names:
        query = _insertion(store, name)
        statements += ((query, row) for row in store.execute(f"SELECT * FROM {name}"))
    return statements


def _insertion(store: sqlite3.Connection, name: str) -> str:
    marks = ", ".join("?" for _ in store.execute(f"PRAGMA table_info({name})"))
    return f"INSERT INTO {name} VALUES ({marks})"


def _checked(store: sqlite3.Connection, name: str, rows: object) -> Iterator[list[object]]:
    """SQLite would put any type in any column, and even a null in a key."""
    allowed = [
        _TYPES[kind] | (set() if not_null or is_key else {type(None)})
        for _, _, kind, not_null, _, is_key in store.execute(f"PRAGMA table_info({name})")
    ]
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise TypeError("not a list of rows")
    for row in rows:
        for value, types in zip(row, allowed, strict=True):
            if type(value) not in types or (type(value) is float and not math.isfinite(value)):
                raise TypeError("a value does not fit its column")
        yield row
