"""From the command to a first game dealt, over HTTP, with no stored game and with 10,000.

The page, its scripts, styles and words are fetched, but no browser draws them. The target is 1.5 s,
and neither the time nor the memory may grow with the stored games.
"""

import asyncio
import compileall
import http.client
import json
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import psutil
from crowd import Server, machine_load

from tablee.app.edition import Edition
from tablee.app.page import WEB
from tablee.app.store import tables
from tablee.app.store.database import Database, Transaction
from tablee.app.store.opening import prepare
from tablee.app.tables import playing, seating
from tablee.app.tables.seating import SeatWish
from tablee.app.tables.table import Origin, Switches
from tablee.bots import bot_move
from tablee.games import GAMES

RUNS = 7
STORED = 10_000
TARGET_SECONDS = 1.5
_SLACK = 1.15  # what noise may add


async def store_games(folder: Path, count: int = STORED) -> None:
    """Unfinished games of 100 moves, all of which the home page could list."""
    seats = [SeatWish("Léa"), SeatWish(bot="easy"), SeatWish(bot="easy")]
    game, origin = GAMES["nain-jaune"], Origin(local=True)
    table = seating.start(
        seating.new_table("", game, {"chips": 1000}, seats, "x", origin, Switches())
    )
    for _ in range(100):
        match = table.dealt()
        table = playing.play(table, match.to_move or 0, bot_move(match, "easy"))
    database = Database(prepare(folder), Edition())
    copies = (replace(table, code=f"G{number}") for number in range(count))
    rows = [row for copy in copies for row in tables.changes(None, copy, time.time())]
    await database.commit(Transaction(rows))
    await database.close()


def first_game(folder: Path) -> tuple[float, float, float]:
    """Seconds, the server's seconds of CPU, and its megabytes."""
    files = [p for p in WEB.rglob("*") if p.suffix in (".js", ".css")]
    began = time.perf_counter()
    with Server(folder) as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        headers = {"content-type": "application/json", "x-tablee-key": server.host_key()}

        def ask(path: str, body: object = None) -> bytes:
            connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
            answer = connection.getresponse()
            assert answer.status < 300, path
            return answer.read()

        for path in ("/", "/words/fr.json", "/art/common.fr.svg", "/api/local/tables"):
            ask(path)
        for file in files:
            ask(f"/web/{file.relative_to(WEB).as_posix()}")
        table = {"game": "centim", "seats": [{"name": "Léa"}, {"bot": "easy"}]}
        ask(f"/api/tables/{json.loads(ask('/api/tables', table))['code']}")
        seconds, process = time.perf_counter() - began, psutil.Process(server.process.pid)
        return seconds, sum(process.cpu_times()[:2]), process.memory_info().rss / 1e6


def main() -> int:
    compileall.compile_dir(WEB.parent, quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        asyncio.run(store_games(Path(full)))
        runs = [(first_game(Path(empty)), first_game(Path(full))) for _ in range(RUNS)]
    medians = []
    for stored, figures in zip((0, STORED), zip(*runs, strict=True), strict=True):
        seconds, cpu, megabytes = map(statistics.median, zip(*figures, strict=True))
        medians.append((seconds, megabytes))
        print(
            f"{stored} stored games: {seconds:.2f} s, {cpu:.2f} s of CPU, {megabytes:.0f} MB "
            f"(medians of {RUNS}; {machine_load()})"
        )
    grows = any(many > _SLACK * none for none, many in zip(*medians, strict=True))
    return int(grows or medians[0][0] >= TARGET_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
