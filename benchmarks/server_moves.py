"""How long a move takes to be answered, on disk: alone, then beside each kind of heavy work.

The target is 20 ms at the 99th percentile, alone. Games of four, both games in turn.
"""

import asyncio
import tempfile
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import cycle

from crowd import Device, Party, Server, machine_load, percentiles, run

from tablee.core.match import Match
from tablee.core.record import MAX_MOVES
from tablee.games import GAMES
from tests.tables import centim_record

SECONDS = 8
TARGET_MS = 20
_EVERY_RULE = {"barter": True, "salvage": True, "catch_up": True}


async def nothing(device: Device) -> None:
    pass


async def longest_record(device: Device) -> None:
    record = Match.start(GAMES["centim"], ["Léa"]).record().to_json()
    made = await device.ask("POST", "/api/records", record | {"moves": ["pass"] * MAX_MOVES})
    while True:
        await device.ask("GET", f"/api/tables/{made['code']}/log")


async def long_lists_of_moves(device: Device) -> None:
    record = centim_record([12, 34, 56, 78], [[1, 2, 3, 5, 7, 9]], **_EVERY_RULE)
    made = await device.ask("POST", "/api/records", record)
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", device.port)
        writer.write(
            f"GET /api/tables/{made['code']}/legal?seat=1 HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {made['token']}\r\nConnection: close\r\n\r\n".encode()
        )
        try:
            assert b" 200 " in await reader.readline()
            while await reader.read(65_536):
                pass
        finally:
            writer.close()


async def three_hundred_tables_of_bots(device: Device) -> None:
    table = {"game": "nain-jaune", "rules": {"chips": 1000}, "seats": [{"bot": "easy"}] * 4}
    for _ in range(300):
        await device.ask("POST", "/api/tables", table)


async def measure(port: int, heavy_work: Callable[[Device], Coroutine[None, None, None]]) -> float:
    games = cycle(GAMES)
    device, delays = Device(port), []
    work = asyncio.create_task(heavy_work(device))
    end = time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        party = await Party(port, next(games)).sit_down()
        for _ in range(100):
            if party.is_over:
                break
            move = party.choose()
            sent = time.perf_counter()
            delays.append((await party.play(move))[0] - sent)
        party.leave()
    work.cancel()
    with suppress(asyncio.CancelledError):
        await work
    device.close()
    median, worst = percentiles(delays)
    print(
        f"Beside {heavy_work.__name__.replace('_', ' ')}: {len(delays)} moves, "
        f"median {median:.1f} ms, p99 {worst:.1f} ms, slowest {1000 * max(delays):.0f} ms "
        f"({machine_load()})",
        flush=True,
    )
    return worst


def main() -> int:
    worsts = []
    for work in (nothing, longest_record, long_lists_of_moves, three_hundred_tables_of_bots):
        with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
            worsts.append(run(measure(server.port, work)))
    return int(worsts[0] >= TARGET_MS)


if __name__ == "__main__":
    raise SystemExit(main())
