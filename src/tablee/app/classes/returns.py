"""Results on their way back from a tablet with no server. They hold tags, and no name.

Each part is whole in itself, and holds counters that only grow: see `store/results.py`.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated, TypedDict

from tablee.app import limits
from tablee.app.classes import envelope
from tablee.app.classes.registry import Classes
from tablee.app.errors import Conflict, TooLarge, TooMany
from tablee.app.shapes import Within
from tablee.app.store import classes as rows
from tablee.app.store import results
from tablee.app.store.classes import Classroom, Tablet
from tablee.app.store.database import Statement, Transaction
from tablee.app.store.results import Counter
from tablee.coach.skills import SKILLS
from tablee.core.errors import Refusal

# A measure travels as its place in here.
MEASURES = (
    *(results.PUZZLES, results.FIRST_TIME, results.CHECK, results.SOLO),
    *("sum:under_20", "sum:no_carry", "sum:carry", "sum:taps", "sum:courts"),
    *SKILLS,
)
PART_LENGTH = 800  # characters: a QR code that an old tablet's camera still reads
_MOST = 9999
_FIRST_DAY = date(2020, 1, 1)

_PupilDay = tuple[str, str, list[int]]


@dataclass(frozen=True, slots=True)
class Returned:
    """Version 1. `days` has, by day and by tag, four numbers for each measure or check."""

    code: Annotated[str, Within(1, 16)]
    device: Annotated[str, Within(1, 16)]
    part: Annotated[int, Within(1, _MOST)]
    parts: Annotated[int, Within(1, _MOST)]
    days: dict[str, dict[str, list[int]]]


class ResultsPart(TypedDict):
    text: str
    first: str
    last: str


class Intake(TypedDict):
    code: str
    name: str
    pupils: list[str]
    new: int
    unknown: int
    misdated: int
    part: int
    parts: int


def parts_from(classes: Classes, tablet: Tablet) -> list[ResultsPart]:
    """The newest first, so that the first is enough for a teacher who is up to date."""
    classroom = classes.class_of(tablet)
    if classroom.copy_of is None:
        raise Conflict("classes.error.nothing_to_send")
    code = classroom.copy_of.partition(" ")[0]

    def text_of(chunk: Sequence[_PupilDay], part: int = _MOST, parts: int = _MOST) -> str:
        days: dict[str, dict[str, list[int]]] = {}
        for day, tag, numbers in chunk:
            days.setdefault(day, {})[tag] = numbers
        return envelope.sealed("R", Returned(code, tablet.id, part, parts, days))

    chunks: list[list[_PupilDay]] = []
    for entry in sorted(_pupil_days(classes, classroom), reverse=True):
        # However well it deflates, a part must unpack within the limit.
        has_room = chunks and len(chunks[-1]) < 40
        if has_room and len(text_of([*chunks[-1], entry])) <= PART_LENGTH - 8:
            chunks[-1].append(entry)
        else:
            chunks.append([entry])
    return [
        {"text": text_of(chunk, part, len(chunks)), "first": chunk[-1][0], "last": chunk[0][0]}
        for part, chunk in enumerate(chunks, 1)
    ]


def read(text: str) -> Iterator[Returned]:
    """A part at a time. They are all for one class."""
    bodies, code, numbers = envelope.found_in(text, "R"), None, 0
    for body in dict.fromkeys(bodies):
        part = envelope.opened(body, Returned)
        code = code or part.code
        if part.code != code:
            raise Refusal("classes.error.results_mixed")
        if not re.fullmatch("[0-9a-f]+", part.device):
            raise envelope.damaged()
        numbers += 4 + sum(4 + len(each) for day in part.days.values() for each in day.values())
        if numbers > 4 * limits.RESULTS_AT_ONCE:
            raise TooLarge("classes.error.too_large.results")
        yield part


async def take(classes: Classes, classroom: Classroom, parts: Sequence[Returned]) -> Intake:
    pupils, database = classes.pupils(classroom), classes.database
    by_tag = {tag: pupil for pupil in pupils for tag in (pupil.tag, *pupil.merged)}
    kept: dict[str, dict[tuple[str, str, str], Counter]] = {}
    grown: dict[str, set[str]] = {}
    changes: list[Statement] = []
    unknown, misdated = set(), set()
    for source, tag, counter in _counters(parts):
        if (pupil := by_tag.get(tag)) is None:
            unknown.add(tag)
            continue
        if not _is_likely(counter.day, classes.clock.now()):
            misdated.add(counter.day)
            continue
        if pupil.id not in kept:
            kept[pupil.id] = results.by_source(database, pupil.id)
        key = (source, counter.measure, counter.day)
        old = kept[pupil.id].get(key, Counter(counter.measure, counter.day))
        new = Counter(*counter[:2], *map(max, old[2:], counter[2:]))
        if new != old:
            kept[pupil.id][key] = new
            changes.append(results.raised(pupil.id, new, source))
            grown.setdefault(pupil.id, set()).add(counter.measure)
    if any(len(kept[pupil]) > limits.RESULTS_PER_PUPIL for pupil in grown):
        raise TooMany("classes.error.too_many.results", limit=limits.RESULTS_PER_PUPIL)
    summed = [each for pupil, grew in grown.items() for each in results.summed_up(pupil, grew)]
    await database.commit(Transaction(changes + summed, is_bulky=len(changes) > 1000))
    return {
        "code": classroom.code,
        "name": classroom.name,
        "pupils": [pupil.name for pupil in pupils if pupil.id in kept],
        "new": len(changes),
        "unknown": len(unknown),
        "misdated": len(misdated),
        "part": parts[0].part,
        "parts": parts[0].parts,
    }


def _pupil_days(classes: Classes, classroom: Classroom) -> Iterator[_PupilDay]:
    for pupil in rows.pupils(classes.database, classroom.code):
        days: dict[str, list[int]] = {}
        for measure, day, *counts in results.by_day(classes.database, pupil.id):
            numbers = (MEASURES.index(measure), *(min(count, _MOST) for count in counts))
            days.setdefault(day, []).extend(numbers)
        yield from ((day, pupil.tag, numbers) for day, numbers in days.items())


def _counters(parts: Sequence[Returned]) -> Iterator[tuple[str, str, Counter]]:
    for part in parts:
        for day, by_tag in part.days.items():
            for tag, numbers in by_tag.items():
                if len(numbers) % 4 or not all(0 <= number <= _MOST for number in numbers):
                    raise envelope.damaged()
                for at in range(0, len(numbers), 4):
                    if numbers[at] >= len(MEASURES):
                        raise Refusal("classes.error.newer")
                    counter = Counter(MEASURES[numbers[at]], day, *numbers[at + 1 : at + 4])
                    source = f"{part.device}/{tag}"
                    if counter.measure == results.CHECK:
                        source = results.check_source(source, counter)
                    yield source, tag, counter


def _is_likely(day: str, now: float) -> bool:
    """A tablet whose battery ran flat may believe that it is 1970."""
    with suppress(ValueError):
        found, latest = date.fromisoformat(day), date.fromtimestamp(now + 366 * limits.DAY)
        return found.isoformat() == day and _FIRST_DAY <= found <= latest
    return False
