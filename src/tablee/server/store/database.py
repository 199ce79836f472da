"""Reads and writes. A write returns once it is on disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablee.server.errors import StoreTrouble
from tablee.server.store.opening import connect

Statement = tuple[str, Sequence[Any]]

_log = logging.getLogger(__name__)


class Database:
    """Writes that arrive together share one commit, and so one wait for the disk.

    Statements take microseconds, and run on the event loop: in a thread each would queue for the
    interpreter's lock. Only the commit, which waits for the disk, runs in a thread.
    """

    def __init__(self, path: Path) -> None:
        self._writer = connect(path)
        self._reader = connect(path)
        self._pending: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    def read(self, query: str, *values: Any) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise _trouble(error) from error

    async def write(self, statements: Sequence[Statement]) -> None:
        """All of `statements` or none."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._pending.append((statements, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        while self._pending:
            batch, self._pending = self._pending, []
            if len(batch) > 1 and not await self._commit([s for job, _ in batch for s in job]):
                for _, done in batch:
                    done.set_result(None)
                continue
            # One by one, so that a write that fails takes no other with it.
            for statements, done in batch:
                if error := await self._commit(statements):
                    done.set_exception(_trouble(error))
                else:
                    done.set_result(None)

    async def _commit(self, statements: Sequence[Statement]) -> Exception | None:
        try:
            self._writer.execute("BEGIN IMMEDIATE")
            for query, values in statements:
                self._writer.execute(query, values)
            await asyncio.to_thread(self._writer.commit)
        except Exception as error:  # whatever it is, its writer must hear of it
            with suppress(sqlite3.Error):
                self._writer.rollback()
            return error
        return None


def _trouble(error: Exception) -> StoreTrouble:
    _log.error("The database refused: %s", error)
    name = getattr(error, "sqlite_errorname", "")
    if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
        return StoreTrouble("server.error.disk_full")
    return StoreTrouble("server.error.store_failed")
