"""A neural network with one hidden layer and one output, held in one record with its workspace."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.jit import inlined, lean

Network = Any  # one record of `NETWORK`
Weights = NDArray[np.float32]  # a row for each input, then one for the output

INPUTS = 36
HIDDEN = 32
LEADS, PROSPECTS = range(2)
WEIGHTS_FILE = Path(__file__).with_name("weights.npy")

NETWORK = np.dtype(
    [
        ("weights", np.float32, (INPUTS + 1, HIDDEN)),
        ("inputs", np.float32, (INPUTS,)),
        ("hidden", np.float32, (HIDDEN,)),
    ],
    align=True,
)


@cache
def trained_weights() -> Weights:
    """Those of `LEADS`, then those of `PROSPECTS`."""
    weights: Weights = np.load(WEIGHTS_FILE)
    return weights


def new_networks(weights: Weights) -> tuple[Network, Network]:
    networks = np.zeros(2, NETWORK)
    networks["weights"] = weights
    return networks[LEADS], networks[PROSPECTS]


@lean
def output(network: Network) -> float:
    """For `network.inputs`. Sums are taken in one fixed order, so all machines agree."""
    weights, hidden = network.weights, network.hidden
    for unit in range(HIDDEN):
        level = np.float32(0)
        for place in range(INPUTS):
            level += network.inputs[place] * weights[place, unit]
        hidden[unit] = max(level, np.float32(0)) * weights[INPUTS, unit]
    result = np.float32(0)
    for unit in range(HIDDEN):
        result += hidden[unit]
    return float(result)


@inlined
def squashed(value: float) -> float:
    """From -1 to 1, and close to `value` when that is small."""
    return value / (1 + abs(value))
