"""The expert's judgement: the network ranks the likely turns, then simulated draws check it."""

from math import hypot, sqrt, tanh
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.averages import Values, deviation, mean
from tablee.kernel.centim.hands import MOST_KEPT
from tablee.kernel.centim.plain import ALONE_FINALISTS, FINALISTS, NOBODY
from tablee.kernel.centim.search.alone import Answers, glance_at, reckon, solved_answers
from tablee.kernel.centim.search.network import Network, judge, new_network, sensitivity
from tablee.kernel.centim.search.odds import Odds
from tablee.kernel.centim.search.race import USUAL_BID_RATE
from tablee.kernel.centim.search.turns import (
    Mind,
    Turns,
    appraise,
    list_turns,
    new_mind,
    play_turn,
    victory,
    worth_once_drawn,
)
from tablee.kernel.centim.search.worlds import Belief, deal, prepare
from tablee.kernel.centim.table import TABLE, Table
from tablee.kernel.chance import Chance, next_word
from tablee.kernel.jit import inlined, lean
from tablee.kernel.machine import copy_record

Verdicts = NDArray[Any]

VERDICT = np.dtype(
    [
        ("estimate", np.float64),
        ("error", np.float64),  # of the gap to the best
        # Before any deal: a first guess, the network's value, and how far one moves the other.
        ("guess", np.float64),
        ("value", np.float64),
        ("slope", np.float64),
        ("running", np.bool_),  # still worth simulating
    ],
    align=True,
)

WIDTH = 12  # the turns that the network judges
_ALONE_WIDTH = 200
_ALONE_DOUBT = 0.02  # turns: measured against the solver, on the gap between the best two
_BATCH = 256  # deals
_SURE = 3  # standard errors behind the best, past which a turn is simulated no more
_DOUBT, _SOLO_DOUBT = 0.005, 0.04  # the network's own error on the gap between two turns
_UNLEARNT = 4.0  # times those, where the network does not apply
_MARGIN = 1e-4  # how far short of certain a chance stays


def table_room(players: int, *race: int) -> tuple[Mind, Network, Values, Table, Chance]:
    scratch = np.zeros(WIDTH), np.zeros(2, TABLE), np.zeros(1, np.uint64)
    return new_mind(players, *race, width=WIDTH), new_network(players), *scratch


def alone_room(*setting: int) -> tuple[Mind, Answers, Values]:
    return new_mind(1, width=_ALONE_WIDTH), solved_answers(), np.zeros(_ALONE_WIDTH)


@inlined
def _listed(mind: Mind) -> int:
    listed = 0
    while listed < len(mind.turns) and mind.turns[listed].score != NOBODY:
        listed += 1
    return listed


@lean
def survey(table: Table, belief: Belief, mind: Mind) -> int:
    """Work out what the mover believes, list the likely turns in `mind`, and count them."""
    prepare(table, belief)
    for seat in range(table.players):
        seen = belief.turns[seat] + 0.5
        mind.race.bid_rates[seat] = (belief.bids[seat] + 0.5 * USUAL_BID_RATE) / seen
    list_turns(table, mind)
    return _listed(mind)


@lean
def _shortlist(listed: Turns, merits: Values, finalists: int, asked: Turns, turns: Turns) -> int:
    """Fill `turns` with the best of `listed`, then those asked for, and count them."""
    for place in range(finalists):
        best = 0
        for index in range(len(merits)):
            if merits[index] > merits[best]:
                best = index
        copy_record(turns[place], listed[best])
        merits[best] = -np.inf
    for index in range(len(asked)):
        copy_record(turns[finalists + index], asked[index])
    return finalists + len(asked)


@lean
def _simulate(
    tables: Table,
    belief: Belief,
    odds: Odds,
    turns: Turns,
    verdicts: Verdicts,
    chance: Chance,
    samples: Values,
    first: int,
    last: int,
) -> None:
    """Every turn meets the same deals, so that luck weighs less on their gaps."""
    world, trial = tables[0], tables[1]
    for sample in range(first, last):
        deal(world, belief, chance)
        world.chance[0] = next_word(chance)
        for index in range(len(verdicts)):
            verdict = verdicts[index]
            if verdict.running:
                copy_record(trial, world)
                play_turn(trial, turns[index])
                drawn = worth_once_drawn(odds, turns[index], trial.hands[world.to_move])
                samples[index, sample] = (drawn - verdict.guess) * verdict.slope + verdict.value


