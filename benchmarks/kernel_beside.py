"""The kernel's speed under the usual rules, over that of another checkout.

The two play the same games in turn, in many short rounds, so that a busy machine slows them alike.

    python benchmarks/kernel_beside.py OTHER_CHECKOUT
"""

import argparse
import os
import statistics
import subprocess
import sys
from pathlib import Path

ROUNDS = 100
GAMES = {
    ("centim", "yardstick"): 50_000,
    ("centim", "easy"): 500,
    ("centim", "random"): 250,
    ("centim", "normal"): 100,
    ("nain-jaune", "yardstick"): 4000,
    ("nain-jaune", "easy"): 2000,
}
PLAYER = """
import sys, time
from tablee.lab.plan import Plan
from tablee.lab.simulation import Batch
for line in sys.stdin:
    game, bot, games = line.split()
    batch = Batch(Plan.read(game, [bot] * 4, {}, 1), range(int(games)))
    began = time.process_time()
    moves = batch().tally.moves
    print(moves, time.process_time() - began, flush=True)
"""


def player(checkout: Path) -> subprocess.Popen:
    settings = os.environ | {"PYTHONPATH": str(checkout / "src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", PLAYER], env=settings, text=True, **pipes)


def speed(process: subprocess.Popen, *asked: object) -> float:
    print(*asked, file=process.stdin, flush=True)
    moves, seconds = map(float, process.stdout.readline().split())
    return moves / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("other", type=Path)
    with player(Path(__file__).parents[1]) as ours, player(parser.parse_args().other) as theirs:
        for (game, bot), games in GAMES.items():
            asked = game, bot, games
            ratios = [speed(ours, *asked) / speed(theirs, *asked) for _ in range(ROUNDS)]
            low, median, high = statistics.quantiles(ratios)
            print(f"{game}, {bot}: {median:.2f} times (quartiles {low:.2f} and {high:.2f})")


if __name__ == "__main__":
    main()
