"""Every change to a class: who is in it, and at which table. Each is one transaction."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace

from tablee.app import limits
from tablee.app.classes import dealing
from tablee.app.classes.activity import Activity, SoloActivity, TablesActivity
from tablee.app.codes import new_code, read_code
from tablee.app.edition import Allowance, Clock
from tablee.app.errors import Conflict, NotFound, TooMany, Unavailable, Unidentified
from tablee.app.store import classes, tables
from tablee.app.store.classes import Classroom, Pupil
from tablee.app.store.database import Database, Transaction
from tablee.app.tables.live import LiveTable
from tablee.app.tables.registry import Tables
from tablee.app.tables.table import Table
from tablee.core.text import clean_name, plain_notation

CODE_LENGTH = 7  # one more than a table's, so that one field takes both
_PRESENT_SECONDS = 20
_UNLIMITED = Allowance()


class Classes:
    """Hold `lock` from reading a class to changing it."""

    def __init__(self, database: Database, in_play: Tables, clock: Clock) -> None:
        self.database = database
        self.lock = asyncio.Lock()
        self._tables, self._clock = in_play, clock
        self._seen: dict[str, float] = {}

    def find(self, typed_code: str, allowance: Allowance = _UNLIMITED) -> Classroom:
        """`allowance` is that of a stranger, who may be guessing."""
        allowance.check("wrong_codes")
        classroom = classes.find(self.database, read_code(typed_code))
        if classroom is None:
            allowance.spend("wrong_codes")
            raise NotFound("page_class.error.no_such_class")
        return classroom

    def pupils(self, classroom: Classroom) -> list[Pupil]:
        found = classes.pupils(self.database, classroom.code)
        return sorted(found, key=lambda pupil: plain_notation(pupil.name))

    def pupil(self, holder: str | None) -> Pupil:
        """The one whose token this is, and who is thus present."""
        pupil = classes.pupil_of(self.database, holder)
        if pupil is None:
            raise Unidentified("page_class.error.not_in_class")
        self._seen[pupil.id] = self._clock.elapsed()
        return pupil

    async def table_of(self, pupil: Pupil) -> LiveTable | None:
        """`None` too once the table has expired, or is damaged."""
        with suppress(Unavailable):
            return await self._tables.get(pupil.table) if pupil.table else None
        return None

    async def is_present(self, pupil: Pupil) -> bool:
        if pupil.holder is None:
            return False
        if self._clock.elapsed() - self._seen.get(pupil.id, float("-inf")) < _PRESENT_SECONDS:
            return True
        live = await self.table_of(pupil)
        return live is not None and pupil.holder in live.subscribers.present

    async def open_class(self, name: str) -> Classroom:
        while classes.find(self.database, code := new_code(CODE_LENGTH)):
            pass
        classroom = Classroom(code, clean_name(name), self._clock.now())
        await self.database.commit(Transaction([classes.saved(classroom)]))
        return classroom

    async def admit(self, classroom: Classroom, typed_name: str, holder: str) -> None:
        """A name whose place was freed gets it back, with its results and its seat."""
        name, pupils = clean_name(typed_name), self.pupils(classroom)
        pupil = next((p for p in pupils if plain_notation(p.name) == plain_notation(name)), None)
        if pupil and pupil.holder:
            raise Conflict("page_class.error.name_taken", name=pupil.name)
        if pupil is None and len(pupils) >= limits.PUPILS_PER_CLASS:
            raise TooMany("page_class.error.class_full", limit=limits.PUPILS_PER_CLASS)
        pupil = pupil or Pupil(f"pupil:{secrets.token_hex(16)}", classroom.code, name, None)
        await self.hand_over(pupil, holder)
        self._seen[pupil.id] = self._clock.elapsed()

    async def hand_over(self, pupil: Pupil, holder: str | None) -> None:
        """With no `holder`, the place is free."""
        pupil = replace(pupil, holder=holder)
        await self._reseat(pupil, dealing.reseated, Transaction([classes.saved_pupil(pupil)]))

    async def erase_pupil(self, pupil: Pupil) -> None:
        erasure = Transaction(classes.pupil_erasure(pupil), erases=True)
        tables_in_use = [other.table for other in classes.pupils(self.database, pupil.classroom)]
        if tables_in_use.count(pupil.table) > 1 and await self.table_of(pupil):
            await self._reseat(pupil, dealing.without, erasure)
        else:
            async with self._clearing([pupil]) as cleared:
                await self.database.commit(cleared + erasure)
        self._seen.pop(pupil.id, None)

    async def erase_class(self, classroom: Classroom) -> None:
        pupils = self.pupils(classroom)
        erasures = [statement for pupil in pupils for statement in classes.pupil_erasure(pupil)]
        erasures += [tables.deletion_for_class(classroom.code), classes.erasure(classroom.code)]
        async with self._clearing(pupils) as cleared:
            await self.database.commit(cleared + Transaction(erasures, is_bulky=True, erases=True))

    async def give(
        self, classroom: Classroom, activity: Activity | None, frees_places: bool = False
    ) -> None:
        """Ends the games in play. Pupils who are not here are seated when they come."""
        pupils = self.pupils(classroom)
        present = [pupil for pupil in pupils if await self.is_present(pupil)]
        changes = [classes.saved(replace(classroom, activity=activity))]
        for pupil in pupils:
            holder = None if frees_places else pupil.holder
            changes.append(classes.saved_pupil(replace(pupil, table=None, holder=holder)))
        async with self._clearing(pupils) as cleared:
            await self.database.commit(
                cleared + Transaction(changes) + self._dealt(present, activity)
            )

    async def seat_latecomer(self, classroom: Classroom, pupil: Pupil) -> None:
        if await self.table_of(pupil) is None:
            await self.database.commit(self._dealt([pupil], classroom.activity))

    def _dealt(self, pupils: Sequence[Pupil], activity: Activity | None) -> Transaction:
        dealt = Transaction()
        if isinstance(activity, TablesActivity | SoloActivity):
            for group in dealing.groups(pupils, activity):
                table = dealing.table_for(self._tables.free_code(local=True), group, activity)
                seated = [classes.saved_pupil(replace(pupil, table=table.code)) for pupil in group]
                dealt += self._tables.addition(table) + Transaction(seated)
        return dealt

    @asynccontextmanager
    async def _clearing(self, pupils: Sequence[Pupil]) -> AsyncIterator[Transaction]:
        """What deletes these pupils' tables, at which nothing is played meanwhile."""
        cleared = Transaction()
        async with AsyncExitStack() as locks:
            for code, pupil in {pupil.table: pupil for pupil in pupils if pupil.table}.items():
                if live := await self.table_of(pupil):
                    await locks.enter_async_context(live.lock)
                cleared += self._tables.deletion(code)
            yield cleared

    async def _reseat(
        self, pupil: Pupil, reseat: Callable[[Table, Pupil], Table], changes: Transaction
    ) -> None:
        live = await self.table_of(pupil)
        if live is None:
            return await self.database.commit(changes)
        async with live.lock:
            return await self.database.commit(changes + live.change(reseat(live.table, pupil)))
