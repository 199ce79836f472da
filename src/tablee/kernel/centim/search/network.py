"""A small network for each table size corrects the value that the race gives to a turn.

`scripts/train_centim.py` makes its weights, by self-play in the usual race. In any other, the
first guess stands as it is.
"""

from functools import cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.centim.search.clues import Clues, describe, first_guess
from tablee.kernel.centim.search.odds import Odds
from tablee.kernel.centim.search.turns import Turn
from tablee.kernel.centim.search.worlds import Belief
from tablee.kernel.centim.table import Table
from tablee.kernel.jit import inlined, lean

WEIGHTS = Path(__file__).with_name("weights.npz")
WIDE, NARROW = 48, 16
_STEEPEST = 2.5
_DOUBT = 0.01  # the race's certainties are not believed beyond this

Weights = NDArray[np.float32]


class Network(NamedTuple):
    """Three layers, each with its bias as a last row, and room to work in. One for each thread."""

    first: Weights
    second: Weights
    third: Weights
    clues: Clues
    wide: Weights
    narrow: Weights


def network_of(first: Weights, second: Weights, third: Weights) -> Network:
    room = (np.zeros(length, np.float32) for length in (len(first) - 1, WIDE, NARROW))
    return Network(first, second, third, *room)


def new_network(players: int) -> Network:
    return network_of(*_layers(players))


@cache
def _layers(players: int) -> list[Weights]:
    with np.load(WEIGHTS) as stored:
        return [stored[f"{players}-{layer}"].astype(np.float32) for layer in range(3)]


@inlined
def _layer(inputs: Weights, weights: Weights, outputs: Weights, units: int) -> None:
    for unit in range(units):
        outputs[unit] = weights[len(inputs), unit]
    for index in range(len(inputs)):
        signal = inputs[index]
        for unit in range(units):
            outputs[unit] += signal * weights[index, unit]
    for unit in range(units):
        outputs[unit] = outputs[unit] if outputs[unit] > 0 else np.float32(0)


@inlined
def _believed(guess: float) -> float:
    return min(max(guess, 0.0), 1.0) * (1 - 2 * _DOUBT) + _DOUBT


@inlined
def uncorrected(table: Table, guess: float) -> float:
    """What the network's output is added to: minus the turns in solo, or else log-odds."""
    return guess if table.players == 1 else log(_believed(guess) / (1 - _believed(guess)))


@inlined
def sensitivity(table: Table, guess: float, value: float) -> float:
    """How far a turn's value moves when its first guess does."""
    if table.players == 1 or not table.is_usual_race:
        return 1.0
    return min(value * (1 - value) / (_believed(guess) * (1 - _believed(guess))), _STEEPEST)


@lean
def judge(
    table: Table, belief: Belief, odds: Odds, network: Network, turn: Turn
) -> tuple[float, float]:
    """A first guess, then the chance of winning, or in solo minus the turns. After `prepare`."""
    if turn.score == table.goal:
        return turn.value, turn.value
    if not table.is_usual_race:
        guess = first_guess(table, belief, odds, turn, network.clues)
        return guess, guess
    guess = describe(table, belief, odds, turn, network.clues)
    _layer(network.clues, network.first, network.wide, WIDE)
    _layer(network.wide, network.second, network.narrow, NARROW)
    value = uncorrected(table, guess) + network.third[NARROW, 0]
    for unit in range(NARROW):
        value += network.narrow[unit] * network.third[unit, 0]
    return guess, min(value, -2.0) if table.players == 1 else 1 / (1 + exp(-value))
