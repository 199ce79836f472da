"""Every limit of the server, set above what a school brings. docs/hosting.md lists them."""

import time
from collections.abc import Callable

from tablee.server.errors import TooMany

DAY = 86_400

BODY_BYTES = 16_384  # a record may be larger: see core.record
HEAD_BYTES = 65_536
FRAME_BYTES = 4096
EXTRAS_BYTES = 16_384  # of an opened record's unknown keys; they are rewritten at each move
STORED_TABLES = 100_000
SOCKETS = 5000
SOCKETS_PER_TABLE = 100
SOCKET_BACKLOG = 512  # unsent messages before a slow socket is dropped
HELLO_SECONDS = 10
REQUEST_SECONDS = 75  # to send a whole request, or to read anything of an answer
HOST_GONE_SECONDS = 30
LOG_PAGE = 1000
LONG_GAME = 2500  # moves; refereeing each such stretch is one piece of heavy work
KEEP_UNPLAYED = 30 * DAY
KEEP_FINISHED = 90 * DAY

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


class Rates:
    def __init__(self) -> None:
        self.wrong_codes = Rate("codes", burst=200, per_second=0.5)  # by address
        self.new_tables = Rate("tables", burst=2000, per_second=10)  # by address
        self.heavy_work = Rate("requests", burst=120, per_second=2)  # by address
        self.reactions = Rate("reactions", burst=5, per_second=0.5)  # by token


def ping_rate() -> Rate:
    return Rate("requests", burst=100, per_second=2)  # for one socket
