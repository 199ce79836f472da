"""Sums over games, and the statistics that follow from them.

Every figure is a ratio of two sums, such as turns with no advance over turns. Games are
independent and turns are not, so variances are taken over games (the delta method). All sums are
whole numbers: batches add up to the same result in any order, and no game is remembered.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import Any

import numpy as np

from tablee.lab.intervals import exact_interval, rate_interval, student

# The sums of all products in pairs of 1, the numerator and the denominator of a rule set, and then
# those of the reference on the same game.
Sums = list[list[int]]

RISK = 0.05
FEWEST_GAMES = 10  # behind a figure that only some games count for
_ONE, _OWN, _REFERENCE = 0, 1, 3


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.high - self.value, self.value - self.low)

    @property
    def sign(self) -> int:
        """Of a difference: 0 if it is within noise."""
        return (self.low > 0) - (self.high < 0)


def sums_of(own: Sequence[Any], reference: Sequence[Any]) -> Sums:
    """Each is a numerator and a denominator, with one value for each game."""
    columns = np.array([np.ones(len(own[0]), np.int64), *own, *reference], np.int64)
    sums: Sums = (columns @ columns.T).tolist()
    return sums


def added(sums: Sums, more: Sums) -> Sums:
    return [[a + b for a, b in zip(*rows, strict=True)] for rows in zip(sums, more, strict=True)]


def estimate(sums: Sums, is_share: bool) -> Estimate | None:
    """With its 95% interval: Wilson's for a share, on as many trials as its variance is worth."""
    games = _weight(sums, _OWN)
    if games < FEWEST_GAMES:
        return None
    value, variance = float(_ratio(sums, _OWN)), _variance(sums, _slopes(sums, _OWN))
    if is_share:
        trials = value * (1 - value) / variance if variance else games
        return Estimate(value, *rate_interval(value, trials))
    half = student(games - 1, RISK) * sqrt(variance)
    return Estimate(value, max(value - half, 0.0), value + half)


def share_of_few(sums: Sums, games: int, risk: float) -> Estimate:
    """Of something that happens once in a game, or not at all."""
    return Estimate(value_of(sums), *exact_interval(value_of(sums), games, risk))


def estimate_of_few(
    sums: Sums, games: int, like: Sums, is_share: bool, risk: float
) -> Estimate | None:
    """A few games may agree by chance, so they are held to vary no less than the many of `like`."""
    if games < 2:
        return None
    value, reach = value_of(sums), student(games - 1, risk)
    usual = _variance(like, _slopes(like, _OWN)) * games_in(like) / games
    variance = max(_variance(sums, _slopes(sums, _OWN)), usual)
    half = reach * sqrt(variance)
    if not is_share:
        return Estimate(value, max(value - half, 0.0), value + half)
    trials = value * (1 - value) / variance if variance and 0 < value < 1 else games
    low, high = rate_interval(value, max(min(trials, sums[_ONE][_OWN + 1]), games), reach)
    return Estimate(value, low, high)


def value_of(sums: Sums) -> float:
    return float(_ratio(sums, _OWN))


def games_in(sums: Sums) -> int:
    return round(_weight(sums, _OWN))


def difference(sums: Sums, risk: float) -> Estimate | None:
    """From the reference, game by game. Its interval misses the truth with probability `risk`."""
    games = min(_weight(sums, _OWN), _weight(sums, _REFERENCE))
    if games < FEWEST_GAMES:
        return None
    value = float(_ratio(sums, _OWN) - _ratio(sums, _REFERENCE))
    against = {place: -slope for place, slope in _slopes(sums, _REFERENCE).items()}
    half = student(games - 1, risk) * sqrt(_variance(sums, _slopes(sums, _OWN) | against))
    return Estimate(value, value - half, value + half)


def edge(sums: Sums, fair: float, risk: float) -> Estimate | None:
    """How far a share of the wins is from `fair`. Split wins vary less, so it errs on the wide."""
    games = _weight(sums, _OWN)
    if games < FEWEST_GAMES:
        return None
    value = float(_ratio(sums, _OWN)) - fair
    half = student(games - 1, risk) * sqrt(fair * (1 - fair) / games)
    return Estimate(value, value - half, value + half)


def _ratio(sums: Sums, place: int) -> Fraction:
    return Fraction(sums[_ONE][place], sums[_ONE][place + 1])


def _weight(sums: Sums, place: int) -> float:
    """How many games of equal weight the denominators are worth."""
    total, squares = sums[_ONE][place + 1], sums[place + 1][place + 1]
    return total * total / squares if squares else 0.0


def _slopes(sums: Sums, place: int) -> dict[int, Fraction]:
    """How a ratio moves with each of its two sums."""
    total = sums[_ONE][place + 1]
    return {place: Fraction(1, total), place + 1: -_ratio(sums, place) / total}


def _variance(sums: Sums, slopes: dict[int, Fraction]) -> float:
    games = sums[_ONE][_ONE]
    spread = sum(slopes[row] * slopes[col] * sums[row][col] for row in slopes for col in slopes)
    return float(spread * games / (games - 1))
