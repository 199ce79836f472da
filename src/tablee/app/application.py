"""The application, and one call to it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tablee.app import limits
from tablee.app.classes.registry import Classes
from tablee.app.codes import read_code
from tablee.app.edition import Allowance, Edition, RunningStudy
from tablee.app.errors import NotFound, Unavailable
from tablee.app.once import Once
from tablee.app.pacing import Pacer
from tablee.app.store.database import Database
from tablee.app.store.reports import Reports
from tablee.app.tables.bot_turns import BotTurns
from tablee.app.tables.live import LiveTable
from tablee.app.tables.registry import Tables
from tablee.app.tables.table import Table
from tablee.bots.searches import Searches
from tablee.core.match import AnyMatch
from tablee.locales import Language

_TIDY_SECONDS = 60
_KEPT_RESULTS = 64
_KEPT_ANSWERS = 10_000


class App:
    """Made within an event loop, on a `database` that has been through `store.opening.prepare`."""

    def __init__(self, database: Path, edition: Edition) -> None:
        clock = edition.clock
        self.edition = edition
        self.database = Database(database, edition)
        self.pacer = Pacer()
        search = partial(edition.compute, "search")
        self.searches = Searches(search, edition.searches_at_once, clock.sleep)
        bots = BotTurns(self.searches, self.pacer, edition)
        self.tables = Tables(self.database, self.pacer, clock, bots.wake)
        self.classes = Classes(self.database, self.tables, clock)
        self.results = Once(_KEPT_RESULTS)  # of slow work
        self.answers = Once(_KEPT_ANSWERS)  # to requests that may be sent twice
        self.reports = Reports(database.parent / "reports")
        self.studies: dict[str, RunningStudy] = {**self.reports.read()}
        self._tidying = asyncio.create_task(self._keep_tidy())

    async def close(self) -> None:
        self._tidying.cancel()
        self.tables.close()
        await self.searches.close()
        for study in self.studies.values():
            await study.cancel()
        await self.database.close()

    async def _keep_tidy(self) -> None:
        while True:
            await self.edition.clock.sleep(_TIDY_SECONDS)
            with suppress(Unavailable):
                await self.tables.tidy()
                await self.database.finish_erasing()


@dataclass(frozen=True, slots=True)
class Call:
    """Who is asking: the hash of their token, and whether theirs is the machine with the data."""

    app: App
    holder: str | None = None
    is_local: bool = False
    language: Language = "en"
    allowance: Allowance = field(default_factory=Allowance)
    teacher: str | None = None  # the id of the one whose key came with it

    async def find_table(self, typed_code: str) -> LiveTable:
        """Whoever keeps guessing gets no answer, right or wrong, but from a table that knows
        their token."""
        if self.holder is None:
            self.allowance.check("wrong_codes")
        try:
            live = await self.app.tables.get(read_code(typed_code))
        except Unavailable:
            self.allowance.check("wrong_codes")
            raise
        if live is None:
            self.allowance.spend("wrong_codes")
            raise NotFound("app.error.no_such_table")
        if self.holder is not None and not live.table.knows(self.holder):
            self.allowance.check("wrong_codes")
        live.notice(self.holder)
        if live.table.origin.classroom and live.table.seats_of(self.holder):
            self.app.classes.notice(self.holder)  # a pupil who is at her review is still here
        return live

    def free_code(self) -> str:
        """For a table that this caller is about to make."""
        self.allowance.spend("new_tables")
        return self.app.tables.free_code(self.is_local)

    async def rewind(self, table: Table, moves: int) -> AnyMatch:
        """The match as it stood after `moves` moves. Going far into a long game is heavy work."""
        match = table.dealt()
        if moves >= match.move_count:
            return match
        if moves >= limits.LONG_GAME:
            self.allowance.spend("heavy_work", moves // limits.LONG_GAME)
        return await self.app.pacer.last(match.rewinding(moves))
