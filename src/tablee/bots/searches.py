"""Gets a bot's move in good time, at a browser's table or the terminal's."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from tablee.bots import bot_move, choose_move, is_available, level_or_random, levels
from tablee.core.events import Event
from tablee.core.failures import log_failure
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch, Match
from tablee.games import GAMES

PATIENCE_SECONDS = 8.0  # enough to load a search, and not to compile one
_STAND_IN = "yardstick"
_REMEMBERED_MOVES = 500  # they are copied to another process for each search
_REHEARSED_MOVES = 12  # a seat: enough to meet a choice, in a game where many moves are forced
_REMEMBERED_TABLES = 100  # kinds of table that were warmed up for

Rules = Mapping[str, object]


class Choice(NamedTuple):
    move: str
    by_stand_in: bool = False


class Searches:
    """Searches take turns on `workers` workers, so a busy machine makes bots slower, and not
    weaker. But a search's first run ever compiles it, which can take a minute: while one has been
    running too long, a simple bot stands in.

    `run(function, *arguments)` calls a function on a worker.
    """

    def __init__(
        self,
        run: Callable[..., Awaitable[Any]],
        workers: int = 1,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._run, self._sleep = run, sleep
        self._free_workers = asyncio.Semaphore(workers)
        self._overdue: set[object] = set()
        self._stalled = asyncio.Event()
        self._warm: set[tuple[str, str, int, str]] = set()
        self._jobs: set[asyncio.Task[Any]] = set()

    def warm_up(self, game: AnyGame, level: str, players: int, rules: Rules | None = None) -> None:
        """Start loading a search before its first turn."""
        if (wanted := (game.name, level, players, repr(rules or {}))) not in self._warm:
            if len(self._warm) >= _REMEMBERED_TABLES:
                self._warm.clear()
            self._warm.add(wanted)
            if can_search(game, level):
                self._start(rehearse, game.name, level, players, rules)

    async def choose(self, match: AnyMatch, level: str, seed: int | None = None) -> Choice:
        """An allowed move, whatever goes wrong with the bot."""
        known, move = levels(match.game), None
        if can_search(match.game, level):
            move = await self.search(match, level, seed)
        elif level in known and not known[level].searches:
            try:
                move = bot_move(match, level, seed)
            except Exception as error:
                log_failure("A bot could not choose", error)
        if move is not None and not match.check(move):
            return Choice(move)
        stand_in = level_or_random(match.game, _STAND_IN)
        return Choice(bot_move(match, stand_in, seed), by_stand_in=True)

    async def search(self, match: AnyMatch, level: str, seed: int | None = None) -> str | None:
        """`None` if the answer is late."""
        if self._stalled.is_set():
            return None
        seen = match.events(match.to_move, since=max(0, match.move_count - _REMEMBERED_MOVES))
        view, history = match.view(match.to_move), list(chain.from_iterable(seen))
        job = self._start(_choose, match.game.name, level, view, history, seed)
        is_in_time = await ends_before(job, self._stalled.wait()) and not job.cancelled()
        return job.result() if is_in_time else None

    async def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)

    def _start(self, function: Callable[..., Any], *arguments: Any) -> asyncio.Task[str | None]:
        job = asyncio.create_task(self._in_turn(function, *arguments))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job

    async def _in_turn(self, function: Callable[..., Any], *arguments: Any) -> str | None:
        async with self._free_workers:
            work: asyncio.Future[str | None] = asyncio.ensure_future(
                self._run(function, *arguments)
            )
            try:
                if not await ends_before(work, self._sleep(PATIENCE_SECONDS)):
                    self._overdue.add(work)
                    self._stalled.set()
                return await work
            except Exception as error:
                log_failure("A bot could not search", error)
                return None
            finally:
                work.cancel()
                self._overdue.discard(work)
                if not self._overdue:
                    self._stalled.clear()


async def ends_before(work: asyncio.Future[Any], deadline: Awaitable[object]) -> bool:
    """Waits for the first of the two. `work` goes on in either case."""
    waiting = asyncio.ensure_future(deadline)
    try:
        await asyncio.wait([work, waiting], return_when=asyncio.FIRST_COMPLETED)
    finally:
        waiting.cancel()
    return work.done()


def can_search(game: AnyGame, level: str) -> bool:
    bot = levels(game).get(level)
    return bot is not None and bot.searches and is_available(bot)


def rehearse(game: str, level: str, players: int, rules: Rules | None = None) -> None:
    """Compile or load, in this process, what `level` needs at such a table."""
    match = Match.start(GAMES[game], [str(seat) for seat in range(players)], rules, seed=1)
    while not match.is_over and match.move_count < _REHEARSED_MOVES * players:
        match.play(bot_move(match, level))


def _choose(game: str, level: str, view: object, history: Sequence[Event], seed: int | None) -> str:
    return choose_move(GAMES[game], level, view, history, seed)