@lean
def _drop_losers(verdicts: Verdicts, samples: Values, deals: int) -> int:
    """Take in the first `deals` samples of each running turn, and count those still running."""
    best = -1
    for index in range(len(verdicts)):
        if verdicts[index].running:
            verdicts[index].estimate = mean(samples[index][:deals])
            if best < 0 or verdicts[index].estimate > verdicts[best].estimate:
                best = index
    gaps, running = samples[-1][:deals], 0
    for index in range(len(verdicts)):
        verdict = verdicts[index]
        if verdict.running:
            for sample in range(deals):
                gaps[sample] = samples[index, sample] - samples[best, sample]
            verdict.error = deviation(gaps, deals) / sqrt(deals)
            verdict.running = verdict.estimate + _SURE * verdict.error >= verdicts[best].estimate
            running += verdict.running
    return running


@inlined
def _short_of_certain(chance: float) -> float:
    """Noise can carry an estimate past 0 or 1. This brings it back, and keeps the order."""
    inside = min(max(chance, _MARGIN), 1 - _MARGIN)
    return inside + _MARGIN * tanh(chance - inside)


@lean
def weigh(
    mind: Mind,
    network: Network,
    merits: Values,
    tables: Table,
    chance: Chance,
    table: Table,
    asked: Turns,
    turns: Turns,
    verdicts: Verdicts,
    belief: Belief,
    word: int,
    samples: Values,
) -> int:
    """Give the best few turns, then those asked for, with a verdict on each, and count them.

    `table` need hold only what the mover sees. `samples` has a row for each turn and one more, and
    a column for each deal that may be tried.
    """
    listed = survey(table, belief, mind)
    for index in range(len(asked)):
        appraise(table, mind, asked[index])
    for index in range(listed):
        merits[index] = judge(table, belief, mind.odds, network, mind.turns[index])[1]
    count = _shortlist(mind.turns, merits[:listed], min(listed, FINALISTS), asked, turns)
    verdicts, running = verdicts[:count], 0
    for index in range(count):
        verdict = verdicts[index]
        verdict.guess, verdict.value = judge(table, belief, mind.odds, network, turns[index])
        verdict.slope = sensitivity(table, verdict.guess, verdict.value)
        verdict.estimate, verdict.error = verdict.value, 0.0
        verdict.running = turns[index].score != table.goal
        running += verdict.running

    copy_record(tables[0], table)
    chance[0] = word
    for first in range(0, samples.shape[1], _BATCH):
        if running < 2 or table.hand_size > MOST_KEPT:  # the odds have no such full hands
            break
        last = min(first + _BATCH, samples.shape[1])
        _simulate(tables, belief, mind.odds, turns, verdicts, chance, samples, first, last)
        running = _drop_losers(verdicts, samples, last)

    doubt = _SOLO_DOUBT if table.players == 1 else _DOUBT
    for index in range(count):
        verdict = verdicts[index]
        verdict.error = hypot(verdict.error, doubt if table.is_usual_race else _UNLEARNT * doubt)
        if turns[index].score == table.goal:
            verdict.estimate = victory(table)
        elif table.players > 1:
            verdict.estimate = _short_of_certain(verdict.estimate)
        else:
            verdict.estimate = min(verdict.estimate, victory(table) - _MARGIN)
    return count


@lean
def weigh_alone(
    mind: Mind,
    answers: Answers,
    merits: Values,
    table: Table,
    asked: Turns,
    turns: Turns,
    verdicts: Verdicts,
) -> int:
    """As `weigh`, for the usual race alone, without `salvage`: the game that the solver knows."""
    list_turns(table, mind)
    listed = _listed(mind)
    for index in range(listed):
        merits[index] = glance_at(table, answers, mind.turns[index])
    count = _shortlist(mind.turns, merits[:listed], min(listed, ALONE_FINALISTS), asked, turns)
    for index in range(count):
        verdicts[index].estimate = reckon(table, answers, mind, turns[index])
        verdicts[index].error = _ALONE_DOUBT
    return count
