"""A whole store as one file: its rows, as gzipped JSON. See docs/backup.md."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from sqlite3 import Connection
from sqlite3 import Error as SqliteError
from typing import Any

from tablee.app import limits
from tablee.app.errors import TooLarge
from tablee.app.store import contents
from tablee.app.store.database import Statement
from tablee.app.store.migrations import MIGRATIONS
from tablee.core.errors import Refusal
from tablee.core.record_file import check_depth, decode_record

FORMAT = 1
GZIP = b"\x1f\x8b"
_KIND = "tablee-backup"
_ZIP = b"PK\x03\x04"
_ROWS_AT_ONCE = 200
_LAST_DATE = 2.5e11  # before the year 10,000
_DAMAGE = (ValueError, TypeError, LookupError, OverflowError, RecursionError, Refusal, SqliteError)


@dataclass(frozen=True, slots=True)
class Backup:
    saved: float
    browser: dict[str, object]
    holds: contents.Counts
    replacement: list[Statement]


def packing(store: Connection, saved: float, browser: dict[str, object]) -> Iterator[bytes]:
    """The file, a little at a time. One that could not be restored is refused."""
    packer, unpacked, packed = zlib.compressobj(wbits=31), 0, 0  # 31 asks for gzip
    for text in _texts(store, saved, browser):
        data = text.encode()
        piece = packer.compress(data)
        unpacked, packed = unpacked + len(data), packed + len(piece)
        check_size(unpacked, packed)
        yield piece
    piece = packer.flush()
    check_size(unpacked, packed + len(piece))
    yield piece


def check_size(unpacked: int, packed: int = 0) -> None:
    if unpacked > limits.BACKUP_UNPACKED_BYTES or packed > limits.BACKUP_BYTES:
        raise TooLarge("app.error.backup_too_large")


def is_browser_part(value: object) -> bool:
    """Its meaning is the page's business, but it must be fit to send back."""
    with suppress(*_DAMAGE):
        check_depth(value)
        json.dumps(value, allow_nan=False)
        return isinstance(value, dict)
    return False


def unpack(file: bytes, is_preview: bool = False) -> Backup:
    """A preview checks as much, and leaves out the `replacement`."""
    found = _document(file)
    for key, known in (("format", FORMAT), ("schema", len(MIGRATIONS))):
        if type(found.get(key)) is not int or found[key] < 1:
            raise Refusal("app.error.backup_damaged")
        if found[key] > known:
            raise Refusal("app.error.backup_newer")
    try:
        if not (0 <= found["saved"] < _LAST_DATE and is_browser_part(found["browser"])):
            raise ValueError("a wrong date, or a wrong part for the browser")
        with closing(contents.rebuilt(found["schema"], found.pop("tables"))) as store:
            holds = contents.counts(lambda query: store.execute(query).fetchall())
            replacement = [] if is_preview else contents.replacement(store)
    except _DAMAGE as error:
        raise Refusal("app.error.backup_damaged") from error
    return Backup(float(found["saved"]), found["browser"], holds, replacement)


def _texts(store: Connection, saved: float, browser: dict[str, object]) -> Iterator[str]:
    head = {"format": FORMAT, "kind": _KIND, "saved": saved, "schema": len(MIGRATIONS)}
    yield json.dumps(head | {"browser": browser})[:-1] + ', "tables": {'
    for place, name in enumerate(contents.table_names(store)):
        yield f'{"," if place else ""}\n"{name}": ['
        cursor, comma = store.execute(f"SELECT * FROM {name}"), ""
        while rows := cursor.fetchmany(_ROWS_AT_ONCE):
            yield comma + json.dumps(rows, separators=(",", ":"))[1:-1]
            comma = ","
        yield "]"
    yield "}}\n"


def _document(file: bytes) -> dict[str, Any]:
    if not file.startswith(GZIP):
        raise _mistaken(file)
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(file)) as packed:
            data = packed.read(limits.BACKUP_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Refusal("app.error.backup_damaged") from error
    check_size(len(data), len(file))
    try:
        found = json.loads(data)
    except (ValueError, RecursionError) as error:
        key = "app.error.backup_damaged" if _names_kind(data) else "app.error.not_a_backup.other"
        raise Refusal(key) from error
    if not isinstance(found, dict) or found.get("kind") != _KIND:
        raise Refusal("app.error.not_a_backup.other")
    return found


def _mistaken(file: bytes) -> Refusal:
    """What a file that is not gzipped most likely is."""
    if GZIP.startswith(file):  # as a download that failed leaves it
        return Refusal("app.error.backup_damaged")
    # Once unpacked it has no checksum, and so is not taken.
    if _names_kind(file) or (file.startswith(_ZIP) and b".tablee" in file):
        return Refusal("app.error.not_a_backup.repacked")
    try:
        decode_record(file)
    except Refusal:
        return Refusal("app.error.not_a_backup.other")
    return Refusal("app.error.not_a_backup.record")


def _names_kind(data: bytes) -> bool:
    return _KIND in data[:1000].decode(json.detect_encoding(data), "replace")
