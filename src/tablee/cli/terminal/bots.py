"""The bots of a game that people are watching, which must not keep them waiting for a compiler."""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar

from tablee.bots.searches import Choice, Searches
from tablee.core.match import AnyMatch
from tablee.processes import LOW_PRIORITY, ProcessPool

Result = TypeVar("Result")


class WatchedBots:
    """`Searches`, on an event loop of its own, since the terminal spends its time reading keys."""

    def __init__(self, match: AnyMatch, levels: Iterable[str]) -> None:
        self._match = match
        self._pool = ProcessPool(1, LOW_PRIORITY)
        self._searches = Searches(self._in_the_pool)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        for level in levels:
            self._loop.call_soon_threadsafe(
                self._searches.warm_up, match.game, level, len(match.players), match.rules
            )

    def choose(self, level: str, seed: int | None) -> Choice:
        return self._wait_for(self._searches.choose(self._match, level, seed))

    def close(self) -> None:
        """What has been compiled so far is kept for the next time."""
        self._wait_for(self._searches.close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._pool.shutdown()

    def _wait_for(self, work: Coroutine[Any, Any, Result]) -> Result:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _in_the_pool(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return await asyncio.wrap_future(self._pool.submit(function, *arguments))
