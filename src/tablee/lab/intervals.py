"""95% confidence intervals, from sums alone, so that no game has to be remembered."""

from math import sqrt
from statistics import NormalDist

Interval = tuple[float, float]

Z = NormalDist().inv_cdf(0.975)
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def rate_interval(rate: float, trials: int) -> Interval:
    """Wilson's interval. Split wins vary less than whole ones, so for them it errs on the wide."""
    weight = Z * Z / trials
    centre = (rate + weight / 2) / (1 + weight)
    half = sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight)
    return max(min(centre - half, rate), 0.0), min(max(centre + half, rate), 1.0)


def mean_interval(total: float, squares: float, trials: int) -> Interval | None:
    """Student's interval for a mean; one trial has none."""
    if trials < 2:
        return None
    variance = max(trials * squares - total * total, 0) / (trials * (trials - 1))
    half = _student(trials - 1) * sqrt(variance / trials)
    return total / trials - half, total / trials + half


def _student(freedom: int) -> float:
    """The 97.5% point of Student's law: past the table, two terms of its expansion in 1/n."""
    if freedom in _STUDENT:
        return _STUDENT[freedom]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
