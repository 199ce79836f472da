"""Carries a view to the kernel, and the kernel's turns back."""

from collections.abc import Sequence
from random import Random

from tablee.bots.centim.memory import Memory
from tablee.bots.estimate import Estimate
from tablee.core.events import Event
from tablee.games.centim import CENTIM
from tablee.games.centim.cards import TEN
from tablee.games.centim.moves import Barter, Move
from tablee.games.centim.notation import format_move
from tablee.games.centim.turn import begin, resolve
from tablee.games.centim.view import View
from tablee.kernel.calls import Fields, Layout, Setting
from tablee.kernel.centim.plain import (
    ALONE_FINALISTS,
    FINALISTS,
    NO_CARD,
    NOBODY,
    cards_of,
    heap_of,
    house_fields,
    race_numbers,
)
from tablee.kernel.parts import kernel_of
from tablee.kernel.stream import seed_word

_CLAUSES = ("rival", "given", "add", "tap", "borrow", "left", "bid", "take", "kept")


def normal_move(view: View) -> Move:
    kernel = kernel_of(CENTIM)
    table, turn = kernel.layouts["table"].pack(table_seen(view)), kernel.layouts["turn"].blank(1)
    kernel.call("best_turn", _setting(view), table, turn)
    return _move_of(kernel.layouts["turn"], turn, 0)


def estimates(
    view: View, history: Sequence[Event], effort: int, random: Random, include: Sequence[Move]
) -> list[Estimate]:
    kernel = kernel_of(CENTIM)
    layouts, options = kernel.layouts, view.options
    alone = view.players == 1 and options.is_usual_race and not options.salvage
    table = layouts["table"].pack(table_seen(view))
    asked = layouts["turn"].pack(*(_turn_of(view, move) for move in include))
    most = (ALONE_FINALISTS if alone else FINALISTS) + len(include)
    turns, verdicts = layouts["turn"].blank(most), layouts["verdict"].blank(most)
    if alone:
        count = kernel.call("weigh_alone", _setting(view), table, asked, turns, verdicts)
    else:
        belief = layouts["belief"].pack(belief_of(view, history))
        search = belief, seed_word(random.getrandbits(64)), (most + 1, effort)
        count = kernel.call("weigh", _setting(view), table, asked, turns, verdicts, *search)
    finalists = [_move_of(layouts["turn"], turns, index) for index in range(count - len(include))]
    found = {
        format_move(move): layouts["verdict"].read(verdicts, index, ("estimate", "error"))
        for index, move in enumerate([*finalists, *include])
    }
    ranked = sorted(found.items(), key=lambda item: -item[1][0])
    return [
        Estimate(move, value, error if place else 0.0)
        for place, (move, (value, error)) in enumerate(ranked)
    ]


def table_seen(view: View) -> Fields:
    """The mover's table, with no hidden card: a 10 stands for each rival's bid."""
    seat = begin(view).seat - 1
    return {
        **house_fields(view.players, view.options),
        "scores": view.scores,
        "hands": [0] * seat + [heap_of(view.hand)],
        "bids": [TEN if bid else NO_CARD for bid in view.has_bid],
        "discard": heap_of(view.discard),
        "pile_size": view.pile_size,
        "tens_on_top": view.tens_on_top,
        "round": view.round,
        "first": view.first - 1,
        "to_move": seat,
        "winner": NOBODY,
    }


def belief_of(view: View, history: Sequence[Event]) -> Fields:
    memory = Memory(view, history)
    return {
        "pile_within": heap_of(memory.pile_within),
        "known": [heap_of(player.known) for player in memory.players],
        "kept": [player.kept for player in memory.players],
        "planner": [player.planner for player in memory.players],
        "turns": [player.turns for player in memory.players],
        "bids": [player.bids for player in memory.players],
    }


def _setting(view: View) -> Setting:
    return view.players, *race_numbers(view.options)


def _move_of(layout: Layout, turns: bytearray, index: int) -> Move:
    rival, given, add, tap, borrow, left, bid, take, kept = layout.read(turns, index, _CLAUSES)
    discard = left + _one(take) - kept - _one(bid)
    return Move(
        Barter(rival + 1, given) if rival != NOBODY else None,
        add=cards_of(add),
        tap=cards_of(tap),
        borrow=cards_of(borrow),
        bid=bid or None,
        discard=cards_of(discard),
        take=take or None,
    )


def _one(card: int) -> int:
    return heap_of((card,)) if card != NO_CARD else 0


def _turn_of(view: View, move: Move) -> Fields:
    """Only what decides its value. An illegal move is refused."""
    resolved = resolve(view, move)
    return {
        "rival": move.barter.seat - 1 if move.barter else NOBODY,
        "given": move.barter.card if move.barter else NO_CARD,
        "score": resolved.score,
        "kept": heap_of(resolved.hand),
        "bid": move.bid or NO_CARD,
        "take": move.take or NO_CARD,
    }
