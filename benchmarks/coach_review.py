"""How long `tablee review` takes, and how many of each bot's choices it calls mistakes.

python benchmarks/coach_review.py [--games N]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

import tablee
from tablee.coach.review import review
from tablee.core.match import AnyMatch

TABLES = (("centim", 1), ("centim", 2), ("centim", 4), ("nain-jaune", 4))


def played(game: str, players: int, level: str, seed: int) -> AnyMatch:
    match = tablee.new_match(game, list("ABCDEFGH"[:players]), seed=seed)
    while not match.is_over:
        match.play(tablee.bot_move(match, level, seed))
    return match


def share_of_mistakes(game: str, players: int, level: str, games: int) -> str:
    verdicts = Counter(
        move.verdict
        for seed in range(games)
        for move in review(played(game, players, level, seed)).moves
        if move.verdict != "forced"
    )
    return f"{verdicts['mistake'] / verdicts.total():.1%} of {verdicts.total()}"


def command_seconds(match: AnyMatch) -> float:
    """The whole command, start-up included, with the kernel already compiled."""
    with tempfile.TemporaryDirectory() as folder:
        match.save(path := Path(folder) / "game.json")
        began = time.perf_counter()
        command = [sys.executable, "-m", "tablee", "review", str(path), "--json"]
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each table and each bot")
    games = parser.parse_args().games
    print("| Table | Review, median | Slowest | `expert`'s mistakes | `easy`'s mistakes |")
    print("| --- | --- | --- | --- | --- |")
    for game, players in TABLES:
        shares = [share_of_mistakes(game, players, level, games) for level in ("expert", "easy")]
        seconds = [command_seconds(played(game, players, "easy", seed)) for seed in range(5)]
        cells = [f"{game}, {players}", f"{median(seconds):.1f} s", f"{max(seconds):.1f} s", *shares]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
