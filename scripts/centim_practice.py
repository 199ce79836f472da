"""Practice games for `train_centim.py`: the network plays every kind of table, and takes notes.

At each of its turns it tries several on the same cards, each up to its next turn. The rivals then
have the same luck in all of them, so the gaps between turns are learnt with little noise.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import MAX_TENS, TEN, USUAL_GOAL
from tablee.games.centim.options import Options
from tablee.kernel.centim.cards import (
    A_TEN,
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
from tablee.kernel.centim.hands import rank
from tablee.kernel.centim.plain import NO_CARD, NOBODY
from tablee.kernel.centim.rules import start, units_card
from tablee.kernel.centim.search.clues import NEAR, clue_count
from tablee.kernel.centim.search.expert import WIDTH, survey
from tablee.kernel.centim.search.network import Network, judge, sensitivity, uncorrected
from tablee.kernel.centim.search.turns import (
    TURN,
    Mind,
    Turn,
    Turns,
    appraise,
    list_turns,
    new_mind,
    play_turn,
    worth_once_drawn,
)
from tablee.kernel.centim.search.worlds import BELIEF, Belief
from tablee.kernel.centim.table import MAX_SEATS, TABLE, Table, new_table
from tablee.kernel.chance import Chance, below, new_chance, uniform
from tablee.kernel.jit import lean
from tablee.kernel.machine import copy_record

TRIED = 4  # turns, in each position

NORMAL, EASY, YARDSTICK = range(3)
_RIVALS = np.array([NORMAL] * 5 + [EASY, YARDSTICK])
_LONGEST = 200  # moves
_EXPLORING = 0.1  # how often the game goes on from another turn than the best
_STRAYING = 0.1  # how often one of those tried is any turn at all, so as to judge a beginner's

_LUCKS = 3 * NEAR + 2  # measures of how good a draw was, each 0 on average

NOTE = np.dtype(
    [*((name, np.float64) for name in ("start", "value", "target")), ("luck", np.float64, _LUCKS)]
)


class Club(NamedTuple):
    """`tables` and `beliefs` have a place for each turn tried, then one for the game itself."""

    tables: Table
    beliefs: Belief
    before: Table
    kinds: NDArray[np.int64]
    tried: Turns
    values: NDArray[np.float64]
    learner: Mind
    normal: Mind
    chance: Chance


def new_club(players: int, seed: int) -> Club:
    tables = np.zeros(TRIED + 1, TABLE)
    tables[TRIED] = new_table(players, Options())
    tables[TRIED]["chance"] = new_chance(("deals", players, seed))
    return Club(
        tables,
        np.zeros(TRIED + 1, BELIEF),
        np.zeros(1, TABLE)[0],
        np.zeros(MAX_SEATS, np.int64),
        np.zeros(TRIED, TURN),
        np.zeros(WIDTH),
        new_mind(players, width=WIDTH),
        new_mind(players),
        new_chance(("choices", players, seed)),
    )


def practise(
    club: Club, network: Network, positions: int
) -> tuple[NDArray[np.float32], NDArray[Any]]:
    """For each position and each turn tried in it: the clues, and what it proved to be worth."""
    players = club.tables[TRIED]["players"]
    clues = np.empty((positions, TRIED, clue_count(players)), np.float32)
    notes = np.zeros((positions, TRIED), NOTE)
    _play_games(club, network, clues, notes)
    # What the luck of the draw explains is taken out, which spares much noise.
    luck, surprise = notes["luck"].reshape(-1, _LUCKS), (notes["target"] - notes["value"]).ravel()
    shares = np.linalg.solve(luck.T @ luck + np.eye(_LUCKS), luck.T @ surprise)
    notes["target"] -= notes["luck"] @ shares
    return clues, notes


@lean
def _set_table(club: Club) -> None:
    table, belief, chance = club.tables[TRIED], club.beliefs[TRIED], club.chance
    house_rules, head_starts = uniform(chance) < 0.25, uniform(chance) < 0.05
    table.barter = house_rules and uniform(chance) < 0.12
    # Alone, the network plays only under `salvage`.
    table.salvage = table.players == 1 or (house_rules and uniform(chance) < 0.5)
    table.catch_up = house_rules and uniform(chance) < 0.5
    table.challenger_wins_ties = uniform(chance) < 0.2
    simple_rivals = uniform(chance) < 0.5
    belief.pile_within = 2 * table.players * ONE_OF_EACH
    for seat in range(table.players):
        table.start[seat] = below(chance, USUAL_GOAL) if head_starts else 0
        club.kinds[seat] = YARDSTICK if simple_rivals else _RIVALS[below(chance, len(_RIVALS))]
        belief.known[seat] = belief.kept[seat] = belief.turns[seat] = 0
        belief.bids[seat] = belief.planner[seat] = 0
    start(table)


@lean
def _play_watched(club: Club, table: Table, belief: Belief, me: int, turn: Turn) -> None:
    """Play `turn`, and note what `bots.centim.memory` would read in its events."""
    before, seat = club.before, table.to_move
    copy_record(before, table)
    shown = one(units_card(table.scores[turn.rival])) if turn.rival != NOBODY else 0
    play_turn(table, turn)
    drawn = table.hands[seat] - turn.kept
    if table.pile_size != before.pile_size - size(drawn):
        belief.pile_within = drawn
        for place in range(table.pile_size):
            belief.pile_within += one(table.pile[place])
    if seat == me:
        belief.pile_within = less(belief.pile_within, drawn)
    room, gained = MAX_TENS - tens(showing(table.scores[seat])), one(turn.take)
    known = less(belief.known[seat] + shown, before.hands[seat] + shown - (turn.kept - gained))
    known += gained
    if table.tens_on_top and size(drawn) and tens(table.hands[seat]) == room:
        known += (room - tens(known)) * A_TEN
    belief.known[seat], belief.kept[seat] = known, size(turn.kept)
    belief.turns[seat] += 1
    belief.bids[seat] += turn.bid > 0
    belief.planner[seat] |= size(turn.kept) > room


@lean
def _simple_turn(club: Club, table: Table, turn: Turn) -> None:
    """The yardstick's; or a beginner's, who sees sums of three cards at most and seldom bids."""
    layings, seat, limit = club.normal.layings, table.to_move, borrowing_limit(table)
    turn.rival, turn.take, turn.bid = NOBODY, NO_CARD, NO_CARD
    if club.kinds[seat] == YARDSTICK:
        turn.score, kept = best_advance(
            table.scores[seat], table.hands[seat], table.discard, limit, table.goal
        )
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
def _let_rivals_play(club: Club, table: Table, belief: Belief, me: int) -> None:
    while table.to_move not in (me, NOBODY):
        if club.kinds[table.to_move] == NORMAL:
            list_turns(table, club.normal)
        else:
            _simple_turn(club, table, club.normal.turns[0])
        _play_watched(club, table, belief, me, club.normal.turns[0])


@lean
def _judge_turns(club: Club, network: Network, table: Table, belief: Belief) -> float:
    """Fill `club.values` for the mover's likely turns, and give the highest."""
    mind, best = club.learner, -np.inf
    listed = survey(table, belief, mind)
    for index in range(WIDTH):
        club.values[index] = -np.inf
        if index < listed and (not index or mind.turns[0].score != USUAL_GOAL):
            club.values[index] = judge(table, belief, mind.odds, network, mind.turns[index])[1]
            best = max(best, club.values[index])
    return best


