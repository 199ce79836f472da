"""Steps a second on one core: 1,024 four-player games in a batch, beside OpenSpiel's
`crazy_eights` stepped from Python. The target is 3 times as many.

All play at random, in turn, in short rounds of CPU time. A batch makes every observation and
mask, and its actions are chosen outside the time. `crazy_eights` makes no observation, and its
chance moves count as steps. "bare" replays its games with no choosing either.

    python benchmarks/batch_speed.py
"""

import sys
import time
from random import Random

import numpy as np
import pyspiel
from kernel_speed import PLAYERS, with_interval

from tablee.games import GAMES
from tablee.lab.research.batch import Batch

SIZE, ROUNDS, STEPS, OPEN_SPIEL_GAMES = 1024, 10, 200, 300
TARGET = 3


def open_spiel_speeds(random: Random) -> tuple[float, float]:
    game = pyspiel.load_game("crazy_eights", {"players": PLAYERS})
    states = [game.new_initial_state() for _ in range(2 * OPEN_SPIEL_GAMES)]
    began = time.process_time()
    for state in states[::2]:
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
    played = time.process_time() - began
    histories = [state.history() for state in states[::2]]
    began = time.process_time()
    for state, history in zip(states[1::2], histories, strict=True):
        for action in history:
            state.legal_actions()
            state.apply_action(action)
    millions = sum(map(len, histories)) / 1e6
    return millions / played, millions / (time.process_time() - began)


def batch_speed(batch: Batch, random: np.random.Generator) -> float:
    seconds = 0.0
    for _ in range(STEPS):
        actions = (batch.masks * (1 + random.random(batch.masks.shape))).argmax(axis=1)
        began = time.process_time()
        batch.step(actions)
        seconds += time.process_time() - began
    return STEPS * SIZE / seconds


def main() -> None:
    batches = {game: Batch(game, SIZE, PLAYERS) for game in GAMES}
    baseline, bare, speeds = [], [], {game: [] for game in GAMES}
    for _ in range(ROUNDS):
        for measured, speed in zip((baseline, bare), open_spiel_speeds(Random()), strict=True):
            measured.append(speed)
        for game, batch in batches.items():
            speeds[game].append(batch_speed(batch, np.random.default_rng()) / 1e6)
    print(f"Million steps a second, with 95% intervals over {ROUNDS} rounds")
    print(f"crazy_eights  {with_interval(baseline)}, bare {with_interval(bare)}")
    for game, measured in speeds.items():
        ratios = [ours / theirs for ours, theirs in zip(measured, baseline, strict=True)]
        print(f"{game:<12}  {with_interval(measured)}, ratio {with_interval(ratios)}")
    sys.exit(any(sum(measured) < TARGET * sum(baseline) for measured in speeds.values()))


if __name__ == "__main__":
    main()
