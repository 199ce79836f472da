"""Reads and writes. A write returns once it is on disk."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tablee.server.errors import StoreTrouble
from tablee.server.store.opening import BUSY_SECONDS, connect

Statement = tuple[str, Sequence[Any]]

_QUIET_SECONDS = 60  # between two logs of the same trouble

_log = logging.getLogger(__name__)


class _Write(NamedTuple):
    statements: Sequence[Statement]
    then: Callable[[], object] | None
    bulky: bool
    done: asyncio.Future[None]


class Database:
    """Writes that arrive together share one commit, and so one wait for the disk.

    Statements take microseconds, and run on the event loop: in a thread each would queue for the
    interpreter's lock. Only the commit, which waits for the disk, runs in a thread: its own, which
    no other work can keep busy.
    """

    def __init__(self, path: Path) -> None:
        self._writer = connect(path)
        self._reader = connect(path)
        self._writer.execute("PRAGMA busy_timeout = 0")  # the event loop must never wait
        self._thread = ThreadPoolExecutor(1, "database")
        self._logged: dict[str, float] = {}
        self._pending: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None

    def read(self, query: str, *values: Any) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._trouble(error) from error

    async def write(
        self,
        statements: Sequence[Statement],
        then: Callable[[], object] | None = None,
        bulky: bool = False,
    ) -> None:
        """All of `statements` or none; `bulky` if they touch thousands of rows.

        `then` runs if and only if they reach the disk. A cancelled caller still waits for the
        outcome, so that whatever lock it holds covers the whole write.
        """
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._pending.append(_Write(statements, then, bulky, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        try:
            await asyncio.shield(done)
        except asyncio.CancelledError:
            with suppress(StoreTrouble):
                await asyncio.shield(done)
            raise

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        while self._pending:
            batch, self._pending = self._pending, []
            await self._settle(batch)

    async def _settle(self, batch: list[_Write]) -> None:
        error = await self._commit(batch)
        if error and len(batch) > 1 and not _is_busy(error):
            for write in batch:  # one by one, so that a write that fails takes no other with it
                await self._settle([write])
            return
        for write in batch:
            try:
                if error:
                    raise self._trouble(error)
                if write.then:
                    write.then()
            except Exception as failure:
                write.done.set_exception(failure)
            else:
                write.done.set_result(None)

    async def _commit(self, batch: list[_Write]) -> Exception | None:
        loop = asyncio.get_running_loop()
        try:
            await self._begin()
            for write in batch:
                if write.bulky:
                    await loop.run_in_executor(self._thread, self._execute, write.statements)
                else:
                    self._execute(write.statements)
            await loop.run_in_executor(self._thread, self._writer.commit)
        except Exception as error:  # whatever it is, its writer must hear of it
            with suppress(sqlite3.Error):
                self._writer.rollback()
            return error
        return None

    async def _begin(self) -> None:
        """Another program, such as the `sqlite3` shell, may hold the lock for a moment."""
        deadline = time.monotonic() + BUSY_SECONDS
        while not self._writer.in_transaction:
            try:
                self._writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if not _is_busy(error) or time.monotonic() > deadline:
                    raise
                await asyncio.sleep(0.02)

    def _execute(self, statements: Sequence[Statement]) -> None:
        for query, values in statements:
            self._writer.execute(query, values)

    def _trouble(self, error: Exception) -> StoreTrouble:
        name = getattr(error, "sqlite_errorname", type(error).__name__)
        if time.monotonic() >= self._logged.get(name, 0):
            self._logged[name] = time.monotonic() + _QUIET_SECONDS
            _log.error("The database refused: %s (%s)", error, name)
        if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
            return StoreTrouble("server.error.disk_full")
        return StoreTrouble("server.error.store_failed")


def _is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
