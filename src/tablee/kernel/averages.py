"""Means and deviations that allocate nothing, and round exactly as NumPy's do."""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.jit import inlined, lean

Values = NDArray[np.float64]

_LANES = 8
_BLOCK = 128


@inlined
def _lane(values: Values, first: int, end: int) -> float:
    total: float = values[first]
    for index in range(first + _LANES, end, _LANES):
        total += values[np.uint64(index)]
    return total


@inlined
def _four_lanes(values: Values, first: int, end: int) -> float:
    low = _lane(values, first, end) + _lane(values, first + 1, end)
    return low + (_lane(values, first + 2, end) + _lane(values, first + 3, end))


@lean
def _sum(values: Values) -> float:
    """Pairwise, so that rounding errors stay small."""
    count = len(values)
    if count <= _BLOCK:
        end, total = count - count % _LANES, 0.0
        for first in range(0, min(end, _LANES), _LANES // 2):
            total += _four_lanes(values, first, end)
        for index in range(end, count):
            total += values[index]
        return total
    half = count // 2 - count // 2 % _LANES
    return _sum(values[:half]) + _sum(values[half:])


@inlined
def mean(values: Values) -> float:
    return _sum(values) / len(values)


@lean
def deviation(values: Values, freedom: int) -> float:
    """The standard deviation, with so many degrees of `freedom`. It overwrites `values`."""
    centre = mean(values)
    for index in range(len(values)):
        gap = values[index] - centre
        values[index] = gap * gap
    return sqrt(_sum(values) / freedom)
