"""Moves a second on one core, four yardsticks, beside OpenSpiel's C++ `crazy_eights`.

That is another game, so the ratio is a baseline and not a race. OpenSpiel plays each game inside
`evaluate_bots`, with its C++ random bots; its decisions are counted, and its chance moves are not.
The three take turns in short rounds of CPU time, so that a busy machine slows them alike.

    pip install open_spiel
    python benchmarks/kernel_speed.py
"""

import argparse
import secrets
import time

import pyspiel

from tablee.lab.intervals import mean_interval
from tablee.lab.plan import Plan
from tablee.lab.simulation import Batch

PLAYERS = 4
OPEN_SPIEL_GAMES = 2000
KERNEL_GAMES = {"nain-jaune": 50_000, "centim": 100_000}


def open_spiel_speed(seed: int) -> float:
    game = pyspiel.load_game("crazy_eights", {"players": PLAYERS})
    bots = [pyspiel.make_uniform_random_bot(seat, seed + seat) for seat in range(PLAYERS)]
    states = [game.new_initial_state() for _ in range(OPEN_SPIEL_GAMES)]
    began = time.process_time()
    for number, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed + number)
    seconds = time.process_time() - began
    return sum(step.player >= 0 for state in states for step in state.full_history()) / seconds


def kernel_speed(game: str, games: int, seed: int) -> float:
    batch = Batch(Plan.read(game, ["yardstick"] * PLAYERS, {}, seed), range(games))
    began = time.process_time()
    moves = batch().tally.moves
    return moves / (time.process_time() - began)


def with_interval(values: list[float]) -> str:
    low, high = mean_interval(sum(values), sum(value**2 for value in values), len(values))
    return f"{(low + high) / 2:.3g} ({low:.3g} to {high:.3g})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=20, choices=range(2, 201), metavar="N")
    rounds = parser.parse_args().rounds
    for game in KERNEL_GAMES:
        kernel_speed(game, 1000, 0)  # compiles
    baseline, speeds = [], {game: [] for game in KERNEL_GAMES}
    for _ in range(rounds):
        seed = secrets.randbelow(10**9)
        baseline.append(open_spiel_speed(seed) / 1e6)
        for game, games in KERNEL_GAMES.items():
            speeds[game].append(kernel_speed(game, games, seed) / 1e6)
    print(f"Million moves a second, with 95% intervals over {rounds} rounds")
    print(f"crazy_eights  {with_interval(baseline)}")
    for game, measured in speeds.items():
        ratios = [ours / theirs for ours, theirs in zip(measured, baseline, strict=True)]
        print(f"{game:<12}  {with_interval(measured)}, ratio {with_interval(ratios)}")


if __name__ == "__main__":
    main()
