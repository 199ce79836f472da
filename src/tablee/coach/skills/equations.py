"""Every equation that a skill asks in each grade, in a few forms, the easiest form first.

A question's seed is its place here, so a change to a form changes what a stored seed asks.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product

GRADES = ("CP", "CE1", "CE2")
CHECK = "check"  # the one-minute check's facts, which are asked like a skill's questions


@dataclass(frozen=True, slots=True)
class Equation:
    """`missing` is the place of the term to find, or `None` for the total."""

    values: tuple[int, ...]
    missing: int | None = None
    suited: bool = False  # laid with Nain Jaune's cards, whose court cards are tens


Form = Callable[[], Iterator[Equation]]
Numbers = Iterable[int]


def _span(lowest: int, highest: int, step: int = 1) -> range:
    return range(lowest, highest + 1, step)


def _uneven(lowest: int, highest: int) -> list[int]:
    return [number for number in _span(lowest, highest) if number % 10]


def _sums(
    *terms: Numbers,
    total: tuple[int, int] = (2, 200),
    units: tuple[int, int] = (0, 27),
    missing: int | None = None,
    only: Callable[..., bool] = lambda *values: True,
) -> Form:
    """One number from each of `terms`, with the total and the sum of the units in these bounds."""
    return lambda: (
        Equation(values, missing)
        for values in product(*terms)
        if total[0] <= sum(values) <= total[1]
        and units[0] <= sum(value % 10 for value in values) <= units[1]
        and only(*values)
    )


def _doubles(*numbers: int) -> Form:
    return lambda: (Equation((number, number)) for number in numbers)


def _tens_and_a_card(tens: Numbers, suited: bool) -> Form:
    """A hand to count. With court cards, the units may come anywhere among them."""
    return lambda: (
        Equation((*[10] * before, card, *[10] * (count - before)), suited=suited)
        for count, card in product(tens, _DIGITS)
        for before in (_span(0, count) if suited else [count])
    )


def _tens_and_two_cards() -> Iterator[Equation]:
    for first, second in product(_DIGITS, repeat=2):
        if first + second < 10:
            yield Equation((10, first, 10, 10, second), suited=True)
            yield Equation((first, 10, 10, second, 10, 10), suited=True)


def _two_pairs() -> Iterator[Equation]:
    for first, second in product(_DIGITS, repeat=2):
        if second not in (first, 10 - first):
            yield Equation((first, second, 10 - first, 10 - second), suited=True)


def _ends_make_ten(first: int, middle: int, last: int) -> bool:
    return (first + last) % 10 == 0 and middle not in (last, first % 10)


_DIGITS, _CARDS, _SCORES = _span(1, 9), _span(2, 9), _uneven(11, 99)
_NO_CARRY, _TEN, _CARRY = (1, 9), (10, 10), (11, 27)
_TO_10, _TO_60, _TO_100, _PAST_100 = (3, 10), (2, 60), (2, 100), (101, 200)
_TABLES = [_sums(_span(1, 10), _span(1, 10), total=(5, 20), missing=place) for place in (1, 0)]

FORMS: dict[str, dict[str, list[Form]]] = {
    "place_value": {
        "CP": [_tens_and_a_card(_span(1, 4), suited=False), _sums(_span(20, 50, 10), _DIGITS)],
        "CE1": [
            _tens_and_a_card(_span(2, 4), suited=True),
            _sums(_span(20, 90, 10), _DIGITS, missing=0),
            _sums(_SCORES, _SCORES, total=_TO_100, units=_NO_CARRY),
        ],
        "CE2": [
            _tens_and_two_cards,
            _sums(_SCORES, _SCORES, total=(60, 100), units=_NO_CARRY),
            _sums(_SCORES, _SCORES, total=_PAST_100, units=_NO_CARRY),
        ],
    },
    "facts": {
        "CP": [_sums(_DIGITS, _DIGITS, total=_TO_10)],
        "CE1": [_sums(_CARDS, _CARDS, total=(9, 18))],
        "CE2": [
            _sums(_CARDS, _CARDS, total=(12, 18)),
            _sums(_CARDS, _CARDS, total=(11, 18), missing=0),
            _sums(_CARDS, _CARDS, _CARDS, total=(13, 20)),
        ],
    },
    "doubles": {
        "CP": [_doubles(*_span(1, 10))],
        "CE1": [_doubles(*_span(6, 15), 20, 25, 30, 40, 50)],
        "CE2": [_doubles(*_span(12, 20), *_span(25, 50, 5), 60, 75)],
    },
    "make_ten": {
        "CP": [_sums(_DIGITS, _DIGITS, units=_TEN, missing=place) for place in (1, 0)],
        "CE1": [
            _sums(_SCORES, _DIGITS, units=_TEN, missing=1),
            _sums(_DIGITS, _CARDS, _DIGITS, only=_ends_make_ten),
        ],
        "CE2": [
            _two_pairs,
            _sums(_uneven(21, 89), _CARDS, _CARDS, only=_ends_make_ten),
            _sums(_uneven(11, 89), _SCORES, total=(100, 100), missing=1),
        ],
    },
    "add_tens": {
        "CP": [
            _sums(_uneven(11, 49), [10]),
            _sums(_span(20, 50, 10), _span(10, 30, 10), total=_TO_60),
            _sums(_uneven(11, 39), [20]),
        ],
        "CE1": [
            _sums(_SCORES, [10], [10], total=_TO_100),
            _sums(_SCORES, _span(20, 60, 10), total=_TO_100),
        ],
        "CE2": [
            _sums(_SCORES, _span(30, 70, 10), total=_TO_100),
            _sums(_SCORES, _span(20, 70, 10), total=_TO_100, missing=1),
            _sums(_SCORES, _span(20, 90, 10), total=_PAST_100),
        ],
    },
    "add_nine": {
        "CP": [_sums(_SCORES, [9], total=_TO_60, units=_CARRY)],
        "CE1": [_sums(_SCORES, [nine], total=_TO_100, units=_CARRY) for nine in (9, 19, 29)],
        "CE2": [_sums(_uneven(42, 99), [nine], units=_CARRY) for nine in (9, 19, 29)],
    },
    "carry": {
        "CP": [_sums(_SCORES, _span(2, 8), total=_TO_60, units=_CARRY)],
        "CE1": [
            _sums(_SCORES, _span(3, 8), total=_TO_100, units=_CARRY),
            _sums(_uneven(21, 79), _uneven(12, 28), total=_TO_100, units=_CARRY),
        ],
        "CE2": [
            _sums(_uneven(21, 79), _uneven(12, 48), total=_TO_100, units=_CARRY),
            _sums(_uneven(21, 79), _span(4, 9), _span(4, 9), units=_CARRY),
            _sums(_uneven(51, 99), _uneven(22, 58), total=_PAST_100, units=_CARRY),
        ],
    },
    "missing_addend": {
        "CP": [_sums(_DIGITS, _DIGITS, total=(4, 10), missing=1)],
        "CE1": [
            _sums(_CARDS, _CARDS, total=(11, 18), missing=1),
            _sums(_SCORES, _CARDS, total=_TO_100, units=_CARRY, missing=1),
            _sums(_SCORES, _uneven(11, 35), total=_TO_100, units=_NO_CARRY, missing=1),
        ],
        "CE2": [
            _sums(_SCORES, _uneven(11, 49), total=_TO_100, units=_NO_CARRY, missing=1),
            _sums(_SCORES, _uneven(12, 39), total=_TO_100, units=_CARRY, missing=1),
            _sums(_uneven(12, 39), _SCORES, total=_TO_100, units=_CARRY, missing=0),
        ],
    },
    CHECK: {
        "CP": [_sums(_DIGITS, _DIGITS, total=_TO_10, missing=place) for place in (1, 0)],
        "CE1": _TABLES,
        "CE2": _TABLES,
    },
}

# What each skill looks like in CP, CE1 and CE2, for a teacher who is choosing.
EXAMPLES = {
    "place_value": ("40 + 7", "32 + 25", "73 + 54"),
    "facts": ("6 + 3", "8 + 5", "? + 7 = 15"),
    "doubles": ("4 + 4", "12 + 12", "35 + 35"),
    "make_ten": ("7 + ? = 10", "24 + ? = 30", "63 + ? = 100"),
    "add_tens": ("23 + 10", "34 + 20", "76 + 50"),
    "add_nine": ("15 + 9", "45 + 19", "86 + 29"),
    "carry": ("18 + 5", "27 + 16", "68 + 45"),
    "missing_addend": ("5 + ? = 8", "8 + ? = 13", "27 + ? = 53"),
}
