"""Works a sum out as it is taught: pair what makes ten, count on along a line, carry."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablee.coach.sums.terms import Sum, Term
from tablee.locales import Phrase


@dataclass(frozen=True, slots=True)
class Pair:
    """Two terms that make ten, by their places in the sum, from 0."""

    places: tuple[int, int]
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Hop:
    """A jump on the number line that counts the terms at `places`.

    `via` is the round ten that it rests on, if it crosses one. `question` asks where it lands, and
    `phrase` tells it.
    """

    places: tuple[int, ...]
    start: int
    via: int | None
    end: int
    question: Phrase
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Carry:
    """The same sum in columns: the units make `units` in all, of which `tens` are carried."""

    units: int
    tens: int
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Working:
    """It holds the total: show it only once the player has tried, or has asked.

    The line begins at `start`, which counts the terms at `start_places`.
    """

    terms: tuple[Term, ...]
    reminders: tuple[Phrase, ...]
    pairs: tuple[Pair, ...]
    start: int
    start_places: tuple[int, ...]
    hops: tuple[Hop, ...]
    carry: Carry | None
    total: int
    conclusion: Phrase


def work_out(addition: Sum) -> Working:
    values = addition.values
    pairs = tuple(_pairs(addition))
    first, *others = _groups(addition, pairs) or [()]
    position = start = sum(values[place] for place in first)
    hops = []
    for places in others:
        hops.append(_hop(places, position, sum(values[place] for place in places)))
        position = hops[-1].end
    return Working(
        terms=addition.terms,
        reminders=_reminders(addition),
        pairs=pairs,
        start=start,
        start_places=first,
        hops=tuple(hops),
        carry=_carry(addition),
        total=addition.total,
        conclusion=_say("conclusion", terms=values or (0,), total=addition.total),
    )


def _pairs(addition: Sum) -> Iterator[Pair]:
    waiting: list[int] = []
    values = addition.values
    for place, term in enumerate(addition.terms):
        if not 0 < term.value < 10:
            continue
        partner = next((other for other in waiting if values[other] + term.value == 10), None)
        if partner is None:
            waiting.append(place)
        else:
            waiting.remove(partner)
            yield Pair((partner, place), _say("pair", first=values[partner], second=term.value))


def _groups(addition: Sum, pairs: tuple[Pair, ...]) -> list[tuple[int, ...]]:
    """What each hop counts, largest first: counting on from a big number is the least work."""
    values = addition.values
    paired = {place for pair in pairs for place in pair.places}
    singles = [(place,) for place, value in enumerate(values) if value and place not in paired]
    groups: list[tuple[int, ...]] = [*singles, *(pair.places for pair in pairs)]
    return sorted(groups, key=lambda places: -sum(values[place] for place in places))


def _hop(places: tuple[int, ...], start: int, size: int) -> Hop:
    end = start + size
    next_ten = start // 10 * 10 + 10
    via = next_ten if size < 10 and next_ten < end else None
    figures = {"start": start, "size": size, "end": end}
    if via:
        phrase = _say("hop.bridge", **figures, via=via, first=via - start, rest=end - via)
    else:
        phrase = _say("hop.ten" if size == 10 else "hop.plain", **figures)
    return Hop(places, start, via, end, _say("hop.question", start=start, size=size), phrase)


def _carry(addition: Sum) -> Carry | None:
    """Columns say nothing new when no term has tens."""
    if not addition.carry or max(addition.values) < 10:
        return None
    units = sum(value % 10 for value in addition.values)
    phrase = _say("carry", units=units, digit=units % 10, count=addition.carry)
    return Carry(units, addition.carry, phrase)


def _reminders(addition: Sum) -> tuple[Phrase, ...]:
    tricky = {term.role for term in addition.terms if term.misread}
    return tuple(_say(f"reminder.{role}") for role in sorted(tricky))


def _say(key: str, /, **figures: object) -> Phrase:
    return Phrase(f"page_sums.working.{key}", figures)
