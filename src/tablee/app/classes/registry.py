"""Finding classes, pupils and tablets, and storing a change to them as one transaction."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

from tablee.app.classes import dealing, practice
from tablee.app.classes.activity import GameActivity, party_size
from tablee.app.codes import new_code, read_code
from tablee.app.edition import Allowance, Clock
from tablee.app.errors import NotFound, Unavailable, Unidentified
from tablee.app.store import classes, tables
from tablee.app.store.classes import Classroom, Pupil, Tablet
from tablee.app.store.database import Database, Statement, Transaction
from tablee.app.tables.live import LiveTable
from tablee.app.tables.registry import Tables
from tablee.coach.puzzles import Puzzle
from tablee.core.text import plain_notation

CODE_LENGTH = 7  # one more than a table's, so that one field takes both
_PRESENT_SECONDS = 20
_UNLIMITED = Allowance()


class Classes:
    """Hold `lock` from reading a class to changing it."""

    def __init__(self, database: Database, in_play: Tables, clock: Clock) -> None:
        self.database, self.clock = database, clock
        self.lock = asyncio.Lock()
        self.knocks: dict[str, tuple[str | None, bool]] = {}  # by pupil: a device, and the nod
        self._tables = in_play
        self._seen: dict[str, float] = {}

    def find(self, typed_code: str, allowance: Allowance = _UNLIMITED) -> Classroom:
        """Never a tablet's copy. `allowance` is that of a stranger, who may be guessing."""
        allowance.check("wrong_codes")
        classroom = classes.find(self.database, read_code(typed_code))
        if classroom is None or classroom.copy_of:
            allowance.spend("wrong_codes")
            raise NotFound("classes.error.no_such_class")
        return classroom

    def class_of(self, member: Pupil | Tablet) -> Classroom:
        classroom = classes.find(self.database, member.classroom)
        assert classroom, "the store's foreign keys see to it"
        return classroom

    def pupils(self, classroom: Classroom) -> list[Pupil]:
        found = (pupil for pupil in classes.pupils(self.database, classroom.code) if pupil.name)
        return sorted(found, key=lambda pupil: plain_notation(pupil.name))

    def pupil_in(self, classroom: Classroom, id: str) -> Pupil:
        for pupil in self.pupils(classroom):
            if pupil.id == id:
                return pupil
        raise NotFound("classes.error.no_such_pupil")

    def pupil(self, holder: str | None) -> Pupil:
        """The one whose token this is, and who is thus present."""
        pupil = classes.pupil_of(self.database, holder)
        if pupil is None:
            raise Unidentified("classes.error.not_in_class")
        self.notice(holder)
        return pupil

    def tablet(self, holder: str | None) -> Tablet:
        tablet = classes.tablet_of(self.database, holder)
        if tablet is None:
            raise Unidentified("classes.error.not_a_tablet")
        self.notice(tablet.id)
        return tablet

    def party(self, pupil: Pupil) -> list[Pupil]:
        """Who shares their token, themselves included."""
        if pupil.holder is None:
            return [pupil]
        found = (p for p in classes.pupils(self.database, pupil.classroom) if p.key == pupil.key)
        return sorted(found, key=lambda other: other.holder or "")

    def hides_results(self, holder: str | None) -> bool:
        """From a pupil who has not proved who they are."""
        pupil = classes.pupil_of(self.database, holder)
        return pupil is not None and not pupil.sees_results

    def is_set_puzzle(self, learner: str, puzzle: Puzzle) -> bool:
        pupil = classes.pupil_by_id(self.database, learner)
        return pupil is not None and puzzle in practice.puzzles_for(self.class_of(pupil), pupil)

    def notice(self, key: str | None) -> None:
        """Of a pupil's token, or of a tablet's id."""
        now = self.clock.elapsed()
        if key and key not in self._seen:
            self._seen = {k: then for k, then in self._seen.items() if self.was_seen(k)}
        if key:
            self._seen[key] = now

    def was_seen(self, key: str) -> bool:
        return self.clock.elapsed() - self._seen.get(key, float("-inf")) < _PRESENT_SECONDS

    async def table_of(self, pupil: Pupil) -> LiveTable | None:
        """`None` too once the table has expired, or is damaged."""
        with suppress(Unavailable):
            return await self._tables.get(pupil.table) if pupil.table else None
        return None

    async def is_present(self, pupil: Pupil) -> bool:
        if pupil.key is None:
            return False
        if self.was_seen(pupil.key):
            return True
        live = await self.table_of(pupil)
        return live is not None and pupil.key in live.subscribers.present

    def free_code(self) -> str:
        while classes.find(self.database, code := new_code(CODE_LENGTH)):
            pass
        return code

    async def save(
        self,
        classroom: Classroom,
        changed: Sequence[Pupil] = (),
        erased: Sequence[Pupil] = (),
        dealt: Sequence[Sequence[Pupil]] = (),
        first: Sequence[Statement] = (),
        last: Transaction | None = None,
    ) -> None:
        """All or nothing. Each party of `dealt` gets a new table, seats follow their pupils'
        tokens, and a table that nobody is left at is deleted."""
        before = {pupil.id: pupil for pupil in classes.pupils(self.database, classroom.code)}
        after = before | {pupil.id: pupil for pupil in changed}
        added = Transaction()
        for party in dealt:
            assert isinstance(classroom.activity, GameActivity)
            code = self._tables.free_code(local=True)
            table = dealing.table_for(code, classroom, party, classroom.activity)
            after |= {pupil.id: replace(pupil, table=code) for pupil in party}
            added += self._tables.addition(table)
        for pupil in erased:
            del after[pupil.id]
        is_same = classes.find(self.database, classroom.code) == classroom
        statements = [] if is_same else [classes.saved(classroom)]
        statements += [classes.saved_pupil(p) for p in after.values() if p != before.get(p.id)]
        statements += [*first, *(each for p in erased for each in classes.pupil_erasure(p))]
        changes = Transaction(statements, is_bulky=bool(erased), erases=bool(erased))
        touched = {p.table: p for p in before.values() if p.table and p != after.get(p.id)}
        async with AsyncExitStack() as locks:
            for code, pupil in touched.items():
                staying = [other for other in after.values() if other.table == code]
                if live := await self.table_of(pupil):
                    await locks.enter_async_context(live.lock)
                if live and staying:
                    changes += live.change(dealing.reseated(live.table, classroom, staying))
                else:
                    changes += self._tables.deletion(code)
            await self.database.commit(changes + added + (last or Transaction()))
        for pupil in erased:
            self.knocks.pop(pupil.id, None)

    async def give(
        self, classroom: Classroom, pupils: Sequence[Pupil], frees_places: bool = False
    ) -> None:
        """Starts `classroom.activity` for `pupils`, and ends their games. Those who are not here
        are seated when they come. Those who share a tablet stay together, if they can."""
        activity, changed = classroom.activity, []
        alone: list[Pupil] = []
        size = party_size(activity)
        together: dict[str | None, list[Pupil]] = {}
        for pupil in pupils:
            if pupil.at_home and pupil.holder:
                changed.append(replace(pupil, table=None))
                continue
            company = sum(other.key == pupil.key for other in pupils) if pupil.holder else 1
            holder = None if frees_places or company > size else pupil.holder
            changed.append(fresh := replace(pupil, table=None, holder=holder, work=None))
            if holder and await self.is_present(pupil):
                (together.setdefault(pupil.key, []) if company > 1 else alone).append(fresh)
        dealt = []
        if isinstance(activity, GameActivity):
            dealt = [*together.values(), *dealing.parties(alone, activity)]
        await self.save(classroom, changed, dealt=dealt)

    async def free(self, classroom: Classroom, pupil: Pupil) -> None:
        await self.save(classroom, self.freed(pupil))

    def freed(self, pupil: Pupil) -> list[Pupil]:
        """A token that several share ends for all of them."""
        return [replace(other, holder=None) for other in self.party(pupil)]

    async def erase_class(self, classroom: Classroom) -> None:
        erasures = [tables.deletion_for_class(classroom.code), classes.erasure(classroom.code)]
        pupils = classes.pupils(self.database, classroom.code)
        await self.save(classroom, erased=pupils, last=Transaction(erasures, erases=True))
