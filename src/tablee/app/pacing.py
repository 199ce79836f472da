"""Long work shares the event loop, a millisecond at a time.

A thread would not do: it keeps the interpreter's lock, and every request would queue for that.
"""

import asyncio
import heapq
import time
from collections.abc import AsyncIterator, Iterable
from itertools import count
from typing import TypeVar

Item = TypeVar("Item")

_SLICE_SECONDS = 0.001
_FREE_SLICES = 8  # work this short never queues


class Pacer:
    """Gives out one slice for each turn of the loop, to the job that has had the fewest. So
    requests never wait long, and a short job overtakes any number of long ones."""

    def __init__(self) -> None:
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    async def paced(self, items: Iterable[Item]) -> AsyncIterator[Item]:
        """`items`, with a pause whenever making and using them has filled a slice."""
        slices, until = 0, time.perf_counter() + _SLICE_SECONDS
        for item in items:
            yield item
            if time.perf_counter() > until:
                slices += 1
                await self.next_slice(slices)
                until = time.perf_counter() + _SLICE_SECONDS

    async def last(self, steps: Iterable[Item]) -> Item:
        async for step in self.paced(steps):
            latest = step
        return latest

    async def next_slice(self, had: int) -> None:
        if had < _FREE_SLICES:
            return await asyncio.sleep(0)
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._give)
        turn: asyncio.Future[None] = loop.create_future()
        heapq.heappush(self._waiting, (had, next(self._arrivals), turn))
        return await turn

    def _give(self) -> None:
        *_, turn = heapq.heappop(self._waiting)
        if not turn.cancelled():
            turn.set_result(None)
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._give)
