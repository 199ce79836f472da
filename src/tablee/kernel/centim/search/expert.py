"""The expert's judgement: the network ranks the likely turns, then simulated draws check it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import GOAL
from tablee.kernel.centim.search.alone import reckon, solved_answers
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
    worth_once_drawn,
)
from tablee.kernel.centim.search.worlds import Belief, deal, prepare
from tablee.kernel.centim.table import NOBODY, TABLE, Table
from tablee.kernel.chance import Chance, next_word
from tablee.kernel.jit import lean
from tablee.kernel.machine import copy_record

Values = NDArray[np.float64]

FINALISTS = 5
WIDTH = 12  # the turns that the network judges
_ALONE_WIDTH, _ALONE_FINALISTS = 200, 10
_ALONE_DOUBT = 0.02  # turns: measured against the solver, on the gap between the best two
_BATCH = 256  # deals
_SURE = 3  # standard errors behind the best, past which a turn is simulated no more
_DOUBT, _SOLO_DOUBT = 0.005, 0.04  # the network's own error on the gap between two turns


class Verdict(NamedTuple):
    """The best few turns, then those asked for. An error is that of the gap to the best."""

    turns: Turns
    values: Values
    errors: Values


def weigh(table: Table, belief: Belief, asked: Turns, deals: int, chance: Chance) -> Verdict:
    """`table` need hold only what the mover sees. Each turn is tried on at most `deals` deals."""
    players = int(table["players"])
    if players == 1 and not table["salvage"]:  # the one house rule that changes a solo game
        return _weigh_alone(table, asked)
    mind, network = new_mind(players, WIDTH), new_network(players)
    listed = survey(table, belief, mind)
    turns = np.concatenate((mind.turns[:listed], asked))
    for turn in turns[listed:]:
        appraise(table, mind, turn)
    guesses, values, slopes = judged = np.zeros((3, len(turns)))
    _judge_all(table, belief, mind.odds, network, turns, judged)
    finalists = np.argsort(-values[:listed], kind="stable")[:FINALISTS]
    chosen = np.concatenate((finalists, np.arange(listed, len(turns))))
    turns, (guesses, values, slopes) = turns[chosen], judged[:, chosen]

    tables = np.zeros(2, TABLE)
    tables[0] = table
    samples = np.zeros((len(turns), deals))
    estimates, errors = values.copy(), np.zeros(len(turns))
    running = np.flatnonzero(turns["score"] != GOAL)
    for first in range(0, deals, _BATCH):
        if len(running) < 2:
            break
        last = min(first + _BATCH, deals)
        drawn = np.zeros((len(running), last - first))
        _simulate(tables, belief, mind.odds, turns[running], chance, drawn)
        drawn = (drawn - guesses[running, None]) * slopes[running, None] + values[running, None]
        samples[running, first:last] = drawn
        seen = samples[running, :last]
        estimates[running] = means = seen.mean(axis=1)
        errors[running] = noise = (seen - seen[means.argmax()]).std(axis=1) / np.sqrt(last)
        running = running[means + _SURE * noise >= means.max()]

    if players == 1:
        return Verdict(turns, estimates, np.hypot(errors, _SOLO_DOUBT))
    estimates = np.where(turns["score"] == GOAL, 1, _short_of_certain(estimates))
    return Verdict(turns, estimates, np.hypot(errors, _DOUBT))


def _weigh_alone(table: Table, asked: Turns) -> Verdict:
    mind, answers = new_mind(1, _ALONE_WIDTH), solved_answers()
    list_turns(table, mind)
    turns = mind.turns[mind.turns["score"] != NOBODY]
    values = np.zeros(len(turns))
    reckon(table, answers, mind, turns, False, values)
    turns = np.concatenate((turns[np.argsort(-values, kind="stable")[:_ALONE_FINALISTS]], asked))
    values = np.zeros(len(turns))
    reckon(table, answers, mind, turns, True, values)
    return Verdict(turns, values, np.full(len(turns), _ALONE_DOUBT))


def _short_of_certain(chances: Values) -> Values:
    """Noise can carry an estimate past 0 or 1. This brings it back, and keeps the order."""
    inside = np.clip(chances, 1e-4, 1 - 1e-4)
    return np.asarray(inside + 1e-4 * np.tanh(chances - inside))


@lean
def survey(table: Table, belief: Belief, mind: Mind) -> int:
    """Work out what the mover believes, list the likely turns in `mind`, and count them."""
    prepare(table, belief)
    for seat in range(table.players):
        seen = belief.turns[seat] + 0.5
        mind.race.bid_rates[seat] = (belief.bids[seat] + 0.5 * USUAL_BID_RATE) / seen
    list_turns(table, mind)
    listed = 0
    while listed < len(mind.turns) and mind.turns[listed].score != NOBODY:
        listed += 1
    return listed


@lean
def _judge_all(
    table: Table, belief: Belief, odds: Odds, network: Network, turns: Turns, judged: Values
) -> None:
    for index in range(len(turns)):
        guess, value = judge(table, belief, odds, network, turns[index])
        judged[0, index], judged[1, index] = guess, value
        judged[2, index] = sensitivity(table, guess, value)


@lean
def _simulate(
    tables: Table, belief: Belief, odds: Odds, turns: Turns, chance: Chance, drawn: Values
) -> None:
    """Every turn meets the same deals, so that luck weighs less on their gaps."""
    world, trial = tables[0], tables[1]
    for sample in range(drawn.shape[1]):
        deal(world, belief, chance)
        world.chance[0] = next_word(chance)
        for index in range(len(turns)):
            copy_record(trial, world)
            play_turn(trial, turns[index])
            drawn[index, sample] = worth_once_drawn(odds, turns[index], trial.hands[world.to_move])
