"""Practice games for `train_centim.py`: the network plays every kind of table, and takes notes."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import GOAL, MAX_TENS, TEN
from tablee.games.centim.options import Options
from tablee.kernel.centim.cards import (
    A_TEN,
    NO_CARD,
    ONE_OF_EACH,
    count,
    highest,
    less,
    one,
    showing,
    size,
    tens,
)
from tablee.kernel.centim.choices import best_advance, borrowing_limit, list_layings
from tablee.kernel.centim.rules import start, units_card
from tablee.kernel.centim.search.clues import clue_count
from tablee.kernel.centim.search.expert import survey
from tablee.kernel.centim.search.network import Network, judge, sensitivity, uncorrected
from tablee.kernel.centim.search.turns import (
    Mind,
    Turn,
    appraise,
    list_turns,
    new_mind,
    play_turn,
    worth_once_drawn,
)
from tablee.kernel.centim.search.worlds import BELIEF
from tablee.kernel.centim.table import MAX_SEATS, NOBODY, TABLE, Table, new_table
from tablee.kernel.chance import Chance, below, new_chance, uniform
from tablee.kernel.jit import lean
from tablee.kernel.machine import copy_record

LEARNER, NORMAL, EASY, YARDSTICK = range(4)
_RIVALS = np.array([LEARNER] * 5 + [NORMAL] * 2 + [EASY, YARDSTICK])
_WIDTH = 7
_LONGEST = 200  # moves
_EXPLORING = 0.1  # how often the learner tries another good turn
_STRAYING = 0.03  # or any turn at all, so that it can judge a beginner's
_TRUST = 0.3  # in how the game went on, rather than in the next turn's value

NOTE = np.dtype(
    [
        ("seat", np.int64),
        *((name, np.float64) for name in ("guess", "start", "value", "best", "luck", "target")),
    ]
)


class Club(NamedTuple):
    table: Table
    before: Table
    beliefs: NDArray[Any]
    kinds: NDArray[np.int64]
    learner: Mind
    normal: Mind
    chance: Chance


def new_club(players: int, seed: int) -> Club:
    table = new_table(players, Options())
    table["chance"] = new_chance(("deals", players, seed))
    return Club(
        table,
        np.zeros(1, TABLE)[0],
        np.zeros(MAX_SEATS, BELIEF),
        np.zeros(MAX_SEATS, np.int64),
        new_mind(players, _WIDTH),
        new_mind(players),
        new_chance(("choices", players, seed)),
    )


def practise(club: Club, network: Network, turns: int) -> tuple[NDArray[np.float32], NDArray[Any]]:
    """The clues of about this many turns, and for each a note of what it turned out to be worth."""
    clues = np.empty((turns + _LONGEST, clue_count(club.table["players"])), np.float32)
    notes = np.zeros(len(clues), NOTE)
    noted = 0
    while noted < turns:
        noted = _play_game(club, network, clues, notes, noted)
    return clues[:noted], notes[:noted]


@lean
def _set_table(club: Club) -> None:
    table, chance = club.table, club.chance
    house_rules, head_starts = uniform(chance) < 0.22, uniform(chance) < 0.05
    table.barter = house_rules and uniform(chance) < 0.25
    table.salvage = house_rules and uniform(chance) < (0.5 if table.players > 1 else 0.9)
    table.catch_up = house_rules and uniform(chance) < 0.5
    table.challenger_wins_ties = uniform(chance) < 0.2
    simple_rivals, learner = uniform(chance) < 0.45, below(chance, table.players)
    for seat in range(table.players):
        table.start[seat] = below(chance, GOAL) if head_starts else 0
        club.kinds[seat] = YARDSTICK if simple_rivals else _RIVALS[below(chance, len(_RIVALS))]
        belief = club.beliefs[seat]
        belief.pile_within = 2 * table.players * ONE_OF_EACH
        for other in range(table.players):
            belief.known[other] = belief.kept[other] = belief.turns[other] = 0
            belief.bids[other] = belief.planner[other] = 0
    club.kinds[learner] = LEARNER
    start(table)


@lean
def _watch(club: Club, kept: int, bid: int, shown: int, gained: int) -> None:
    """What `bots.centim.memory` reads in the events, from the tables before and after a turn."""
    before, table = club.before, club.table
    seat = before.to_move
    drawn, pile = table.hands[seat] - kept, 0
    shuffled = table.pile_size != before.pile_size - size(drawn)
    for place in range(table.pile_size if shuffled else 0):
        pile += one(table.pile[place])
    room = MAX_TENS - tens(showing(table.scores[seat]))
    for watcher in range(table.players):
        belief = club.beliefs[watcher]
        if shuffled:
            belief.pile_within = pile + drawn
        if watcher == seat:
            belief.pile_within = less(belief.pile_within, drawn)
        known = less(belief.known[seat] + shown, before.hands[seat] + shown - (kept - gained))
        known += gained
        if table.tens_on_top and size(drawn) and tens(table.hands[seat]) == room:
            known += (room - tens(known)) * A_TEN
        belief.known[seat], belief.kept[seat] = known, size(kept)
        belief.turns[seat] += 1
        belief.bids[seat] += bid > 0
        belief.planner[seat] |= size(kept) > room


@lean
def _stray(club: Club, turn: Turn) -> None:
    table, chance, layings = club.table, club.chance, club.learner.layings
    way = layings[below(chance, list_layings(table, borrowing_limit(table), layings))]
    turn.rival, turn.take, turn.score, turn.kept = NOBODY, NO_CARD, way.score, 0
    keeping = uniform(chance)
    for card in range(1, TEN + 1):
        for _ in range(count(way.hand, card)):
            turn.kept += one(card) * (uniform(chance) < keeping)
    bids = table.players > 1 and turn.kept != way.hand and uniform(chance) < 0.5
    turn.bid = highest(way.hand - turn.kept) if bids else NO_CARD
    appraise(table, club.learner, turn)


@lean
def _choose(club: Club, network: Network, clues: NDArray[np.float32], note: Any) -> int:
    table, mind, belief = club.table, club.learner, club.beliefs[club.table.to_move]
    listed = survey(table, belief, mind)
    chosen, note.best = 0, -1e9
    for index in range(listed):
        _, value = judge(table, belief, mind.odds, network, mind.turns[index])
        if value > note.best:
            chosen, note.best = index, value
    if mind.turns[chosen].score != GOAL and uniform(club.chance) < _EXPLORING:
        chosen = below(club.chance, listed)
    elif uniform(club.chance) < _STRAYING:
        _stray(club, mind.turns[chosen])
    turn = mind.turns[chosen]
    note.guess, note.value = judge(table, belief, mind.odds, network, turn)
    note.luck = 0
    note.seat, note.start = table.to_move, uncorrected(table, note.guess)
    for index in range(len(clues)):
        clues[index] = network.clues[index]
    return chosen


@lean
def _simple_turn(club: Club, kind: int, turn: Turn) -> None:
    """The yardstick's; or a beginner's, who sees sums of three cards at most and seldom bids."""
    table, layings = club.table, club.normal.layings
    seat, limit = table.to_move, borrowing_limit(table)
    turn.rival, turn.take, turn.bid = NOBODY, NO_CARD, NO_CARD
    if kind == YARDSTICK:
        turn.score, kept = best_advance(table.scores[seat], table.hands[seat], table.discard, limit)
        turn.kept = kept * A_TEN
        return
    best = layings[0]
    for index in range(list_layings(table, limit, layings)):
        way = layings[index]
        if way.score > best.score and size(way.add + way.tap) <= 3:
            best = way
    turn.score, turn.kept = best.score, tens(best.hand) * A_TEN
    if best.hand != turn.kept and uniform(club.chance) < 0.2:
        turn.bid = highest(best.hand - turn.kept)


@lean
def _play_game(
    club: Club, network: Network, clues: NDArray[np.float32], notes: NDArray[Any], first: int
) -> int:
    table, noted = club.table, first
    _set_table(club)
    while table.to_move != NOBODY:
        if table.moves == _LONGEST:
            return first
        copy_record(club.before, table)
        kind = club.kinds[table.to_move]
        if kind == LEARNER:
            turn = club.learner.turns[_choose(club, network, clues[noted], notes[noted])]
            noted += 1
        else:
            turn = club.normal.turns[0]
            if kind == NORMAL:
                list_turns(table, club.normal)
            else:
                _simple_turn(club, kind, turn)
        taken = one(units_card(table.scores[turn.rival])) if turn.rival != NOBODY else 0
        play_turn(table, turn)
        if kind == LEARNER and turn.score != GOAL:
            # The luck of the draw is taken out, which spares much noise. The expert simulates it.
            note = notes[noted - 1]
            drawn = worth_once_drawn(club.learner.odds, turn, table.hands[note.seat])
            note.luck = (drawn - note.guess) * sensitivity(table, note.guess, note.value)
        _watch(club, turn.kept, turn.bid, taken, one(turn.take))

    for seat in range(table.players):
        outcome = 0.0 if table.players == 1 else 1.0 * (seat == table.winner)
        for index in range(noted - 1, first - 1, -1):
            note = notes[index]
            if note.seat == seat:
                note.target = outcome - (table.players == 1) - note.luck
                outcome = note.best + _TRUST * (note.target - note.value)
    # The winning turn needs no judging: another note takes its place.
    return noted - 1 if club.kinds[table.winner] == LEARNER else noted
