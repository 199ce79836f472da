"""Every table of the server. Only those in use are in memory."""

import asyncio
import os
import time
from contextlib import suppress

from tablee.server import limits
from tablee.server.codes import new_code, read_code
from tablee.server.errors import NotFound, StoreTrouble, TooMany
from tablee.server.room import Room
from tablee.server.store import tables
from tablee.server.store.database import Database
from tablee.server.table import Table
from tablee.server.thinking import Thinker
from tablee.server.workshop import Workshop

_IDLE_SECONDS = 300
_TIDY_SECONDS = 60
_EXPIRED_AT_ONCE = 200
_LONG_GAME = 200  # moves; a longer game is refereed in a thread
_SERVICE_RESTART = 1012  # a WebSocket close code


class Hall:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.rates = limits.Rates()
        self.workshop = Workshop(max(1, min(4, (os.cpu_count() or 1) - 1)))
        self.thinker = Thinker(self.workshop)
        self.sockets = 0
        self._rooms: dict[str, Room] = {}

    async def find(self, typed_code: str, holder: str | None, address: str) -> Room:
        """An address that keeps guessing gets no answer, right or wrong, without a token."""
        if holder is None:
            self.rates.wrong_codes.check(address)
        room = await self.room(read_code(typed_code))
        if room is None:
            self.rates.wrong_codes.spend(address)
            raise NotFound("server.error.no_such_table")
        if holder is not None and not room.table.knows(holder):
            self.rates.wrong_codes.check(address)
        room.notice(holder)
        return room

    async def room(self, code: str) -> Room | None:
        if code not in self._rooms:
            stored = tables.read_table(self.database, code)
            if stored is None:
                return None
            is_long = len(stored.moves) > _LONG_GAME
            table = await asyncio.to_thread(stored.referee) if is_long else stored.referee()
            if code not in self._rooms:
                return self.seat(table)
        return self._rooms[code]

    def free_code(self) -> str:
        if tables.count_tables(self.database) >= limits.STORED_TABLES:
            raise TooMany("server.error.too_many.stored", limit=limits.STORED_TABLES)
        while tables.exists(self.database, code := new_code()):
            pass
        return code

    async def add(self, table: Table) -> Room:
        await self.database.write(tables.changes(None, table))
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

    async def tidy(self, now: float) -> None:
        """Forget idle tables, which stay on disk, and delete those that have expired."""
        for code, room in list(self._rooms.items()):
            if not room.is_busy and time.monotonic() - room.used > _IDLE_SECONDS:
                del self._rooms[code]
        for code in tables.expired(self.database, now, _EXPIRED_AT_ONCE):
            if code not in self._rooms:
                await self.database.write(tables.deletion(code))

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            with suppress(StoreTrouble):
                await self.tidy(time.time())

    async def close(self) -> None:
        for room in self._rooms.values():
            room.close(_SERVICE_RESTART)
        self.workshop.close()
        await self.database.close()
