"""Gets a bot's move without holding the server up."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from itertools import chain
from typing import Any

from tablee.bots import bot_move, choose_move, is_available, levels
from tablee.bots.waking import STAND_IN, rehearse
from tablee.core.events import Event
from tablee.core.match import AnyMatch
from tablee.games import GAMES
from tablee.server.errors import log_failure
from tablee.server.games import manners
from tablee.server.pacing import Pacer
from tablee.server.table import Table
from tablee.server.workshop import Workshop

PATIENCE_SECONDS = 8.0
_REMEMBERED_MOVES = 500  # they are copied to another process for each search
_REHEARSED_PLAYERS = 3
_BOTS_ONLY_WRITES = 16

_log = logging.getLogger(__name__)


class Thinker:
    """Searches take turns in processes of their own, so a busy machine makes bots slower, and not
    weaker. But a search's first run ever compiles it, which can take a minute: while one has been
    running too long, the yardstick stands in, and the table is told."""

    def __init__(self, pacer: Pacer, workers: int) -> None:
        self.pacer = pacer
        self._workshop = Workshop(workers)
        self._free_workers = asyncio.Semaphore(workers)
        self._bots_only = asyncio.Lock()  # all such tables together take one place in the queue
        self._bots_only_writes = asyncio.Semaphore(_BOTS_ONLY_WRITES)
        self._overdue: set[object] = set()
        self._stalled = asyncio.Event()
        self._warm: set[tuple[str, str]] = set()
        self._jobs: set[asyncio.Task[Any]] = set()

    def warm_up(self, table: Table) -> None:
        """Start loading the table's searches before their first turn."""
        for level in () if table.is_over else (seat.bot for seat in table.seats):
            if level and (table.game_name, level) not in self._warm:
                self._warm.add((table.game_name, level))
                bot = levels(table.game).get(level)
                if bot and bot.searches and is_available(bot):
                    self._start(_rehearse, table.game_name, level)

    async def move(self, table: Table, level: str) -> tuple[str, bool]:
        """The move, and whether the stand-in chose it."""
        match, began = table.dealt(), time.monotonic()
        bot, move = levels(match.game).get(level), None
        if bot and not bot.searches:
            try:
                move = bot_move(match, level)
            except Exception as error:
                log_failure("A bot could not choose", error)
        elif bot and is_available(bot):
            async with nullcontext() if table.people else self._bots_only:
                move = await self.search(match, level)
            if beat := manners(match.game).thinking_seconds(match.rules):
                await asyncio.sleep(beat - (time.monotonic() - began) % beat)
        if move is None or match.check(move):
            return bot_move(match, STAND_IN), True
        return move, False

    def right_to_write(self, table: Table) -> AbstractAsyncContextManager[None]:
        """Tables of bots alone never pause, and would swell the commits that people wait for."""
        return nullcontext() if table.people else self._bots_only_writes

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._workshop.close()

    async def search(self, match: AnyMatch, level: str) -> str | None:
        """`None` if the answer is late."""
        if self._stalled.is_set():
            return None
        seen = match.events(match.to_move, since=max(0, match.move_count - _REMEMBERED_MOVES))
        view, history = match.view(match.to_move), list(chain.from_iterable(seen))
        job = self._start(_choose, match.game.name, level, view, history)
        stalled = asyncio.create_task(self._stalled.wait())
        try:
            await asyncio.wait([job, stalled], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stalled.cancel()
        return job.result() if job.done() else None

    def _start(self, function: Callable[..., str], *arguments: Any) -> asyncio.Task[str | None]:
        job = asyncio.create_task(self._run(function, *arguments))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job

    async def _run(self, function: Callable[..., str], *arguments: Any) -> str | None:
        async with self._free_workers:
            job = asyncio.current_task()
            timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._stall, job)
            try:
                return await self._workshop.run(function, *arguments)
            except Exception as error:
                log_failure("A bot could not search", error)
                return None
            finally:
                timer.cancel()
                self._overdue.discard(job)
                if not self._overdue:
                    self._stalled.clear()

    def _stall(self, job: object) -> None:
        if not self._overdue:
            _log.warning("The strong bots are still getting ready; the yardstick stands in.")
        self._overdue.add(job)
        self._stalled.set()


def _choose(game: str, level: str, view: object, history: Sequence[Event]) -> str:
    return choose_move(GAMES[game], level, view, history)


def _rehearse(game: str, level: str) -> str:
    rehearse(GAMES[game], level, _REHEARSED_PLAYERS)
    return level
