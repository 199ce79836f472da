"""What differs between editions. As written here, all of it is done on the spot."""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar

from tablee.app.errors import Forbidden
from tablee.locales import Language

if TYPE_CHECKING:
    from tablee.lab.study.design import Study

Result = TypeVar("Result")

Work = Literal["search", "review", "printing", "reading"]
Spending = Literal["wrong_codes", "new_tables", "heavy_work", "puzzles", "reactions"]
StudyStatus = Literal["warming", "playing", "done", "cancelled", "failed"]
KeepReport = Callable[[Mapping[str, str]], None]


class Clock:
    def now(self) -> float:
        """The date, in seconds."""
        return time.time()

    def elapsed(self) -> float:
        """Seconds that only ever go forward."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Allowance:
    """How much one caller may still ask for. Past it, either method raises `TooMany`."""

    def check(self, spending: Spending) -> None:
        pass

    def spend(self, spending: Spending, cost: int = 1) -> None:
        pass


class Subscriber(Protocol):
    """One screen that hears of a table. Neither method may wait."""

    @property
    def is_open(self) -> bool: ...

    def send(self, message: str) -> None:
        """A `snapshots.Message`, as JSON."""

    def close(self, status: int) -> None:
        """401 if its token has lost its seat, 404 if the table is gone, 503 to come back."""


class StudyFacts(Protocol):
    @property
    def game_name(self) -> str: ...

    @property
    def command(self) -> str: ...

    @property
    def total_games(self) -> int: ...


class RunningStudy(Protocol):
    @property
    def study(self) -> StudyFacts: ...

    @property
    def status(self) -> StudyStatus: ...

    @property
    def games(self) -> int: ...

    @property
    def files(self) -> Mapping[str, str]:
        """The report by extension, once it is done."""

    async def cancel(self) -> None: ...


class Edition:
    clock = Clock()
    searches_at_once = 1
    compiles_searches = True  # at their first run, which is best begun before their first turn

    async def compute(self, work: Work, function: Callable[..., Result], *arguments: Any) -> Result:
        """Slow work. One kind must not have to wait for another."""
        return function(*arguments)

    async def on_disk(self, step: Callable[[], Result]) -> Result:
        """A step that may wait for the database's file."""
        return step()

    async def keep(self) -> None:
        """Where that file is only in memory: store it, after a commit and before any answer."""

    def start_study(self, study: "Study", language: Language, keep: KeepReport) -> RunningStudy:
        """`keep` gets the report's files, and may wait for the disk."""
        raise Forbidden("app.error.needs_server")
