"""Every table. Only those in use are in memory."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from tablee.app import limits
from tablee.app.codes import new_code
from tablee.app.edition import Clock
from tablee.app.errors import AppRefusal, NotFound, TooMany, Unavailable
from tablee.app.pacing import Pacer
from tablee.app.store import tables
from tablee.app.store.database import Database, Transaction
from tablee.app.tables.live import LiveTable
from tablee.app.tables.table import Table

_IDLE_SECONDS = 300
_EXPIRED_AT_ONCE = 1000
_PROMISED_CODES = 1000


class Tables:
    def __init__(
        self, database: Database, pacer: Pacer, clock: Clock, wake_bots: Callable[[LiveTable], None]
    ) -> None:
        self._database, self._pacer, self._clock = database, pacer, clock
        self._wake_bots = wake_bots
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[bool]] = {}
        self._expiring: set[str] = set()
        self._promised: deque[str] = deque(maxlen=_PROMISED_CODES)  # perhaps not on disk yet
        self._in_play = asyncio.Event()
        self._in_play.set()

    async def get(self, code: str) -> LiveTable | None:
        """However many ask at once, a table is read once."""
        while not self._in_play.is_set():
            await self._in_play.wait()
        if code in self._live:
            return self._live[code]
        if code in self._expiring:
            return None
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        # Asked for again, since it may have been taken out of play as it came.
        return await self.get(code) if await asyncio.shield(self._loading[code]) else None

    def free_code(self, local: bool) -> str:
        """Visitors who fill the store do not lock out the machine that has it."""
        if not local and tables.count_tables(self._database) >= limits.STORED_TABLES:
            raise TooMany("app.error.too_many.stored", limit=limits.STORED_TABLES)
        while (code := new_code()) in self._promised or tables.exists(self._database, code):
            pass
        self._promised.append(code)
        return code

    async def add(self, table: Table) -> None:
        await self._database.commit(self.addition(table))

    def addition(self, table: Table) -> Transaction:
        statements = tables.changes(None, table, self._clock.now())
        return Transaction(statements, [lambda: self._bring_into_play(table)], table.is_long)

    def deletion(self, code: str) -> Transaction:
        """Hold the table's lock, if it is in play."""
        gone = NotFound("app.error.no_such_table")
        is_bulky = code not in self._live or self._live[code].table.is_long
        return Transaction([tables.deletion(code)], [lambda: self._forget(code, gone)], is_bulky)

    async def tidy(self) -> None:
        """Forget idle tables, which stay on disk, and delete those that have expired."""
        for code, live in list(self._live.items()):
            if not live.is_busy and self._clock.elapsed() - live.used > _IDLE_SECONDS:
                del self._live[code]
        expired = tables.expired(self._database, self._clock.now(), _EXPIRED_AT_ONCE)
        self._expiring = set(expired) - self._live.keys() - self._loading.keys()
        try:
            for code in self._expiring:
                await self._database.commit(self.deletion(code))
        finally:
            self._expiring = set()

    @asynccontextmanager
    async def out_of_play(self) -> AsyncIterator[None]:
        """Within it no table is in memory, and whoever asks for one waits. One caller at a time."""
        self._in_play.clear()
        try:
            if self._loading:
                await asyncio.wait(self._loading.values())
            for code in list(self._live):
                # Not a 404, at which a page would forget its token.
                self._forget(code, Unavailable("app.error.restoring"))
            yield
        finally:
            self._in_play.set()

    def close(self) -> None:
        for live in self._live.values():
            live.close()

    async def _load(self, code: str) -> bool:
        try:
            table = await tables.load(self._database, self._pacer, code)
            if table is not None:
                self._bring_into_play(table)
            return table is not None
        finally:
            del self._loading[code]

    def _bring_into_play(self, table: Table) -> None:
        if self._in_play.is_set():
            fresh = LiveTable(table, self._database, self._clock, self._wake_bots)
            self._wake_bots(self._live.setdefault(table.code, fresh))

    def _forget(self, code: str, refusal: AppRefusal) -> None:
        if live := self._live.pop(code, None):
            live.close(refusal)
            live.subscribers.close(refusal.status)
