"""A Nain Jaune position as one flat record, which compiled code changes in place."""

from typing import Any

import numpy as np

from tablee.games.nain_jaune.cards import BOARD, RANKS
from tablee.games.nain_jaune.options import Options
from tablee.games.nain_jaune.state import State
from tablee.kernel.nain_jaune.cards import BOX_COUNT, DECK_SIZE, cards_of
from tablee.kernel.nain_jaune.plain import (
    FREE,
    MAX_SEATS,
    NOBODY,
    hand_of,
    house_fields,
    public_fields,
)
from tablee.kernel.native import record_of

Table = Any  # one record of `TABLE`; `machine.copy_record` copies it

# A set of seats is a word, with a bit for each.
TABLE = np.dtype(
    [
        ("players", np.int64),
        ("hand_size", np.int64),
        ("start_chips", np.int64),
        ("max_deals", np.int64),
        ("opera", np.uint8),
        ("is_usual_deal", np.bool_),
        ("opens_with_ace", np.bool_),
        ("hold_back", np.bool_),
        ("skips_dead_ends", np.bool_),
        ("announces_itself", np.bool_),
        ("counts_leftovers", np.bool_),
        ("chance", np.uint64, (1,)),  # the generator of this table's shuffles
        ("chips", np.int64, (MAX_SEATS,)),
        ("hands", np.int64, (MAX_SEATS,)),
        ("board", np.int64, (BOX_COUNT + 1,)),  # N2's order; the last, `NO_BOX`, stays empty
        ("deal", np.int64),
        ("moves", np.int64),
        ("to_move", np.int64),  # NOBODY once the game has ended
        ("need", np.int64),  # a rank, or FREE
        ("passes", np.int64),
        ("said_sans", np.int64),  # the seats that have, in this deal
        ("have_laid", np.int64),  # the seats that have, in this deal
        ("answered", np.int64),  # the seats after whose first card another seat has laid one
        ("operas", np.int64),  # how many this game has seen
        ("winners", np.int64),  # a set of seats
        ("stakes", np.int64, (BOX_COUNT,)),
        ("full_stake", np.int64),
        ("deck", np.uint8, (DECK_SIZE,)),  # room to shuffle in
    ],
    align=True,
)


def new_table(players: int, options: Options) -> Table:
    """A table with its house rules, for `rules.start` to deal on."""
    return record_of(TABLE, house_fields(players, options))


def table_of(state: State) -> Table:
    hands = [hand_of(hand) for hand in state.hands]
    return record_of(TABLE, {**public_fields(state), "hands": hands})


def position(table: Table) -> dict[str, Any]:
    """As `games` gives it."""
    players = table["players"]
    return {
        "winners": [seat + 1 for seat in range(players) if table["winners"] >> seat & 1],
        "to_move": None if table["to_move"] == NOBODY else int(table["to_move"]) + 1,
        "deal": int(table["deal"]),
        "need": None if table["need"] == FREE else RANKS[table["need"]],
        "chips": table["chips"][:players].tolist(),
        "board": dict(zip(BOARD, table["board"][:BOX_COUNT].tolist(), strict=True)),
        "hands": [list(cards_of(hand)) for hand in table["hands"][:players]],
    }
