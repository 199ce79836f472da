"""Works a question out by the method that its skill teaches."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal

from tablee.coach.skills.questions import Question
from tablee.locales import Phrase

Picture = Literal["line", "frames", "own_frames", "blocks"]


@dataclass(frozen=True, slots=True)
class WorkedAnswer:
    """`steps` are equations, the same in every language. `method` says what they do.

    `numbers` are what the picture shows: the stops along a number line, or the amounts that fill
    ten-frames (one after the other, or each its own), or that are built of tens and units.
    """

    answer: int
    method: Phrase
    steps: tuple[str, ...]
    picture: Picture
    numbers: tuple[int, ...]


_Working = tuple[str, list[str], Picture, Sequence[int]]


def solve(question: Question) -> WorkedAnswer:
    method, steps, picture, numbers = (_gap if question.aimed else _total)(question)
    phrase = Phrase(f"page_skills.method.{method}")
    return WorkedAnswer(question.answer, phrase, tuple(steps), picture, tuple(numbers))


def _total(question: Question) -> _Working:
    values = question.known
    if question.skill == "place_value":
        return _by_place(values, "by_place")
    if question.skill == "doubles":
        return _double(values[0])
    if question.skill == "add_tens":
        return _along("tens", values[0], values[1:])
    if question.skill == "add_nine":
        return _along("nine", values[0], [values[1] + 1, -1])
    if len(values) > 2:
        return _several(values)
    small, large = sorted(values)
    if large <= 10:
        return _fact(small, large)
    tens, units = small // 10 * 10, small % 10
    hops = [tens, *_resting(large + tens, units)]
    return _along("tens_then_bridge" if tens else "bridge", large, hops)


def _fact(small: int, large: int) -> _Working:
    if small == large:
        return _double(small)
    if large == small + 1 and small >= 3:
        return "near_double", [_sum(small, small), _sum(2 * small, 1)], "own_frames", (small, large)
    hops = _resting(large, small)
    method = "fill_ten" if len(hops) > 1 else "count_on"
    return method, _hops(_stops(large, hops)), "frames", (large, small)


def _double(number: int) -> _Working:
    if number > 10 and number % 10:
        return _by_place((number, number), "double_by_place")
    if 5 < number < 10:
        rest = number - 5
        steps = [_sum(5, 5), _sum(rest, rest), _sum(10, 2 * rest)]
        return "double_fives", steps, "own_frames", (number, number)
    picture: Picture = "blocks" if number > 10 else "own_frames"
    return "double", [_sum(number, number)], picture, (number, number)


def _by_place(values: Sequence[int], method: str) -> _Working:
    tens = [value // 10 * 10 for value in values if value >= 10]
    units = [value % 10 for value in values if value % 10]
    steps = [_sum(*group) for group in (tens, units) if len(group) > 1]
    return method, [*steps, _sum(sum(tens), sum(units))], "blocks", values


def _several(values: Sequence[int]) -> _Working:
    """Whatever makes a ten is added first."""
    left, steps = list(values), []
    parts: list[int] = []
    while left:
        first = left.pop(0)
        partner = next((other for other in left if (first + other) % 10 == 0), None)
        if partner is None:
            parts.append(first)
        else:
            left.remove(partner)
            steps.append(_sum(first, partner))
            parts.append(first + partner)
    start, *others = sorted(parts, reverse=True)
    if not steps:
        return _along("largest_first", start, others)
    return "pairs", [*steps, _sum(start, *others)], "line", _stops(start, others)


def _gap(question: Question) -> _Working:
    known, gap = sum(question.known), question.answer
    total = known + gap
    if question.skill == "place_value":
        return "split", [f"{total} = {gap} + {known}"], "blocks", (gap, known)
    if known % 10 + gap % 10 >= 10:
        first = -known % 10
        hops = [first, (gap - first) // 10 * 10, (gap - first) % 10]
        method = "up_by_ten" if gap > first else "to_ten"
    else:
        hops = [gap // 10 * 10, gap % 10]
        method = "up" if gap <= 10 else "up_by_place" if gap % 10 else "tens"
    hops = [hop for hop in hops if hop]
    stops = _stops(known, hops)
    steps = [*_hops(stops), *([_sum(*hops)] if len(hops) > 1 else [])]
    if total <= 10:
        return "fill" if total == 10 else "up", steps, "frames", (known, gap)
    return method, steps, "line", stops


def _resting(start: int, size: int) -> list[int]:
    """A hop, cut in two at the ten that it crosses."""
    first = -start % 10
    return [first, size - first] if 0 < first < size else [size]


def _along(method: str, start: int, hops: Sequence[int]) -> _Working:
    stops = _stops(start, hops)
    return method, _hops(stops), "line", stops


def _stops(start: int, hops: Sequence[int]) -> list[int]:
    return list(accumulate((hop for hop in hops if hop), initial=start))


def _hops(stops: Sequence[int]) -> list[str]:
    return [f"{a} {'+' if b > a else '−'} {abs(b - a)} = {b}" for a, b in pairwise(stops)]


def _sum(*values: int) -> str:
    return f"{' + '.join(map(str, values))} = {sum(values)}"
