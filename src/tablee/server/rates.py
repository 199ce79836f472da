"""How fast one caller may ask. docs/hosting.md lists the rates."""

import ipaddress
import time
from collections.abc import Callable
from dataclasses import dataclass

from tablee.app.edition import Allowance, Spending
from tablee.app.errors import TooMany

_TRACKED_KEYS = 20_000


class Rate:
    """A token bucket for each key: `burst` at once, then `per_second`."""

    def __init__(
        self, name: str, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._name, self._burst, self._per_second, self._clock = name, burst, per_second, clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def check(self, key: str) -> float:
        """What is left for `key`, or a refusal if that is nothing."""
        left, then = self._buckets.get(key, (self._burst, self._clock()))
        left = min(self._burst, left + (self._clock() - then) * self._per_second)
        if left < 1:
            seconds = int((1 - left) / self._per_second) + 1
            raise TooMany(f"server.error.too_many.{self._name}", seconds=seconds)
        return left

    def spend(self, key: str, cost: int = 1) -> None:
        """A large cost may leave a debt."""
        left = self.check(key)
        self._buckets.pop(key, None)
        self._buckets[key] = (left - cost, self._clock())
        if len(self._buckets) > _TRACKED_KEYS:
            del self._buckets[next(iter(self._buckets))]


def new_rates() -> dict[Spending, Rate]:
    return {
        "wrong_codes": Rate("codes", burst=200, per_second=0.5),
        "new_tables": Rate("tables", burst=2000, per_second=10),
        "heavy_work": Rate("requests", burst=120, per_second=2),
        "puzzles": Rate("requests", burst=1000, per_second=30),
        "reactions": Rate("reactions", burst=5, per_second=0.5),
    }


def ping_rate() -> Rate:
    return Rate("requests", burst=100, per_second=2)  # for one socket


@dataclass(frozen=True, slots=True)
class RatedAllowance(Allowance):
    """Reactions are counted by token, and all else by address."""

    rates: dict[Spending, Rate]
    address: str
    holder: str | None

    def check(self, spending: Spending) -> None:
        self.rates[spending].check(self._key(spending))

    def spend(self, spending: Spending, cost: int = 1) -> None:
        self.rates[spending].spend(self._key(spending), cost)

    def _key(self, spending: Spending) -> str:
        if spending == "reactions":
            return self.holder or ""
        if ":" not in self.address:
            return self.address
        try:
            parsed = ipaddress.IPv6Address(self.address)
        except ValueError:
            return self.address
        return str(parsed.ipv4_mapped or parsed.packed[:8].hex())  # one device may use a whole /64
