"""`tablee simulate` with four yardsticks: time and memory as `--games` grows.

The target is a million games in 30 s, start-up included.
"""

from command import tablee

from tablee.games import GAMES

MILLION = 1_000_000
TARGET = 30


def main() -> int:
    missed = False
    for game in GAMES:
        tablee("simulate", game, "--games", 1)  # compiles
        for games in (MILLION // 10, MILLION, 10 * MILLION):
            run = tablee("simulate", game, "--games", games, "--seed", 1)
            print(f"{game:<10} {games:>10,} games: {run.answer['seconds']:.2f} s of play, {run}")
            missed |= games == MILLION and run.seconds >= TARGET
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
