"""The best few turns of the mover, for a player who remembers nothing."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.games.centim.cards import TEN
from tablee.kernel.centim.cards import highest, lowest, next_selection, one, size
from tablee.kernel.centim.choices import Layings, borrowing_limit, may_barter, new_layings, takes
from tablee.kernel.centim.hands import MOST_KEPT, place_of, rank
from tablee.kernel.centim.plain import NO_CARD, NOBODY, Heap
from tablee.kernel.centim.rules import barter, play, risen
from tablee.kernel.centim.search.advances import Sums, list_advances, new_sums
from tablee.kernel.centim.search.forecast import Threats, forecast_for
from tablee.kernel.centim.search.odds import HORIZON, Odds
from tablee.kernel.centim.search.race import (
    Race,
    new_race,
    weigh_bids,
    weigh_turns,
)
from tablee.kernel.centim.table import Table
from tablee.kernel.jit import inlined, lean
from tablee.kernel.machine import copy_record

Turn = Any  # one record of `TURN`
Turns = NDArray[Any]
Swap = tuple[int, int]  # a barter's rival and the card given, or `NOBODY` and `NO_CARD`

# The sum is `laid` with `left` in hand. The turn ends on `score` with `kept`, any `take` included.
_FIELDS = ("rival", "given", "laid", "add", "tap", "borrow", "left", "bid", "take", "kept", "score")
TURN = np.dtype(
    [
        *((name, np.int64) for name in _FIELDS),
        ("token", np.float64),  # the chance that the bid takes it
        ("base", np.float64),  # `value` is this, plus the odds of `kept` times `weights`
        ("weights", np.float32, (HORIZON,)),
        ("value", np.float64),
    ]
)

NO_TURN = -1e9  # the value of an empty place in a list of turns
_TOKEN_KEPT = 1e-4  # what the token is worth when the end is not in sight


class Mind(NamedTuple):
    """What a bot knows of the game, and room to work in. One for each thread."""

    odds: Odds
    threats: Threats
    race: Race
    sums: Sums
    layings: Layings
    turns: Turns  # best first; as many are listed as it has places


def new_mind(players: int, *race: int, width: int = 1) -> Mind:
    """`race` is as `race_numbers` gives it, or else the usual one."""
    turns = np.zeros(width, TURN)
    return Mind(*forecast_for(players, *race), new_race(), new_sums(), new_layings(), turns)


@inlined
def worth(odds: Odds, race: Race, score: int, hand: Heap, bid: int) -> float:
    """Of ending the turn with this score, hand and bid. The hand may be drawn to or not."""
    row, place = np.uint64(score), place_of(hand)
    value = np.float32(0)
    for turn in range(HORIZON):
        value += race.weights[turn] * odds[row, place, turn]
    token = race.token[np.uint64(bid)] * (race.lead * odds[row, place, 0] + _TOKEN_KEPT)
    return race.base + value + token  # type: ignore[no-any-return]


@inlined
def victory(table: Table) -> float:
    return 1.0 if table.players > 1 else -1.0


@inlined
def _note_weights(race: Race, turn: Turn) -> None:
    turn.token = race.token[turn.bid]
    turn.base = race.base + turn.token * _TOKEN_KEPT
    for ahead in range(HORIZON):
        turn.weights[ahead] = race.weights[ahead]
    turn.weights[0] += turn.token * race.lead


@inlined
def worth_once_drawn(odds: Odds, turn: Turn, hand: Heap) -> float:
    row, place, value = np.uint64(turn.score), rank(hand), turn.base
    for ahead in range(HORIZON):
        value += turn.weights[ahead] * odds[row, place, ahead]
    return value  # type: ignore[no-any-return]


@lean
def _enter(
    mind: Mind, value: float, swap: Swap, way: Any, score: int, kept: Heap, bid: int, take: int
) -> None:
    """Of the turns that come to the same score and hand, only the best is listed."""
    turns, (rival, given) = mind.turns, swap
    place = len(turns) - 1
    for index in range(place):
        other = turns[index]
        if (other.kept, other.score, other.rival, other.given) == (kept, score, rival, given):
            place = index
            break
    if turns[place].value >= value:
        return
    while place and turns[place - 1].value < value:
        copy_record(turns[place], turns[place - 1])
        place -= 1
    turn = turns[place]
    turn.value, turn.rival, turn.given = value, rival, given
    turn.laid, turn.left, turn.score = way.score, way.hand, score
    turn.add, turn.tap, turn.borrow = way.add, way.tap, way.borrow
    turn.bid, turn.take, turn.kept = bid, take, kept
    _note_weights(mind.race, turn)


@inlined
def _bid_from(table: Table, spare: Heap) -> int:
    """A card that is not kept costs nothing to bid."""
    return highest(spare) if spare and table.players > 1 else NO_CARD


@lean
def _try_takes(table: Table, mind: Mind, swap: Swap, way: Any, kept: Heap) -> None:
    bid = _bid_from(table, way.hand - kept)
    cards = takes(table, way.score, kept, bid, way.borrow)
    while cards and size(kept) < MOST_KEPT:
        take = lowest(cards)
        cards -= one(take)
        score = risen(table, way.score, way.hand, kept + one(take), bid, take)
        value = worth(mind.odds, mind.race, score, kept + one(take), bid)
        if value > mind.turns[-1].value:
            _enter(mind, value, swap, way, score, kept + one(take), bid, take)


@lean
def _try_layings(table: Table, mind: Mind, limit: int, rival: int, given: int) -> None:
    old, hand = table.scores[table.to_move], table.hands[table.to_move]
    turns, swap = mind.turns, (rival, given)
    thorough = len(turns) > 1 and rival == NOBODY
    weigh_turns(table, mind.threats, mind.race)
    listed = list_advances(old, hand, table.discard, limit, table.goal, mind.sums, mind.layings)
    for index in range(listed - 1, -1, -1):
        way = mind.layings[index]
        if way.score == table.goal:
            _enter(mind, victory(table), swap, way, way.score, way.hand, NO_CARD, NO_CARD)
            continue
        kept, best_kept, best = 0, 0, NO_TURN
        while True:
            bid = _bid_from(table, way.hand - kept)
            score = risen(table, way.score, way.hand, kept, bid, NO_CARD)
            is_known = size(kept) <= MOST_KEPT
            value = worth(mind.odds, mind.race, score, kept, bid) if is_known else NO_TURN
            if value > best:
                best_kept, best = kept, value
            if value > turns[-1].value:
                _enter(mind, value, swap, way, score, kept, bid, NO_CARD)
            if table.salvage and thorough:
                _try_takes(table, mind, swap, way, kept)
            kept = next_selection(kept, way.hand)
            # A turn that changes nothing could be played for ever.
            if not kept or (kept == way.hand and not index and rival == NOBODY):
                break
        if table.salvage and not thorough:  # in a hurry: salvage only after the best discard
            _try_takes(table, mind, swap, way, best_kept)


@lean
def list_turns(table: Table, mind: Mind) -> None:
    """Fill `mind.turns`. Of the hidden cards, it reads the mover's hand alone."""
    for index in range(len(mind.turns)):
        mind.turns[index].value, mind.turns[index].score = NO_TURN, NOBODY
    seat, limit = table.to_move, borrowing_limit(table)
    hand = table.hands[seat]
    weigh_bids(table, mind.race)
    _try_layings(table, mind, limit, np.int64(NOBODY), np.int64(NO_CARD))  # type: ignore[arg-type]
    for rival in range(table.players if table.barter else 0):
        score = table.scores[rival]
        for given in range(1, TEN):
            if may_barter(table, rival, given):
                barter(table, rival, given)
                _try_layings(table, mind, limit, rival, given)
                table.hands[seat], table.scores[rival] = hand, score


