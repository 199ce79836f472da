"""How a server does slow work: in other processes, so that no table waits for another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TYPE_CHECKING, Any

from tablee.app.edition import Edition, KeepReport, Result, RunningStudy, Work
from tablee.app.errors import Unavailable
from tablee.locales import Language
from tablee.processes import LOW_PRIORITY, ProcessPool, usable_cores
from tablee.server.studies import BackgroundStudy

if TYPE_CHECKING:
    from tablee.lab.study.design import Study


class ServerEdition(Edition):
    searches_at_once = max(1, min(4, usable_cores() - 1))

    def __init__(self) -> None:
        self._pools: dict[Work, ProcessPool] = {}
        self._disk = ThreadPoolExecutor(1, "database")  # no other work can keep it busy

    async def compute(self, work: Work, function: Callable[..., Result], *arguments: Any) -> Result:
        if work not in self._pools:
            size = self.searches_at_once if work in ("search", "review") else 1
            self._pools[work] = ProcessPool(size, LOW_PRIORITY)
        try:
            return await asyncio.wrap_future(self._pools[work].submit(function, *arguments))
        except BrokenProcessPool as error:
            raise Unavailable("app.error.worker_died") from error

    async def on_disk(self, step: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._disk, step)

    def start_study(self, study: "Study", language: Language, keep: KeepReport) -> RunningStudy:
        return BackgroundStudy(study, language, keep)

    def stop_answering(self) -> None:
        """Refuses whoever waits for slow work. A bot's search is left to end with its table."""
        for work, pool in self._pools.items():
            if work != "search":
                pool.cut()

    def close(self) -> None:
        for executor in (*self._pools.values(), self._disk):
            executor.shutdown()
