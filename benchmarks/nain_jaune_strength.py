"""Nain Jaune's bots at a table of four, on a fresh seed, seats rotated, with 95% intervals.

python benchmarks/nain_jaune_strength.py yardsticks   the expert against three yardsticks
python benchmarks/nain_jaune_strength.py ladder       each level against three of the one below
python benchmarks/nain_jaune_strength.py tables       the expert at other tables and rules
python benchmarks/nain_jaune_strength.py time         how long the expert thinks
"""

import argparse
import os
import secrets
import subprocess
import sys
import tempfile
import time
from statistics import mean

import tablee
from tablee.bots.nain_jaune.strong import candidates
from tablee.lab.plain_play import wake_bots
from tablee.lab.plan import Plan
from tablee.lab.simulation import Simulation
from tablee.lab.workers import local_workers, usable_cores

# The bot, its rivals, the players, the house rules, the games.
CONTESTS = {
    "yardsticks": [("expert", "yardstick", 4, {}, 10_000)],
    "ladder": [
        ("easy", "random", 4, {}, 100_000),
        ("normal", "easy", 4, {}, 1000),
        ("normal", "yardstick", 4, {}, 3000),
        ("expert", "normal", 4, {}, 4000),
    ],
    "tables": [
        ("expert", "yardstick", 2, {}, 200),
        ("expert", "yardstick", 3, {}, 500),
        ("expert", "yardstick", 6, {}, 1500),
        ("expert", "yardstick", 8, {}, 3000),
        ("expert", "yardstick", 4, {"hold_back": True}, 400),
        ("expert", "yardstick", 4, {"dead_end": "skip"}, 600),
        ("expert", "yardstick", 4, {"leftovers": "count"}, 300),
    ],
}
FIRST_MOVE = """
import time, tablee
match = tablee.new_match("nain-jaune", "ABCD", {"opening": "free"}, 1)
began = time.process_time()
tablee.bot_move(match, "expert")
print(f"{time.process_time() - began:.1f}")
"""


def contest(bot: str, rival: str, players: int, rules: dict, games: int, jobs: int) -> None:
    bots = [bot] + [rival] * (players - 1)
    simulation = Simulation(Plan.read("nain-jaune", bots, rules, secrets.randbelow(10**9)), games)
    with local_workers(jobs, simulation.warm_up) as workers:
        figures = simulation.run(workers).to_json()
    low, high = figures["win_rate_intervals"][0]
    print(
        f"{bot} against {players - 1} {rival} {rules or ''}: {figures['win_rates'][0]:.1%}"
        f" ({low:.1%} to {high:.1%}), {games} games, seed {figures['seed']},"
        f" {figures['seconds']:.0f} s",
        flush=True,
    )


def thinking_time() -> None:
    with tempfile.TemporaryDirectory() as cache:
        for state in ("empty", "filled"):
            environment = {**os.environ, "NUMBA_CACHE_DIR": cache}
            seconds = subprocess.check_output([sys.executable, "-c", FIRST_MOVE], env=environment)
            print(f"First move of a process, cache {state}: {float(seconds)} s")
    wake_bots(Plan.read("nain-jaune", ["expert"] * 4, {}, 0))
    for players in (2, 4, 8):
        times = []
        while len(times) < 300:
            match = tablee.new_match("nain-jaune", "ABCDEFGH"[:players])
            while not match.is_over:
                chooses = len(candidates(match.view(match.to_move))) > 1
                began = time.process_time()
                match.play(tablee.bot_move(match, "expert"))
                times += [1000 * (time.process_time() - began)] * chooses
        print(
            f"{players} experts, {len(times)} choices:"
            f" {mean(times):.0f} ms on average, {max(times):.0f} ms at most"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("what", nargs="?", default="yardsticks", choices=[*CONTESTS, "time"])
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    if options.what == "time":
        thinking_time()
    for row in CONTESTS.get(options.what, []):
        contest(*row, options.jobs)


if __name__ == "__main__":
    main()
