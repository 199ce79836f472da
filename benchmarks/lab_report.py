"""`tablee lab`: the default report, whose target is 30 s, then one with ten times the games.

The first run has an empty cache, so it compiles. `--expert` times that option instead.
"""

import sys
from tempfile import TemporaryDirectory

from command import Run, tablee

from tablee.games import GAMES

TARGET = 30
EXPERT_GAMES = 400


def report(title: str, game: str, *options: object, **variables: str) -> Run:
    with TemporaryDirectory() as folder:
        run = tablee("lab", game, "--out", folder, *options, **variables)
    print(f"{game:<10} {title:<20} {run.answer['total_games']:>9,} games: {run}", flush=True)
    return run


def main() -> int:
    missed = False
    for game in GAMES:
        if "--expert" in sys.argv:
            report("with the expert", game, "--compare", "none", "--expert", EXPERT_GAMES)
            continue
        with TemporaryDirectory() as cache:
            report("first run", game, NUMBA_CACHE_DIR=cache)
            usual = report("default", game, NUMBA_CACHE_DIR=cache)
            more = 10 * usual.answer["games"]
            report("ten times the games", game, "--games", more, NUMBA_CACHE_DIR=cache)
        missed |= usual.seconds >= TARGET
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
