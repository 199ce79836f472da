"""A table in play. Changes queue here, reach the disk, and only then are seen or heard of."""

import asyncio
from collections.abc import Callable

from tablee.app import limits
from tablee.app.edition import Clock
from tablee.app.errors import AppRefusal, NotFound
from tablee.app.store import journeys, ladder, progress, results, tables
from tablee.app.store.database import Database, Transaction
from tablee.app.tables.subscribers import Subscribers
from tablee.app.tables.table import Table


class LiveTable:
    """Hold `lock` from reading `table` to committing a new one."""

    def __init__(
        self,
        table: Table,
        database: Database,
        clock: Clock,
        wake_bots: Callable[["LiveTable"], None],
    ) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.subscribers = Subscribers()
        self.bots: asyncio.Task[None] | None = None
        self.used = self._host_seen = clock.elapsed()
        self._database, self._clock, self._wake_bots = database, clock, wake_bots
        self._closed_by: AppRefusal | None = None

    @property
    def is_thinking(self) -> bool:
        return self.bots is not None and not self.bots.done()

    @property
    def is_busy(self) -> bool:
        return self.is_thinking or self.lock.locked() or bool(self.subscribers)

    @property
    def host_is_gone(self) -> bool:
        is_present = self.table.access.host in self.subscribers.present
        return not is_present and self._clock.elapsed() - self._host_seen > limits.HOST_GONE_SECONDS

    def notice(self, holder: str | None) -> None:
        self.used = self._clock.elapsed()
        if holder == self.table.access.host:
            self._host_seen = self.used

    async def commit(
        self, table: Table, request: str | None = None, by_stand_in: bool = False
    ) -> None:
        await self._database.commit(self.change(table, request, by_stand_in))

    def change(
        self, table: Table, request: str | None = None, by_stand_in: bool = False
    ) -> Transaction:
        """`request` names the request behind a move."""
        old = self.table
        if self._closed_by:
            raise self._closed_by
        if table is old:
            return Transaction()
        statements = tables.changes(old, table, self._clock.now(), request)
        statements += progress.best_changes(self._database, old, table)
        statements += results.game_done(self._database, self._clock.now(), old, table)
        statements += ladder.changes(self._database, old, table)
        statements += journeys.changes(self._database, old, table)
        return Transaction(statements, [lambda: self._publish(table, by_stand_in)])

    def close(self, refusal: AppRefusal | None = None) -> None:
        """Any later change meets `refusal`."""
        self._closed_by = refusal or NotFound("app.error.no_such_table")
        if self.bots:
            self.bots.cancel()

    def _publish(self, table: Table, by_stand_in: bool) -> None:
        old, self.table = self.table, table
        if table.access.host != old.access.host:
            self.notice(table.access.host)
        if not self._closed_by:
            self._wake_bots(self)
        moved = table.match is not None and (old.match is None or table.move_count > old.move_count)
        self.subscribers.show(table, moved, by_stand_in)
