"""Opens the database: looks before it touches, then migrates."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from tablee.app.errors import Unavailable
from tablee.app.store.migrations import APPLICATION_ID, MIGRATIONS
from tablee.core.text import printable

Journal = Literal["WAL", "DELETE"]  # only with the second is each commit in the file itself

FILE_NAME = "tablee.sqlite3"
BUSY_SECONDS = 2
_CHECK_SECONDS = 0.05  # a family's database is checked whole; a huge one must not slow the start


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, isolation_level=None, check_same_thread=False, timeout=BUSY_SECONDS
    )
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves a commit in the disk's cache
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA journal_size_limit = 8000000")
    return connection


def scrub(connection: sqlite3.Connection) -> None:
    """Leave nothing of what was deleted in any file. It waits for readers, and may be slow."""
    (patience,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")
    try:
        # `secure_delete` blanks a row, but not the copies that moving it between pages left.
        connection.execute("VACUUM")
        if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise sqlite3.OperationalError("another program is reading")
        connection.execute("DELETE FROM scrubs_owed")
    finally:
        connection.execute(f"PRAGMA busy_timeout = {patience}")


def prepare(folder: Path, migrations: Sequence[str] = MIGRATIONS, journal: Journal = "WAL") -> Path:
    """The database of `folder`, at the current schema; or a refusal, with the file untouched."""
    return migrate(inspect(folder, len(migrations)), migrations, journal)


def inspect(folder: Path, known: int = len(MIGRATIONS)) -> Path:
    """Where the database of `folder` is or will be, if it is fit for use."""
    path = folder / FILE_NAME
    with explained(path):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not all(_is_writable(place) for place in (folder, path) if place.exists()):
            raise _trouble("read_only", path)
        if path.exists():
            _inspect(path, known)
    return path


def migrate(path: Path, migrations: Sequence[str] = MIGRATIONS, journal: Journal = "WAL") -> Path:
    """Every missing migration, or none."""
    with explained(path):
        if not path.exists():
            path.touch(0o600)  # it holds every hand
        with closing(connect(path)) as connection:
            connection.execute(f"PRAGMA journal_mode = {journal}")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if missing := ";".join(migrations[version:]):
                connection.executescript(
                    f"BEGIN; {missing}; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {len(migrations)}; COMMIT"
                )
    return path


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _trouble("unusable", path.parent, detail=error.strerror) from error
    except sqlite3.DatabaseError as error:
        raise _trouble("unusable", path, detail=str(error)) from error


def _is_writable(path: Path) -> bool:
    # The mode counts even for an administrator: whoever made the file read-only meant it.
    return bool(path.stat().st_mode & stat.S_IWUSR) and os.access(path, os.W_OK)


def _inspect(path: Path, known: int) -> None:
    # With no journal beside it the file is whole, and can be read without making one.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{_uri(path)}?{mode}", uri=True)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (entries,) = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()
            if entries and (application != APPLICATION_ID or version < 1):
                raise _trouble("foreign", path)
            if version > known:
                raise _trouble("newer", path)
            if version and not entries:
                raise _trouble("foreign", path)
            if not _looks_sound(connection):
                raise _trouble("damaged", path)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname == "SQLITE_CANTOPEN":
            raise
        raise _trouble("damaged", path) from error


def _uri(path: Path) -> str:
    """`as_uri` would load a whole HTTP client, and take a Windows share's name for a host's."""
    return "file:///" + quote(os.fsencode(path.resolve().as_posix().removeprefix("/")), "/:")


def _looks_sound(connection: sqlite3.Connection) -> bool:
    deadline = time.monotonic() + _CHECK_SECONDS
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
    try:
        return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname == "SQLITE_INTERRUPT":
            return True
        raise


def _trouble(wording: str, path: Path, detail: str | None = "") -> Unavailable:
    return Unavailable(f"app.error.database.{wording}", path=printable(str(path)), detail=detail)
