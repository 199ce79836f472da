"""Time that passes only when a test says so."""

import asyncio

from tablee.app.edition import Clock

START = 1_798_200_000.0  # late in 2026, when the stored fixtures had not expired


class ManualClock(Clock):
    def __init__(self):
        self.passed, self._sleepers = 0.0, {}

    def now(self):
        return START + self.passed

    def elapsed(self):
        return self.passed

    async def sleep(self, seconds):
        alarm = asyncio.get_running_loop().create_future()
        self._sleepers[alarm] = self.passed + seconds
        try:
            await alarm
        finally:
            del self._sleepers[alarm]

    async def advance(self, seconds):
        await settle()
        self.passed += seconds
        for alarm, due in list(self._sleepers.items()):
            if due <= self.passed and not alarm.done():
                alarm.set_result(None)
        await settle()


class SkippingClock(Clock):
    """The real time, plus what a test has `skipped`."""

    skipped = 0.0

    def now(self):
        return super().now() + self.skipped

    def elapsed(self):
        return super().elapsed() + self.skipped


async def settle():
    """Lets all that is ready run, and all that this makes ready."""
    for _ in range(50):
        await asyncio.sleep(0)