@lean
def _stray(club: Club, table: Table, turn: Turn) -> None:
    chance, layings = club.chance, club.learner.layings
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
def _pick_turns(club: Club) -> None:
    """The best few, the best first; but the last is any that was listed, or any at all."""
    for place in range(TRIED):
        picked = 0
        for index in range(WIDTH):
            if club.values[index] > club.values[picked]:
                picked = index
        other = below(club.chance, WIDTH)
        if place == TRIED - 1 and club.values[other] > -np.inf:
            picked = other
        copy_record(club.tried[place], club.learner.turns[picked])
        club.values[picked] = -np.inf
    if uniform(club.chance) < _STRAYING:
        _stray(club, club.tables[TRIED], club.tried[TRIED - 1])


@lean
def _try_turn(club: Club, network: Network, place: int, clues: Any, note: Any) -> None:
    table, belief, turn = club.tables[place], club.beliefs[place], club.tried[place]
    copy_record(table, club.tables[TRIED])
    copy_record(belief, club.beliefs[TRIED])
    me, odds = table.to_move, club.learner.odds
    guess, note.value = judge(table, belief, odds, network, turn)
    note.start = uncorrected(table, guess)
    for index in range(len(clues)):
        clues[index] = network.clues[index]
    _play_watched(club, table, belief, me, turn)
    drawn = odds[turn.score, rank(table.hands[me])]
    overall = worth_once_drawn(odds, turn, table.hands[me]) - guess
    _let_rivals_play(club, table, belief, me)
    if table.to_move != me:
        return
    note.target = _judge_turns(club, network, table, belief) - (table.players == 1)
    note.luck[-1], note.luck[-2] = overall, overall * sensitivity(table, guess, note.value)
    # Luck counts for more the closer the rivals now are, and less if they are yardsticks.
    weights, simple = club.learner.race.weights, 0.0
    for seat in range(table.players):
        simple += (seat != me and club.kinds[seat] != NORMAL) / table.players
    for ahead in range(NEAR):
        weight = float(weights[ahead - 1] if ahead else 1 - weights.sum())
        luck = drawn[ahead] - clues[ahead]
        for kind, scale in enumerate((1.0, 1.0 * weight, 1.0 * weight * simple)):
            note.luck[kind * NEAR + ahead] = luck * scale


@lean
def _play_games(club: Club, network: Network, clues: Any, notes: Any) -> None:
    table, belief, chance, noted = club.tables[TRIED], club.beliefs[TRIED], club.chance, 0
    while noted < len(notes):
        _set_table(club)
        me = below(chance, table.players)
        _let_rivals_play(club, table, belief, me)
        while table.to_move == me and table.moves < _LONGEST and noted < len(notes):
            _judge_turns(club, network, table, belief)
            if club.learner.turns[0].score == USUAL_GOAL:
                break
            _pick_turns(club)
            whims = chance[0]
            for place in range(TRIED):
                chance[0] = whims
                _try_turn(club, network, place, clues[noted, place], notes[noted, place])
            noted += 1
            played = below(chance, TRIED) if uniform(chance) < _EXPLORING else 0
            copy_record(table, club.tables[played])
            copy_record(belief, club.beliefs[played])
