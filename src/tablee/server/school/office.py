"""Every change to a class: who is in it, and at which table."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tablee.core.text import clean_name, plain_notation
from tablee.server import limits
from tablee.server.codes import new_code, read_code
from tablee.server.errors import Conflict, NotFound, StoreTrouble, TooMany
from tablee.server.hall import Hall
from tablee.server.room import Room
from tablee.server.school import activities
from tablee.server.store import classes, tables
from tablee.server.store.classes import Classroom, Pupil
from tablee.server.store.database import Statement

CODE_LENGTH = 7  # one more than a table's, so that one field takes both
MOST_PUPILS = 60
_PRESENT_SECONDS = 20


class Office:
    """Hold `lock` from reading a class to changing it."""

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.database = hall.database
        self.lock = asyncio.Lock()
        self.results = limits.Rate("requests", burst=1000, per_second=30)  # by address
        self._seen: dict[str, float] = {}

    def find(self, typed_code: str, address: str | None) -> Classroom:
        """`address` is that of a stranger, who may be guessing."""
        if address is not None:
            self.hall.rates.wrong_codes.check(address)
        classroom = classes.find(self.database, read_code(typed_code))
        if classroom is None:
            if address is not None:
                self.hall.rates.wrong_codes.spend(address)
            raise NotFound("page_class.error.no_such_class")
        return classroom

    def pupils(self, classroom: Classroom) -> list[Pupil]:
        found = classes.pupils(self.database, classroom.code)
        return sorted(found, key=lambda pupil: plain_notation(pupil.name))

    async def room_of(self, pupil: Pupil) -> Room | None:
        """`None` too once the table has expired, or is damaged."""
        with suppress(StoreTrouble):
            return await self.hall.room(pupil.table) if pupil.table else None
        return None

    def notice(self, pupil: Pupil) -> None:
        self._seen[pupil.id] = time.monotonic()

    async def is_present(self, pupil: Pupil) -> bool:
        if pupil.holder is None:
            return False
        if pupil.id in self._seen and time.monotonic() - self._seen[pupil.id] < _PRESENT_SECONDS:
            return True
        room = await self.room_of(pupil)
        return room is not None and pupil.holder in room.audience.present

    async def open_class(self, name: str) -> Classroom:
        while classes.find(self.database, code := new_code(CODE_LENGTH)):
            pass
        classroom = Classroom(code, clean_name(name), time.time())
        await self.database.write([classes.saved(classroom)])
        return classroom

    async def admit(self, classroom: Classroom, typed_name: str, holder: str) -> Pupil:
        """A name whose place was freed gets it back, with its results and its seat."""
        name, pupils = clean_name(typed_name), self.pupils(classroom)
        pupil = next((p for p in pupils if plain_notation(p.name) == plain_notation(name)), None)
        if pupil and pupil.holder:
            raise Conflict("page_class.error.name_taken", name=pupil.name)
        if pupil is None and len(pupils) >= MOST_PUPILS:
            raise TooMany("page_class.error.class_full", limit=MOST_PUPILS)
        pupil = pupil or Pupil(f"pupil:{secrets.token_hex(16)}", classroom.code, name, None)
        pupil = replace(pupil, holder=holder)
        await self._reseat(pupil, [classes.saved_pupil(pupil)])
        self.notice(pupil)
        return pupil

    async def release(self, pupil: Pupil) -> None:
        pupil = replace(pupil, holder=None)
        await self._reseat(pupil, [classes.saved_pupil(pupil)])

    async def erase_pupil(self, pupil: Pupil) -> None:
        room = await self.room_of(pupil)
        classmates = classes.pupils(self.database, pupil.classroom)
        if room and sum(other.table == pupil.table for other in classmates) == 1:
            await self.hall.delete(room)
        await self._reseat(replace(pupil, holder=None), classes.pupil_erasure(pupil))
        self._seen.pop(pupil.id, None)

    async def erase_class(self, classroom: Classroom) -> None:
        pupils = self.pupils(classroom)
        erasures = [statement for pupil in pupils for statement in classes.pupil_erasure(pupil)]
        await self._clear_tables(classroom)
        await self.database.write([*erasures, classes.erasure(classroom.code)])

    async def give(self, classroom: Classroom, activity: dict[str, Any] | None) -> None:
        """Ends the games in play. Pupils who are not here are seated when they come."""
        pupils = self.pupils(classroom)
        present = [pupil for pupil in pupils if await self.is_present(pupil)]
        changes = [classes.saved(replace(classroom, activity=activity))]
        changes += [classes.saved_pupil(replace(pupil, table=None)) for pupil in pupils]
        await self._clear_tables(classroom)
        await self._deal(present, activity, changes)

    async def seat_latecomer(self, classroom: Classroom, pupil: Pupil) -> None:
        if await self.room_of(pupil) is None:
            await self._deal([pupil], classroom.activity, [])

    async def _deal(
        self, pupils: Sequence[Pupil], activity: dict[str, Any] | None, changes: list[Statement]
    ) -> None:
        if activity:
            for group in activities.groups(pupils, activity):
                table = activities.table_for(self.hall.free_code(local=True), group, activity)
                changes += tables.changes(None, table)
                changes += [classes.saved_pupil(replace(p, table=table.code)) for p in group]
        if changes:
            await self.database.write(changes)

    async def _clear_tables(self, classroom: Classroom) -> None:
        for pupil in self.pupils(classroom):
            if room := await self.room_of(pupil):
                await self.hall.delete(room)

    async def _reseat(self, pupil: Pupil, changes: list[Statement]) -> None:
        room = await self.room_of(pupil)
        if room is None:
            return await self.database.write(changes)
        async with room.lock:
            return await room.commit(activities.reseated(room.table, pupil), also=changes)
