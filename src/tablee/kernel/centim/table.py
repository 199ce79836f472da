"""A Centim position as one flat record, which compiled code changes in place."""

from typing import Any

import numpy as np

from tablee.games.centim.cards import full_deck
from tablee.games.centim.options import Options
from tablee.games.centim.state import State
from tablee.kernel.centim.plain import NO_CARD, NOBODY, cards_of, heap_of, house_fields
from tablee.kernel.native import record_of

Table = Any  # one record of `TABLE`; `machine.copy_record` copies it

MAX_SEATS = 4

TABLE = np.dtype(
    [
        ("players", np.int64),
        ("goal", np.int64),
        ("hand_size", np.int64),
        ("is_usual_race", np.bool_),
        ("challenger_wins_ties", np.bool_),
        ("barter", np.bool_),
        ("salvage", np.bool_),
        ("catch_up", np.bool_),
        ("discard_adds", np.bool_),
        ("start", np.uint8, (MAX_SEATS,)),
        ("chance", np.uint64, (1,)),  # the generator of this table's shuffles
        ("scores", np.int64, (MAX_SEATS,)),
        ("hands", np.int64, (MAX_SEATS,)),  # heaps
        ("bids", np.int64, (MAX_SEATS,)),  # a value, or NO_CARD
        ("discard", np.int64),  # a heap
        ("pile", np.uint8, (len(full_deck(MAX_SEATS)),)),  # the top card is at `pile_size - 1`
        ("pile_size", np.int64),
        ("tens_on_top", np.int64),
        ("round", np.int64),
        ("moves", np.int64),
        ("first", np.int64),
        ("to_move", np.int64),  # NOBODY once the game has ended
        ("winner", np.int64),  # NOBODY until then
    ],
    align=True,
)


def new_table(players: int, options: Options) -> Table:
    """A table with its house rules, for `rules.start` to deal on."""
    return record_of(TABLE, house_fields(players, options))


def table_of(state: State) -> Table:
    players = len(state.scores)
    table = new_table(players, state.options)
    table["scores"][:players] = state.scores
    table["hands"][:players] = [heap_of(hand) for hand in state.hands]
    table["bids"][:players] = [bid or NO_CARD for bid in state.bids]
    table["discard"] = heap_of(state.discard)
    table["pile"][: len(state.pile)] = state.pile[::-1]
    table["pile_size"] = len(state.pile)
    table["tens_on_top"] = state.tens_on_top
    table["round"] = state.round
    table["first"] = state.first - 1
    table["to_move"] = state.to_move - 1 if state.to_move else NOBODY
    table["winner"] = state.winners[0] - 1 if state.winners else NOBODY
    return table


def state_of(table: Table, options: Options) -> State:
    players = table["players"]
    return State(
        options=options,
        scores=tuple(table["scores"][:players].tolist()),
        hands=tuple(map(cards_of, table["hands"][:players])),
        bids=tuple(bid or None for bid in table["bids"][:players].tolist()),
        pile=tuple(table["pile"][: table["pile_size"]][::-1].tolist()),
        discard=cards_of(table["discard"]),
        tens_on_top=int(table["tens_on_top"]),
        round=int(table["round"]),
        first=int(table["first"]) + 1,
        to_move=None if table["to_move"] == NOBODY else int(table["to_move"]) + 1,
        winners=() if table["winner"] == NOBODY else (int(table["winner"]) + 1,),
    )