@lean
def best_turn(mind: Mind, table: Table, turn: Turn) -> None:
    """Make `turn` the `normal` bot's."""
    list_turns(table, mind)
    copy_record(turn, mind.turns[0])


@lean
def appraise(table: Table, mind: Mind, turn: Turn) -> None:
    """Give any turn the value that `list_turns` would."""
    hand, score = table.hands[table.to_move], table.scores[turn.rival]
    weigh_bids(table, mind.race)
    if turn.rival != NOBODY:
        barter(table, turn.rival, turn.given)
    weigh_turns(table, mind.threats, mind.race)
    table.hands[table.to_move], table.scores[turn.rival] = hand, score
    _note_weights(mind.race, turn)
    turn.value = victory(table)
    if turn.score != table.goal:
        turn.value = worth(mind.odds, mind.race, turn.score, turn.kept, turn.bid)


@inlined
def score_after(table: Table, turn: Turn) -> int:
    """What `turn.score` must become when its bid or its discards are changed."""
    hand, score = table.hands[table.to_move], table.scores[turn.rival]
    if turn.rival != NOBODY:
        barter(table, turn.rival, turn.given)
    after = risen(table, turn.laid, turn.left, turn.kept, turn.bid, turn.take)
    table.hands[table.to_move], table.scores[turn.rival] = hand, score
    return after


@inlined
def play_turn(table: Table, turn: Turn) -> None:
    if turn.rival != NOBODY:
        barter(table, turn.rival, turn.given)
    play(table, turn.score, turn.kept, turn.bid)
