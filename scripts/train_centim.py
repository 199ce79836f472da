"""Makes the weights of the Centim expert's networks, one for each table size, by self-play.

    python scripts/train_centim.py [--players N …] [--rounds N] [--resume] [--out FILE]

Each round plays practice games, then moves the network toward what each turn proved to be worth
(temporal-difference learning). The networks not named stay as they are in the file.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
from centim_practice import new_club, practise
from numpy.typing import NDArray

from tablee.kernel.centim.search.clues import clue_count
from tablee.kernel.centim.search.network import NARROW, WEIGHTS, WIDE, Weights, network_of

_TURNS = 50_000  # in a round
_BATCH = 1000
_RATES = 4e-3, 3e-4  # at the first round and at the last
_AVERAGING = 0.997  # what plays and ships is a running average of the weights


class Learner:
    """Adam, on the cross-entropy of a win, or in solo on the squared error in turns."""

    def __init__(self, layers: list[Weights], solo: bool) -> None:
        self.layers, self.solo, self.steps = layers, solo, 0
        self.average = [layer.copy() for layer in layers]
        self.drift = [np.zeros_like(layer) for layer in layers]
        self.spread = [np.zeros_like(layer) for layer in layers]

    def learn(self, clues: Weights, notes: NDArray[Any], rate: float) -> None:
        signals = [clues]
        for layer in self.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        value = (signals[-1] @ self.layers[-1][:-1] + self.layers[-1][-1])[:, 0] + notes["start"]
        error = (value if self.solo else 1 / (1 + np.exp(-value))) - notes["target"]
        slope = (error[:, None] / len(error)).astype(np.float32)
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
        self.average[depth] += (1 - _AVERAGING) * (self.layers[depth] - self.average[depth])


def untrained(players: int, random: np.random.Generator) -> list[Weights]:
    """Its last layer is zero, so it begins by playing as `normal` does."""
    shapes = (clue_count(players) + 1, WIDE), (WIDE + 1, NARROW), (NARROW + 1, 1)
    return [
        random.normal(0, scale, shape).astype(np.float32)
        for shape, scale in zip(shapes, (0.2, 0.2, 0), strict=True)
    ]


def train(players: int, layers: list[Weights] | None, rounds: int, seed: int) -> list[Weights]:
    random, club = np.random.default_rng((seed, players)), new_club(players, seed)
    learner = Learner(layers or untrained(players, random), players == 1)
    for number, rate in enumerate(np.geomspace(*_RATES, rounds).tolist(), 1):
        # Early on, the average would lag too far behind.
        playing = learner.average if 2 * number > rounds else learner.layers
        clues, notes = practise(club, network_of(*playing), _TURNS)
        for first in range(0, _TURNS, _BATCH):
            learner.learn(clues[first : first + _BATCH], notes[first : first + _BATCH], rate)
        if number % 20 == 0:
            surprise = np.std(notes["target"] - notes["value"])
            print(
                f"{players}: round {number}, {time.process_time():.0f} s, surprise {surprise:.4f}"
            )
    return learner.average


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--players", type=int, nargs="+", choices=range(1, 5), default=[1, 2, 3, 4])
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", action="store_true", help="begin from the weights in the file")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    stored: dict[str, Any] = dict(np.load(options.out)) if options.out.exists() else {}
    for players in options.players:
        names = [f"{players}-{layer}" for layer in range(3)]
        layers = [stored[name].astype(np.float32) for name in names] if options.resume else None
        trained = train(players, layers, options.rounds, options.seed)
        stored |= {
            name: layer.astype(np.float16) for name, layer in zip(names, trained, strict=True)
        }
        np.savez_compressed(options.out, **stored)


if __name__ == "__main__":
    main()
