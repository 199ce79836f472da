"""Trains the two networks of Nain Jaune's strong bots, and writes their `weights.npy`.

Both learn from games at random table sizes, under random house rules, against rivals who range
from yardsticks to copies of the learner.

- Leads: at each of the learner's leads, every rank is tried on the true deal. The network is pushed
  toward those that gained more chips than the others (a policy gradient over all actions).
- Prospects: it learns to predict, at each settling, whether the learner will win the game.

    python scripts/train_nain_jaune.py [--steps N] [--out FILE]
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from tablee.games.nain_jaune.options import Options
from tablee.kernel.chance import below
from tablee.kernel.machine import copy_record, count_bits, lowest_bit
from tablee.kernel.nain_jaune.cards import (
    RANK_COUNT,
    WHOLE_DECK,
    best_of_rank,
    of_rank,
    rank_of,
    ranks_held,
)
from tablee.kernel.nain_jaune.plain import FREE, NOBODY, SANS
from tablee.kernel.nain_jaune.rules import end_deal, final_winners, play, start
from tablee.kernel.nain_jaune.search.leads import best_lead, describe_lead, describe_table
from tablee.kernel.nain_jaune.search.network import (
    HIDDEN,
    INPUTS,
    LEADS,
    PROSPECTS,
    WEIGHTS_FILE,
    Network,
    Weights,
    new_networks,
)
from tablee.kernel.nain_jaune.search.prospects import describe_purses, swing
from tablee.kernel.nain_jaune.search.rollouts import Skills, play_deal
from tablee.kernel.nain_jaune.simple import yardstick
from tablee.kernel.nain_jaune.table import Table, new_table

Floats = NDArray[np.float32]
Slope = Callable[[Floats], Floats]  # from the outputs, the way in which each should move

TABLES_PER_STEP = 16
LEADS_PER_TABLE = 64
SETTLINGS_PER_TABLE = 96
SETTLINGS_PER_GAME = 8
ENTROPY = 0.05  # keeps every lead in play while the network is young

uncached: Callable[[Any], Any] = numba.njit


def any_table(random: Random) -> tuple[Table, int, Skills]:
    """A table, the learner's seat, and each seat's skill. The usual rules come up most."""
    players = random.choice((2, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7, 8))
    options = Options(
        chips=random.choice((120, 120, 120, random.randint(15, 200), random.randint(15, 1000))),
        max_deals=random.choice((200, 200, 200, random.randint(2, 20))),
        opening=random.choice(("ace", "free")),
        dead_end="skip" if random.random() < 0.2 else "restart",
        opera=random.choice(("first_turn", "first_turn", "first_turn", "one_run", "unanswered")),
        leftovers="count" if random.random() < 0.2 else "value",
    )
    table = new_table(players, options)
    table["chance"][0] = random.getrandbits(63)
    seat = random.randrange(players)
    skills = np.full(players, random.choice((0.0, 0.0, random.random(), 1.0)))
    skills[seat] = 1
    return table, seat, skills


def _gather_leads(
    table: Table,
    trial: Table,
    seat: int,
    skills: Skills,
    leads: Network,
    inputs: Floats,
    gains: Floats,
) -> None:
    """For each lead of `seat` and each rank: the network's inputs, and what came of it."""
    found = gone = deal = 0
    table.to_move = NOBODY
    while found < len(gains):
        if table.to_move == NOBODY:
            start(table)
            deal = 0
        if table.deal != deal:
            gone, deal = 0, table.deal
        hand = table.hands[table.to_move]
        ranks = ranks_held(hand)
        move = yardstick(table)
        if table.need == FREE and below(table.chance, 1000) < 1000 * skills[table.to_move]:
            move = best_lead(table, gone, leads)
        if table.need == FREE and table.to_move == seat and count_bits(ranks) > 1:
            while ranks:
                rank = rank_of(lowest_bit(ranks))
                ranks &= ranks - 1
                describe_table(table, inputs[found, rank])
                describe_lead(table, WHOLE_DECK & ~gone & ~hand, rank, inputs[found, rank])
                copy_record(trial, table)
                play_deal(trial, best_of_rank(hand, rank), gone, skills, leads)
                rivals = (trial.chips.sum() - trial.chips[seat]) / (table.players - 1)
                gains[found, rank] = (trial.chips[seat] - rivals) / swing(table)
            found += 1
        if move != SANS:
            gone |= 1 << move
        elif table.passes == table.players - 1:
            gone |= of_rank(WHOLE_DECK, table.need)
        play(table, move)


