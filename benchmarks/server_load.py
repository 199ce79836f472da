"""Many tables of four on loopback, each moving once a second, half at each game.

The target: 500 tables, a move at every seat in under 100 ms at the 99th percentile, no error, and
under 500 MB. A move is timed from when it was due, so a server that falls behind cannot hide it.
"""

import argparse
import asyncio
import gc
import tempfile
import time
from itertools import cycle, islice

import psutil
from crowd import SEATS, Party, Server, machine_load, percentiles, run

from tablee.games import GAMES
from tablee.server.serving import allow_many_sockets

TARGET_TABLES, TARGET_MS, TARGET_MB = 500, 100, 500
_GRACE_SECONDS = 5


async def keep_playing(party: Party, first: float, seconds: int, delays: list[float]) -> None:
    for due in (first + second for second in range(seconds)):
        if party.is_over:
            return
        move = party.choose()
        while (early := due - time.perf_counter()) > 0:
            await asyncio.sleep(max(early, 0.001))
        _, heard = await party.play(move)
        delays.append(heard - due)


async def measure(server: Server, tables: int, seconds: int) -> bool:
    parties = [Party(server.port, game) for game in islice(cycle(GAMES), tables)]
    for start in range(0, tables, 50):
        await asyncio.gather(*(party.sit_down() for party in parties[start : start + 50]))
    gc.freeze()
    process, delays, first = psutil.Process(server.process.pid), [], time.perf_counter() + 1
    cpu_before, own_before = sum(process.cpu_times()[:2]), time.process_time()
    psutil.cpu_percent()
    games = [
        asyncio.create_task(keep_playing(party, first + number / tables, seconds, delays))
        for number, party in enumerate(parties)
    ]
    done, late = await asyncio.wait(games, timeout=seconds + _GRACE_SECONDS)
    cpu, own = sum(process.cpu_times()[:2]) - cpu_before, time.process_time() - own_before
    busy = psutil.cpu_percent() / 100 * psutil.cpu_count()
    others = max(0, busy - (cpu + own) / (time.perf_counter() - first + 1))
    megabytes = sum(p.memory_info().rss for p in (process, *process.children())) / 1e6
    errors = len(late) + sum(game.exception() is not None for game in done)
    for game in late:
        game.cancel()
    for party in parties:
        party.leave()
    median, worst = percentiles(delays)
    holds = worst < TARGET_MS and not errors and megabytes < TARGET_MB
    print(
        f"{tables} tables, {SEATS * tables} sockets: {len(delays) / seconds:.0f} moves/s, "
        f"median {median:.1f} ms, p99 {worst:.1f} ms, {errors} errors, {megabytes:.0f} MB, "
        f"{1000 * cpu / max(1, len(delays)):.2f} ms of CPU a move "
        f"(and {1000 * own / max(1, len(delays)):.2f} for the players): "
        f"{'holds' if holds else 'does not hold'} "
        f"({machine_load()}; other programs took {others:.1f} of them)",
        flush=True,
    )
    return holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[50, 500, 750, 1000, 1250])
    parser.add_argument("--seconds", type=int, default=20, help="of play, at each load")
    options = parser.parse_args()
    allow_many_sockets()
    for tables in options.tables:
        with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
            if not run(measure(server, tables, options.seconds)):
                return int(tables <= TARGET_TABLES)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
