"""A table in play. Changes queue here, reach the disk, and only then are seen or heard of."""

import asyncio
import time
from collections.abc import Sequence
from itertools import count

from tablee.server import limits, playing
from tablee.server.audience import GONE, Audience
from tablee.server.errors import NotFound, StoreTrouble, log_failure
from tablee.server.store import bests, tables
from tablee.server.store.database import Database, Statement
from tablee.server.table import Table
from tablee.server.thinking import Thinker

_RETRY_SECONDS = 2


class Room:
    """To change the table: `async with room.lock: await room.commit(change(room.table))`."""

    def __init__(self, table: Table, database: Database, thinker: Thinker) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.audience = Audience()
        self.used = self._host_seen = time.monotonic()
        self._database = database
        self._thinker = thinker
        self._bots: asyncio.Task[None] | None = None
        self._deleted = False

    @property
    def is_busy(self) -> bool:
        thinking = self._bots is not None and not self._bots.done()
        return thinking or self.lock.locked() or bool(self.audience.listeners)

    @property
    def host_is_gone(self) -> bool:
        away = time.monotonic() - self._host_seen
        return self.table.host not in self.audience.present and away > limits.HOST_GONE_SECONDS

    def notice(self, holder: str | None) -> None:
        self.used = time.monotonic()
        if holder == self.table.host:
            self._host_seen = self.used

    async def commit(
        self,
        table: Table,
        request: str | None = None,
        also: Sequence[Statement] = (),
        stand_in: bool = False,
    ) -> None:
        """`request` names the request behind a move; `also` goes in the same transaction."""
        old = self.table
        if self._deleted:
            raise NotFound("server.error.no_such_table")
        if table is old:
            return
        changes = [*also, *tables.changes(old, table, request), *bests.changes(old, table)]
        await self._database.write(changes, then=lambda: self._publish(table, stand_in))

    def _publish(self, table: Table, stand_in: bool) -> None:
        old, self.table = self.table, table
        if table.host != old.host:
            self.notice(table.host)
        self.wake_bots()
        before = old.match.move_count if old.match else -1
        moved = bool(table.match and table.match.move_count > before)
        self.audience.show(table, moved=moved, stand_in=stand_in)

    async def delete(self) -> None:
        deletion = tables.deletion(self.table.code)
        await self._database.write(deletion, then=self._forget, bulky=self.table.is_long)

    def _forget(self) -> None:
        self._deleted = True
        self.close(GONE)

    def close(self, code: int) -> None:
        self.audience.close(code)
        if self._bots:
            self._bots.cancel()

    def wake_bots(self) -> None:
        self._thinker.warm_up(self.table)
        if playing.bot_to_move(self.table) and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        for in_a_row in count():
            await self._thinker.pacer.next_slice(in_a_row)
            level = playing.bot_to_move(self.table)
            if level is None:
                break
            try:
                await self._play_bot(level)
            except StoreTrouble:
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception as error:
                log_failure("A table's bots have stopped", error)
                break

    async def _play_bot(self, level: str) -> None:
        match = self.table.dealt()
        move, stand_in = playing.scripted_move(self.table), False
        if move is None:
            move, stand_in = await self._thinker.move(self.table, level)
        async with self._thinker.right_to_write(self.table), self.lock:
            # Meanwhile a move may have been undone, or the seat handed over.
            same = self.table.match is match and playing.bot_to_move(self.table) == level
            if same and match.to_move:
                await self.commit(playing.play(self.table, match.to_move, move), stand_in=stand_in)
