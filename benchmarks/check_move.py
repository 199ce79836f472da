"""CPU time to check one typed move, with every house rule on. The target is 1 ms."""

import statistics
import time
from collections.abc import Iterator

import tablee

GAMES = 10
REPEATS = 20
TARGET = 0.001
TABLES = {
    "centim": (
        4,
        {
            "tie": "challenger",
            "start": [12, 25, 40, 57],
            "barter": True,
            "salvage": True,
            "catch_up": True,
            "hand": 8,
            "discard_adds": True,
        },
    ),
    "nain-jaune": (
        2,  # the largest hands
        {
            "chips": 200,
            "max_deals": 3,
            "opening": "free",
            "hold_back": True,
            "dead_end": "skip",
            "announce": "automatic",
            "opera": "one_run",
            "leftovers": "count",
            "stakes": [2, 4, 6, 8, 10],
        },
    ),
}


def timings(game: str) -> Iterator[float]:
    """At each position, an allowed move and the one before it, which is mostly refused."""
    players, rules = TABLES[game]
    for seed in range(GAMES):
        match = tablee.new_match(game, list("ABCD")[:players], rules, seed)
        move = "pass"
        while not match.is_over:
            previous, move = move, tablee.bot_move(match, "random", seed)
            for text in (previous, move):
                began = time.process_time()
                for _ in range(REPEATS):
                    match.check(text)
                yield (time.process_time() - began) / REPEATS
            match.play(move)


def main() -> int:
    slowest = 0.0
    for game in TABLES:
        times = list(timings(game))
        mean, worst = statistics.fmean(times), max(times)
        print(f"{game}: mean {mean * 1e6:.0f} us, worst {worst * 1e6:.0f} us ({len(times)} checks)")
        slowest = max(slowest, worst)
    return int(slowest >= TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
