"""What a designer wants of a figure, and how far a set of rules is from it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

from tablee.core.errors import InvalidSetup
from tablee.core.text import quote
from tablee.lab.study.figures import Figure
from tablee.lab.study.moments import Estimate

FAIR = "fair"
MET, UNSURE, MISSED = "met", "unsure", "missed"
_FAIR_LEEWAY = 0.03  # any tighter, and a usual study's margins could not vouch for fair seats
_LEEWAY, _LEAST_LEEWAY_OF_A_SHARE = 0.05, 0.01  # around the value of `length=5`
_SMALLEST_SCALE = 0.05
_NUMBER = r"\d{1,9}(?:[.,]\d{1,9})?%?"
_AIM = re.compile(rf"(\w+)(?:(<|>)=?({_NUMBER})|=({_NUMBER})(?:\.\.({_NUMBER}))?)", re.ASCII)


@dataclass(frozen=True, slots=True)
class Aim:
    """The figure `name` between `low` and `high`. For `fair`, each seat's edge over its share."""

    text: str
    name: str
    low: float
    high: float

    @classmethod
    def read(cls, text: str, figures: Mapping[str, Figure]) -> "Aim":
        """`length=5`, `length=4..6`, `stuck<10%`, `comebacks>0.2` or `fair`."""
        plain = "".join(text.lower().split())
        if plain == FAIR and "seat_1" in figures:
            return cls(plain, FAIR, -_FAIR_LEEWAY, _FAIR_LEEWAY)
        found = _AIM.fullmatch(plain)
        if not found and plain != FAIR:
            raise InvalidSetup("lab_search.error.bad_aim.form", text=quote(text))
        if not found or found[1] not in figures:
            known = [name for name, each in figures.items() if each.is_compared]
            name = found[1] if found else FAIR
            raise InvalidSetup("lab_search.error.bad_aim.figure", name=quote(name), known=known)
        name, sign, *written = found.groups()
        figure = figures[name]
        low, *others = sorted(_number(each, figure) for each in written if each)
        if sign:
            return cls(plain, name, *((-inf, low) if sign == "<" else (low, inf)))
        if others:
            return cls(plain, name, low, others[0])
        leeway = max(low * _LEEWAY, _LEAST_LEEWAY_OF_A_SHARE * figure.is_share)
        return cls(plain, name, low - leeway, low + leeway)

    def concerns(self, figure: Figure) -> bool:
        return figure.kind == "seat" if self.name == FAIR else figure.name == self.name

    def check(self, measured: Sequence[tuple[Figure, Estimate]]) -> "Check":
        """Of several seats, the furthest from the aim speaks for all."""
        checks = [self._check(*each) for each in measured if self.concerns(each[0])]
        unmeasured = Check(self, None, inf, inf, inf)
        return max(checks, key=lambda c: (c.least > 0, c.most > 0, c.miss), default=unmeasured)

    def _check(self, figure: Figure, estimate: Estimate) -> "Check":
        centre = (figure.fair or 0) if self.name == FAIR else 0
        low, high = centre + self.low, centre + self.high
        scale = max(low if high == inf else high, _SMALLEST_SCALE)

        def beyond(lowest: float, highest: float) -> float:
            return max(low - lowest, highest - high) / scale

        least, most = beyond(estimate.high, estimate.low), beyond(estimate.low, estimate.high)
        return Check(self, (figure, estimate), least, beyond(estimate.value, estimate.value), most)


@dataclass(frozen=True, slots=True)
class Check:
    """`miss` is how far outside the aim the figure lies, in proportion, and is negative inside.

    Its interval allows anything from `least` to `most`.
    """

    aim: Aim
    measured: tuple[Figure, Estimate] | None
    least: float
    miss: float
    most: float

    @property
    def verdict(self) -> str:
        return MISSED if self.least > 0 else UNSURE if self.most > 0 else MET


def verdict_of(checks: Sequence[Check]) -> str:
    return max((check.verdict for check in checks), key=(MET, UNSURE, MISSED).index)


def rank(checks: Sequence[Check]) -> tuple[bool, float, float]:
    """The lowest is best: not ruled out, then the nearest, then with the most room to spare."""
    missed_by = sum(max(check.miss, 0) for check in checks)
    return verdict_of(checks) == MISSED, missed_by, max(check.most for check in checks)


def _number(text: str, figure: Figure) -> float:
    is_percent = text.endswith("%")
    number = float(text.removesuffix("%").replace(",", ".")) / (100 if is_percent else 1)
    if figure.is_share and number > 1:
        raise InvalidSetup("lab_search.error.bad_aim.share", name=figure.name)
    if is_percent and not figure.is_share:
        raise InvalidSetup("lab_search.error.bad_aim.no_share", name=figure.name)
    return number