def _gather_settlings(
    table: Table, seat: int, skills: Skills, leads: Network, inputs: Floats, wins: Floats
) -> None:
    """Some settlings of each game, drawn evenly: the network's inputs, and how the game ended."""
    rivals = (skills.sum() - 1) / (table.players - 1)
    found = 0
    for _ in range(len(wins) // 4):
        start(table)
        room = min(SETTLINGS_PER_GAME, len(wins) - found)
        seen = 0
        while room and table.to_move != NOBODY:
            chooses = table.need == FREE and skills[table.to_move] > 0.5
            play_deal(
                table, best_lead(table, 0, leads) if chooses else yardstick(table), 0, skills, leads
            )
            if not final_winners(table):
                seen += 1
                place = seen - 1 if seen <= room else below(table.chance, seen)
                if place < room:
                    describe_purses(table, seat, rivals, inputs[found + place])
            end_deal(table)
        for _ in range(min(seen, room)):
            wins[found] = (table.winners >> seat & 1) / count_bits(table.winners)
            found += 1


gather_leads, gather_settlings = uncached(_gather_leads), uncached(_gather_settlings)


def lead_examples(random: Random, leads: Network, youth: float) -> tuple[Floats, Slope]:
    inputs = np.zeros((TABLES_PER_STEP, LEADS_PER_TABLE, RANK_COUNT, INPUTS), np.float32)
    gains = np.full(inputs.shape[:-1], np.nan, np.float32)
    for index in range(TABLES_PER_STEP):
        table, seat, skills = any_table(random)
        gather_leads(table, table.copy(), seat, skills, leads, inputs[index], gains[index])
    held = ~np.isnan(gains)

    def slope(outputs: Floats) -> Floats:
        merits = np.full(gains.shape, -1e4, np.float32)
        merits[held] = outputs
        merits -= merits.max(axis=-1, keepdims=True)
        shares = np.exp(merits) / np.exp(merits).sum(axis=-1, keepdims=True)
        rewards = np.nan_to_num(gains) - ENTROPY * (0.1 + youth) * merits
        slopes: Floats = shares * (rewards - (shares * rewards).sum(axis=-1, keepdims=True))
        return slopes[held]

    return inputs[held], slope


def settling_examples(random: Random, leads: Network, youth: float) -> tuple[Floats, Slope]:
    inputs = np.zeros((TABLES_PER_STEP, SETTLINGS_PER_TABLE, INPUTS), np.float32)
    wins = np.full(inputs.shape[:-1], np.nan, np.float32)
    for index in range(TABLES_PER_STEP):
        gather_settlings(*any_table(random), leads, inputs[index], wins[index])
    found = ~np.isnan(wins)
    return inputs[found], lambda outputs: wins[found] - 1 / (1 + np.exp(-outputs))


def train(
    weights: Weights,
    which: int,
    examples: Callable[[Random, Network, float], tuple[Floats, Slope]],
    steps: int,
) -> None:
    """Adam, on fresh examples at every step, at a pace that falls to nothing."""
    random = Random(which)
    learnt = weights[which]
    momentum, energy = np.zeros_like(learnt), np.zeros_like(learnt)
    for step in range(1, steps + 1):
        youth = 1 - step / steps
        inputs, slope = examples(random, new_networks(weights)[LEADS], youth)
        hidden = np.maximum(inputs @ learnt[:INPUTS], 0)
        slopes = slope(hidden @ learnt[INPUTS])
        back = slopes[:, None] * learnt[INPUTS] * (hidden > 0)
        gradient = np.vstack([inputs.T @ back, slopes @ hidden])
        momentum += 0.1 * (gradient - momentum)
        energy += max(0.01, 1 / step) * (gradient**2 - energy)
        learnt += 0.015 * youth * momentum / (np.sqrt(energy) + 1e-6)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train Nain Jaune's two networks.")
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    weights = np.random.default_rng(0).normal(0, 0.2, (2, INPUTS + 1, HIDDEN)).astype(np.float32)
    train(weights, LEADS, lead_examples, options.steps)
    train(weights, PROSPECTS, settling_examples, options.steps // 2)
    np.save(options.out, weights)


if __name__ == "__main__":
    main()
