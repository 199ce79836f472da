"""Makes the weights of the Centim expert's networks, one for each table size, by self-play.

    python scripts/train_centim.py [--players N …] [--rounds N] [--out FILE]

Each round plays practice games, then moves the network toward what each turn proved to be worth
(temporal-difference learning). The networks not named stay as they are in the file.
The notes of all rounds are kept, which takes up to 12 GB.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
from centim_practice import TRIED, new_club, practise
from numpy.typing import NDArray

from tablee.kernel.centim.search.clues import clue_count
from tablee.kernel.centim.search.network import NARROW, WEIGHTS, WIDE, Weights, network_of

_ROUNDS = {1: 20, 2: 100, 3: 70, 4: 900}  # for each table size
_POSITIONS = 8000  # in a round
_STEPS, _BATCH = 150, 256  # of learning after each round, and the positions in each
_GAPS = 8  # how much more an error counts in the gap between two turns than in their level
_RATES = 3e-3, 2e-4  # at the first round and at the last
_AVERAGED = 0.1  # what plays and ships is an average over about this share of the steps so far


class Learner:
    """Adam, on the cross-entropy of a win, or in solo on the squared error in turns."""

    def __init__(self, layers: list[Weights], solo: bool) -> None:
        self.layers, self.solo, self.steps = layers, solo, 0
        self.average = [layer.copy() for layer in layers]
        self.drift = [np.zeros_like(layer) for layer in layers]
        self.spread = [np.zeros_like(layer) for layer in layers]

    def learn(self, clues: Weights, notes: NDArray[Any], rate: float) -> None:
        signals = [clues.reshape(notes.size, -1)]
        for layer in self.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        output = signals[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        value = output.reshape(notes.shape) + notes["start"]
        error = (value if self.solo else 1 / (1 + np.exp(-value))) - notes["target"]
        error += _GAPS * (error - error.mean(axis=1, keepdims=True))
        slope = (error.reshape(-1, 1) / error.size).astype(np.float32)
        self.steps += 1
        for depth in reversed(range(len(self.layers))):
            gradient = np.vstack((signals[depth].T @ slope, slope.sum(axis=0)))
            if depth:
                slope = slope @ self.layers[depth][:-1].T * (signals[depth] > 0)
            self._step(depth, gradient, rate * min(self.steps / 200, 1))

    def _step(self, depth: int, gradient: Weights, rate: float) -> None:
        # The tiny terms keep idle weights from sinking into slow subnormal numbers.
        self.drift[depth] += 0.1 * (gradient - self.drift[depth]) + 1e-20
        self.spread[depth] += 0.005 * (gradient**2 - self.spread[depth]) + 1e-20
        self.layers[depth] -= rate * self.drift[depth] / (np.sqrt(self.spread[depth]) + 1e-7)
        share = min(1 / (_AVERAGED * self.steps), 1)
        self.average[depth] += share * (self.layers[depth] - self.average[depth])


def untrained(players: int, random: np.random.Generator) -> list[Weights]:
    """Its last layer is zero, so it begins by playing as `normal` does."""
    shapes = (clue_count(players) + 1, WIDE), (WIDE + 1, NARROW), (NARROW + 1, 1)
    return [
        random.normal(0, scale, shape).astype(np.float32)
        for shape, scale in zip(shapes, (0.2, 0.2, 0), strict=True)
    ]


def train(players: int, rounds: int, seed: int) -> list[Weights]:
    random, club = np.random.default_rng((seed, players)), new_club(players, seed)
    learner = Learner(untrained(players, random), players == 1)
    clues = np.empty((rounds, _POSITIONS, TRIED, clue_count(players)), np.float32)
    notes = np.empty(clues.shape[:-1], [("start", np.float32), ("target", np.float32)])
    for done, rate in enumerate(np.geomspace(*_RATES, rounds).tolist()):
        clues[done], noted = practise(club, network_of(*learner.average), _POSITIONS)
        notes[done] = noted[["start", "target"]]
        for _ in range(_STEPS):
            # The oldest notes were taken by too poor a judge.
            picked = random.integers((done // 3, 0), (done + 1, _POSITIONS), (_BATCH, 2)).T
            learner.learn(clues[*picked], notes[*picked], rate)
        if done % 10 == 9:
            errors = noted["target"] - noted["value"]
            print(
                f"{players} players, round {done + 1}, {time.process_time():.0f} s: error"
                f" {errors.std():.4f}, between the best two {np.diff(errors)[:, 0].std():.4f}",
                flush=True,
            )
    return learner.average


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--players", type=int, nargs="+", choices=range(1, 5), default=[1, 2, 3, 4])
    parser.add_argument("--rounds", type=int, help="for each network, in place of the usual")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    stored: dict[str, Any] = dict(np.load(options.out)) if options.out.exists() else {}
    for players in options.players:
        names = [f"{players}-{layer}" for layer in range(3)]
        trained = train(players, options.rounds or _ROUNDS[players], options.seed)
        stored |= {
            name: layer.astype(np.float16) for name, layer in zip(names, trained, strict=True)
        }
        np.savez_compressed(options.out, **stored)


if __name__ == "__main__":
    main()
