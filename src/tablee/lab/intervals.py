"""95% confidence intervals, from sums alone, so that no game has to be remembered."""

from math import sqrt
from statistics import NormalDist

Interval = tuple[float, float]

Z = NormalDist().inv_cdf(0.975)
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def rate_interval(rate: float, trials: float) -> Interval:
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


def student(freedom: float, risk: float) -> float:
    """What Student's law exceeds, either way, with probability `risk`: its expansion in 1/n."""
    z = NormalDist().inv_cdf(1 - risk / 2)
    first, second = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96
    third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    return z + first / freedom + second / freedom**2 + third / freedom**3


def _student(freedom: int) -> float:
    return _STUDENT.get(freedom) or student(freedom, 0.05)
