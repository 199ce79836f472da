"""Plays the bots' turns, without holding any other table up."""

import asyncio
from contextlib import nullcontext
from itertools import count

from tablee.app.edition import Edition
from tablee.app.errors import Unavailable
from tablee.app.games import at_table
from tablee.app.pacing import Pacer
from tablee.app.tables import playing
from tablee.app.tables.live import LiveTable
from tablee.app.tables.table import Table
from tablee.bots.searches import Choice, Searches, can_search
from tablee.core.failures import log_failure

_RETRY_SECONDS = 2
_BOTS_ONLY_WRITES = 16


class BotTurns:
    def __init__(self, searches: Searches, pacer: Pacer, edition: Edition) -> None:
        self._searches, self._pacer, self._clock = searches, pacer, edition.clock
        self._warms_up = edition.compiles_searches
        # Tables of bots alone never pause. Together they take one place in the queue of searches,
        # and few in the commits that people wait for.
        self._bots_only_search = asyncio.Lock()
        self._bots_only_writes = asyncio.Semaphore(_BOTS_ONLY_WRITES)

    def wake(self, live: LiveTable) -> None:
        table = live.table
        for seat in table.seats if self._warms_up else ():
            if seat.bot and table.match and not table.is_over:
                self._searches.warm_up(table.game, seat.bot, len(table.seats), table.rules)
        if playing.bot_to_move(table) and not live.is_thinking:
            live.bots = asyncio.create_task(self._play_on(live))

    async def _play_on(self, live: LiveTable) -> None:
        for in_a_row in count():
            await self._pacer.next_slice(in_a_row)
            level = playing.bot_to_move(live.table)
            if level is None:
                break
            try:
                await self._play(live, level)
            except Unavailable:
                await self._clock.sleep(_RETRY_SECONDS)
            except Exception as error:
                log_failure("A table's bots have stopped", error)
                break

    async def _play(self, live: LiveTable, level: str) -> None:
        match, choice = live.table.dealt(), await self._choose(live.table, level)
        async with nullcontext() if live.table.people else self._bots_only_writes, live.lock:
            # Meanwhile a move may have been undone, or the seat handed over.
            same = live.table.match is match and playing.bot_to_move(live.table) == level
            if same and match.to_move:
                table = playing.play(live.table, match.to_move, choice.move)
                await live.commit(table, by_stand_in=choice.by_stand_in)

    async def _choose(self, table: Table, level: str) -> Choice:
        if scripted := playing.scripted_move(table):
            return Choice(scripted)
        if not can_search(table.game, level):
            return await self._searches.choose(table.dealt(), level)
        began = self._clock.elapsed()
        async with nullcontext() if table.people else self._bots_only_search:
            choice = await self._searches.choose(table.dealt(), level)
        if beat := at_table(table.game).thinking_seconds(table.rules):
            await self._clock.sleep(beat - (self._clock.elapsed() - began) % beat)
        return choice
