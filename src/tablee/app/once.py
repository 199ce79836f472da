"""Does a thing once, however often and however nearly at the same moment it is asked for."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar

Result = TypeVar("Result")


class Once:
    """Remembers the latest `size` results. A failure is not remembered."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._results: dict[Hashable, asyncio.Future[Any]] = {}

    async def run(self, key: Hashable, make: Callable[[], Awaitable[Result]]) -> Result:
        """A caller who gives up does not stop the work, which another may be waiting for."""
        if key not in self._results:
            self._results[key] = asyncio.ensure_future(make())
            self._results[key].add_done_callback(lambda work: self._forget_failure(key, work))
        result: asyncio.Future[Result] = self._results[key]
        if len(self._results) > self._size:
            del self._results[next(iter(self._results))]
        return await asyncio.shield(result)

    def forget(self) -> None:
        self._results.clear()

    def _forget_failure(self, key: Hashable, work: asyncio.Future[Any]) -> None:
        if work.cancelled() or work.exception():
            self._results.pop(key, None)
