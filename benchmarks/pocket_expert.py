"""The expert's move under Pyodide, over the same move under Numba, timed in turn in one run.

python benchmarks/pocket_expert.py
"""

import sys
from pathlib import Path
from statistics import median

from bot_time import TABLES

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.pocket import questions
from tests.pocket.under_node import running_pyodide

TARGET, AIM = 3, 1.5
ROUNDS, CHOICES = 9, 20


def compare(pocket, game: str, players: int, rules: dict) -> float:
    table = game, players, rules
    first, _ = pocket(questions.thinking_time, *table, ROUNDS, 1)
    pocket(questions.thinking_time, *table, ROUNDS, CHOICES)
    questions.thinking_time(*table, ROUNDS, CHOICES)
    here, there = [], []
    for seed in range(ROUNDS):
        native, moves = questions.thinking_time(*table, seed, CHOICES)
        browser, same_moves = pocket(questions.thinking_time, *table, seed, CHOICES)
        if moves != same_moves:
            sys.exit(f"The editions disagree: {table}, seed {seed}")
        here.append(1000 * native / CHOICES)
        there.append(1000 * browser / CHOICES)
    ratios = sorted(slow / fast for slow, fast in zip(there, here, strict=True))
    print(
        f"{game}, {players} {rules or ''}: {median(there):.1f} ms over {median(here):.1f},"
        f" {median(ratios):.2f}× ({ratios[0]:.2f} to {ratios[-1]:.2f}); first move {first:.2f} s",
        flush=True,
    )
    return median(ratios)


def main() -> None:
    with running_pyodide() as pocket:
        pocket(questions.install)
        worst = max(compare(pocket, *table) for table in TABLES)
        for game, size in pocket(questions.memory_sizes).items():
            print(f"{game}: {size / 1e6:.1f} MB of memory")
    print(f"At worst {worst:.2f}×; the target is {TARGET}×, and the aim {AIM}×")
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    main()
