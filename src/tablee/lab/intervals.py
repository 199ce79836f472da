"""Confidence intervals, 95% by default, from sums alone, so that no game has to be remembered."""

from math import ceil, comb, floor, sqrt
from statistics import NormalDist

Interval = tuple[float, float]

Z = NormalDist().inv_cdf(0.975)
_STUDENT: dict[float, float] = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
_MOST_EXACT_TRIALS = 200
_BISECTIONS = 30


def rate_interval(rate: float, trials: float, z: float = Z) -> Interval:
    """Wilson's interval. Split wins vary less than whole ones, so for them it errs on the wide."""
    weight = z * z / trials
    centre = (rate + weight / 2) / (1 + weight)
    half = sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight)
    return max(min(centre - half, rate), 0.0), min(max(centre + half, rate), 1.0)


def exact_interval(rate: float, trials: int, risk: float) -> Interval:
    """Clopper and Pearson's, which holds for any number of trials. Wilson's is as good for many."""
    if trials > _MOST_EXACT_TRIALS:
        return rate_interval(rate, trials, student(trials - 1, risk))

    def lowest(hits: int) -> float:
        low, high = 0.0, 1.0
        ways = {n: comb(trials, n) for n in range(hits, trials + 1)}
        for _ in range(_BISECTIONS):
            p = (low + high) / 2
            tail = sum(count * p**n * (1 - p) ** (trials - n) for n, count in ways.items())
            low, high = (p, high) if tail < risk / 2 else (low, p)
        return low

    hits = round(rate * trials, 6)  # a split win is rounded outwards
    return lowest(floor(hits)), 1 - lowest(trials - ceil(hits))


def mean_interval(total: float, squares: float, trials: int) -> Interval | None:
    """Student's interval for a mean; one trial has none."""
    if trials < 2:
        return None
    variance = max(trials * squares - total * total, 0) / (trials * (trials - 1))
    half = student(trials - 1, 0.05) * sqrt(variance / trials)
    return total / trials - half, total / trials + half


def student(freedom: float, risk: float) -> float:
    """What Student's law exceeds, either way, with probability `risk`: its expansion in 1/n."""
    if risk == 0.05 and freedom in _STUDENT:  # where the expansion falls short
        return _STUDENT[freedom]
    z = NormalDist().inv_cdf(1 - risk / 2)
    first, second = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96
    third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    return z + first / freedom + second / freedom**2 + third / freedom**3
