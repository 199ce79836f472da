"""Reads and writes. A commit returns once it is on disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tablee.app.edition import Edition
from tablee.app.errors import Unavailable
from tablee.app.store.opening import BUSY_SECONDS, connect, scrub

Statement = tuple[str, Sequence[Any]]

_QUIET_SECONDS = 60  # between two logs of the same trouble
_RETRY_SECONDS = 0.02

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Transaction:
    """All of `statements` or none. `effects` happen if and only if they reach the disk."""

    statements: Sequence[Statement] = ()
    effects: Sequence[Callable[[], object]] = ()
    is_bulky: bool = False  # it touches thousands of rows
    erases: bool = False  # what it deletes must be left in no file

    def __add__(self, other: "Transaction") -> "Transaction":
        return Transaction(
            [*self.statements, *other.statements],
            [*self.effects, *other.effects],
            self.is_bulky or other.is_bulky,
            self.erases or other.erases,
        )


_Write = tuple[Transaction, asyncio.Future[None]]


class Database:
    """Transactions that arrive together share one commit, and so one wait for the disk.

    Statements take microseconds, and run on the event loop: in a thread each would queue for the
    interpreter's lock. Only what waits for the disk is left to the edition.
    """

    def __init__(self, path: Path, edition: Edition) -> None:
        self._writer = connect(path)
        self._reader = connect(path)
        self._writer.execute("PRAGMA busy_timeout = 0")  # the event loop must never wait
        self._on_disk, self._keep, self._clock = edition.on_disk, edition.keep, edition.clock
        self._logged: dict[str, float] = {}
        self._pending: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None
        self._is_replacing = False

    def read(self, query: str, *values: Any) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._trouble(error) from error

    def used_bytes(self) -> int:
        pages, free, size = (
            self.read(f"PRAGMA {name}")[0][0]
            for name in ("page_count", "freelist_count", "page_size")
        )
        return int((pages - free) * size)

    def copy(self) -> sqlite3.Connection:
        """The store as it is now, in memory, to be read at leisure."""
        copy = sqlite3.connect(":memory:")
        try:
            # A read gives up on a locked file, where `backup` would wait for ever.
            self._reader.executescript("BEGIN; SELECT count(*) FROM scrubs_owed")
            self._reader.backup(copy)
        except sqlite3.DatabaseError as error:
            copy.close()
            raise self._trouble(error) from error
        finally:
            self._reader.rollback()
        return copy

    async def commit(self, transaction: Transaction) -> None:
        """A cancelled caller still waits for the outcome, so that its locks cover all of it."""
        if self._is_replacing:
            raise Unavailable("app.error.restoring")
        if transaction.statements:
            await self._commit(transaction)

    async def replace_all(self, statements: Sequence[Statement]) -> None:
        """No write may queue behind it: it would have been worked out from the rows that go."""
        self._is_replacing = True
        try:
            await self._commit(Transaction(statements, is_bulky=True, erases=True))
        finally:
            self._is_replacing = False

    async def _commit(self, transaction: Transaction) -> None:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._pending.append((transaction, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        try:
            await asyncio.shield(done)
        except asyncio.CancelledError:
            with suppress(Unavailable):
                await asyncio.shield(done)
            raise

    async def finish_erasing(self) -> None:
        """After a crash, a full disk or another program has cut an erasure short."""
        if self.read("SELECT 1 FROM scrubs_owed"):
            await self.commit(Transaction([("DELETE FROM scrubs_owed", ())], erases=True))

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        while self._pending:
            batch, self._pending = self._pending, []
            await self._settle(batch)

    async def _settle(self, batch: list[_Write]) -> None:
        error = await self._write([transaction for transaction, _ in batch])
        if error and len(batch) > 1 and not _is_busy(error):
            for write in batch:  # one by one, so that a write that fails takes no other with it
                await self._settle([write])
            return
        for transaction, done in batch:
            try:
                if error:
                    raise self._trouble(error)
                for effect in transaction.effects:
                    effect()
                if transaction.erases:
                    await self._scrub()
            except Exception as failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    async def _write(self, batch: list[Transaction]) -> Exception | None:
        try:
            await self._begin()
            for transaction in batch:
                if transaction.is_bulky:
                    await self._on_disk(partial(self._execute, transaction.statements))
                else:
                    self._execute(transaction.statements)
                if transaction.erases:
                    self._writer.execute("INSERT INTO scrubs_owed VALUES (?)", [self._clock.now()])
            await self._on_disk(self._writer.commit)
            await self._keep()
        except Exception as error:  # whatever it is, its writer must hear of it
            with suppress(sqlite3.Error):
                self._writer.rollback()
            return error
        return None

    async def _scrub(self) -> None:
        try:
            await self._on_disk(partial(scrub, self._writer))
            await self._keep()
        except sqlite3.DatabaseError as error:
            raise Unavailable("app.error.not_scrubbed") from error

    async def _begin(self) -> None:
        """Another program, such as the `sqlite3` shell, may hold the lock for a moment."""
        deadline = self._clock.elapsed() + BUSY_SECONDS
        while not self._writer.in_transaction:
            try:
                self._writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if not _is_busy(error) or self._clock.elapsed() > deadline:
                    raise
                await self._clock.sleep(_RETRY_SECONDS)

    def _execute(self, statements: Sequence[Statement]) -> None:
        for query, values in statements:
            self._writer.execute(query, values)

    def _trouble(self, error: Exception) -> Unavailable:
        name = getattr(error, "sqlite_errorname", type(error).__name__)
        if self._clock.elapsed() >= self._logged.get(name, 0):
            self._logged[name] = self._clock.elapsed() + _QUIET_SECONDS
            _log.error("The database refused: %s (%s)", error, name)
        if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
            return Unavailable("app.error.disk_full")
        return Unavailable("app.error.store_failed")


def _is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
