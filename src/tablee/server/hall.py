"""Every table of the server. Only those in use are in memory."""

import asyncio
import os
import time
from collections import deque
from contextlib import suppress

from tablee.server import limits
from tablee.server.codes import new_code, read_code
from tablee.server.errors import NotFound, StoreTrouble, TooMany
from tablee.server.pacing import Pacer
from tablee.server.room import Room
from tablee.server.store import tables
from tablee.server.store.database import Database
from tablee.server.table import Table
from tablee.server.thinking import Thinker
from tablee.server.workshop import Workshop

_IDLE_SECONDS = 300
_TIDY_SECONDS = 60
_EXPIRED_AT_ONCE = 1000
_PROMISED_CODES = 1000
_SERVICE_RESTART = 1012  # a WebSocket close code


class Hall:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.rates = limits.Rates()
        self.pacer = Pacer()
        workers = max(1, min(4, (os.cpu_count() or 1) - 1))
        self.workshop = Workshop(workers)
        self.thinker = Thinker(self.pacer, workers)
        self.sockets = 0
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._expiring: set[str] = set()
        self._promised: deque[str] = deque(maxlen=_PROMISED_CODES)  # perhaps not on disk yet

    async def find(self, typed_code: str, holder: str | None, address: str) -> Room:
        """An address that keeps guessing gets no answer, right or wrong, but for a table that
        knows its token."""
        if holder is None:
            self.rates.wrong_codes.check(address)
        try:
            room = await self.room(read_code(typed_code))
        except StoreTrouble:
            self.rates.wrong_codes.check(address)
            raise
        if room is None:
            self.rates.wrong_codes.spend(address)
            raise NotFound("server.error.no_such_table")
        if holder is not None and not room.table.knows(holder):
            self.rates.wrong_codes.check(address)
        room.notice(holder)
        return room

    async def room(self, code: str) -> Room | None:
        """However many ask at once, a table is read once."""
        if code in self._rooms:
            return self._rooms[code]
        if code in self._expiring:
            return None
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Room | None:
        try:
            table = await tables.load(self.database, self.pacer, code)
            return None if table is None else self.seat(table)
        finally:
            del self._loading[code]

    def free_code(self, local: bool = False) -> str:
        """Visitors who fill the store do not lock out the server's own machine."""
        if not local and tables.count_tables(self.database) >= limits.STORED_TABLES:
            raise TooMany("server.error.too_many.stored", limit=limits.STORED_TABLES)
        while (code := new_code()) in self._promised or tables.exists(self.database, code):
            pass
        self._promised.append(code)
        return code

    async def add(self, table: Table) -> Room:
        await self.database.write(tables.changes(None, table), bulky=table.is_long)
        return self.seat(table)

    def seat(self, table: Table) -> Room:
        """Bring a table that is on disk into play."""
        room = self._rooms.setdefault(table.code, Room(table, self.database, self.thinker))
        room.wake_bots()
        return room

    async def delete(self, room: Room) -> None:
        async with room.lock:
            await room.delete()
            self._rooms.pop(room.table.code, None)

    async def delete_damaged(self, typed_code: str) -> None:
        await self.database.write(tables.deletion(read_code(typed_code)), bulky=True)

    async def tidy(self, now: float) -> None:
        """Forget idle tables, which stay on disk, and delete those that have expired."""
        for code, room in list(self._rooms.items()):
            if not room.is_busy and time.monotonic() - room.used > _IDLE_SECONDS:
                del self._rooms[code]
        for code in tables.expired(self.database, now, _EXPIRED_AT_ONCE):
            if code not in self._rooms and code not in self._loading:
                self._expiring.add(code)
        try:
            for code in list(self._expiring):
                await self.database.write(tables.deletion(code), bulky=True)
        finally:
            self._expiring.clear()

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            with suppress(StoreTrouble):
                await self.tidy(time.time())

    async def close(self) -> None:
        for room in self._rooms.values():
            room.close(_SERVICE_RESTART)
        self.workshop.close()
        self.thinker.close()
        await self.database.close()
