"""How long an expert thinks, in seconds of one core: its first move ever, then every choice.

python benchmarks/bot_time.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tablee
from tablee.bots.searches import rehearse
from tablee.games import GAMES
from tablee.lab.intervals import mean_interval

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.pocket.questions import has_choice

TARGET, EIGHT_CARDS_TARGET = 0.3, 1.0
CHOICES = 200
EVERY_WISH = {"barter": True, "salvage": True, "catch_up": True}
TABLES = [
    ("centim", 1, {}),
    ("centim", 4, {}),
    ("centim", 4, EVERY_WISH),
    ("centim", 4, EVERY_WISH | {"hand": 8, "discard_adds": True}),
    ("nain-jaune", 2, {}),
    ("nain-jaune", 4, {}),
    ("nain-jaune", 8, {}),
    ("nain-jaune", 2, {"hold_back": True, "dead_end": "skip"}),
]
FIRST_RULES = {"centim": {}, "nain-jaune": {"opening": "free"}}  # so that the move is a choice
FIRST_MOVE = """
import time, tablee
match = tablee.new_match({!r}, list("ABCD"), {!r})
began = time.process_time()
tablee.bot_move(match, "expert")
print(time.process_time() - began)
"""


def first_move(game: str, cache: str) -> float:
    command = [sys.executable, "-c", FIRST_MOVE.format(game, FIRST_RULES[game])]
    return float(subprocess.check_output(command, env=os.environ | {"NUMBA_CACHE_DIR": cache}))


def thinking_times(game: str, players: int, rules: dict) -> list[float]:
    rehearse(game, "expert", players)  # under other numbers, the first choice works out the odds
    times = []
    while len(times) < CHOICES:
        match = tablee.new_match(game, list("ABCDEFGH"[:players]), rules)
        while not match.is_over and len(times) < CHOICES:
            began = time.process_time()
            move = tablee.bot_move(match, "expert")
            seconds = time.process_time() - began
            if has_choice(match):
                times.append(seconds)
            match.play(move)
    return times


def main() -> None:
    for game in GAMES:
        with tempfile.TemporaryDirectory() as cache:
            cold, warm = first_move(game, cache), first_move(game, cache)
        print(f"{game}, first move of a process: {cold:.1f} s to compile, {warm:.1f} s after that")
    is_late = False
    for game, players, rules in TABLES:
        times = [1000 * seconds for seconds in thinking_times(game, players, rules)]
        low, high = mean_interval(sum(times), sum(each**2 for each in times), len(times))
        is_late |= max(times) > 1000 * (EIGHT_CARDS_TARGET if "hand" in rules else TARGET)
        print(
            f"{game}, {players} experts {rules or ''}: {(low + high) / 2:.1f} ms a choice"
            f" ({low:.1f} to {high:.1f}), {max(times):.0f} ms at most",
            flush=True,
        )
    sys.exit(is_late)


if __name__ == "__main__":
    main()
