"""Carries a view to the kernel, and the kernel's turns back. Importing it needs Numba."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tablee.bots.centim.memory import Memory
from tablee.bots.estimate import Estimate
from tablee.core.events import Event
from tablee.games.centim.cards import TEN, merged, without
from tablee.games.centim.moves import Barter, Move
from tablee.games.centim.notation import format_move
from tablee.games.centim.turn import begin, resolve
from tablee.games.centim.view import View
from tablee.kernel.centim.cards import NO_CARD, cards_of, heap_of
from tablee.kernel.centim.search import expert
from tablee.kernel.centim.search.turns import TURN, Turn, list_turns, new_mind
from tablee.kernel.centim.search.worlds import Belief, new_belief
from tablee.kernel.centim.table import NOBODY, Table, new_table
from tablee.kernel.chance import new_chance


def normal_move(view: View) -> Move:
    mind = new_mind(view.players)
    list_turns(table_seen(view), mind)
    return _move_of(mind.turns[0])


def estimates(
    view: View, history: Sequence[Event], effort: int, random: Random, include: Sequence[Move]
) -> list[Estimate]:
    table = table_seen(view)
    asked = np.array([_turn_of(view, move) for move in include], TURN)
    chance = new_chance(random.getrandbits(64))
    verdict = expert.weigh(table, belief_of(view, history), asked, effort, chance)
    moves = [*map(_move_of, verdict.turns[: len(verdict.turns) - len(asked)]), *include]
    found = {
        format_move(move): (value, error)
        for move, value, error in zip(
            moves, verdict.values.tolist(), verdict.errors.tolist(), strict=True
        )
    }
    ranked = sorted(found.items(), key=lambda item: -item[1][0])
    return [
        Estimate(move, value, error if place else 0.0)
        for place, (move, (value, error)) in enumerate(ranked)
    ]


def table_seen(view: View) -> Table:
    """The mover's table, with no hidden card: a 10 stands for each rival's bid."""
    seat = begin(view).seat - 1
    table = new_table(view.players, view.options)
    table["scores"][: view.players] = view.scores
    table["hands"][seat] = heap_of(view.hand)
    table["bids"][: view.players] = [TEN if bid else NO_CARD for bid in view.has_bid]
    table["discard"] = heap_of(view.discard)
    table["pile_size"], table["tens_on_top"] = view.pile_size, view.tens_on_top
    table["round"], table["first"], table["to_move"] = view.round, view.first - 1, seat
    table["winner"] = NOBODY
    return table


def belief_of(view: View, history: Sequence[Event]) -> Belief:
    memory, belief = Memory(view, history), new_belief(view.players)
    belief["pile_within"] = heap_of(memory.pile_within)
    for seat, player in enumerate(memory.players):
        belief["known"][seat] = heap_of(player.known)
        belief["kept"][seat], belief["planner"][seat] = player.kept, player.planner
        belief["turns"][seat], belief["bids"][seat] = player.turns, player.bids
    return belief


def _move_of(turn: Turn) -> Move:
    bid, take = int(turn["bid"]), int(turn["take"])
    kept = without(cards_of(turn["kept"]), (take,))
    return Move(
        Barter(int(turn["rival"]) + 1, int(turn["given"])) if turn["rival"] != NOBODY else None,
        add=cards_of(turn["add"]),
        tap=cards_of(turn["tap"]),
        borrow=cards_of(turn["borrow"]),
        bid=bid or None,
        discard=without(cards_of(turn["left"]), merged(kept, (bid,))),
        take=take or None,
    )


def _turn_of(view: View, move: Move) -> Turn:
    """Only what decides its value. An illegal move is refused."""
    resolved, turn = resolve(view, move), np.zeros(1, TURN)[0]
    turn["rival"] = move.barter.seat - 1 if move.barter else NOBODY
    turn["given"] = move.barter.card if move.barter else NO_CARD
    turn["score"], turn["kept"] = resolved.laying.score, heap_of(resolved.hand)
    turn["bid"], turn["take"] = move.bid or NO_CARD, move.take or NO_CARD
    return turn
