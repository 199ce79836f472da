"""A Nain Jaune position as one flat record, which compiled code changes in place."""

from typing import Any

import numpy as np

from tablee.games.nain_jaune.cards import HAND_SIZES, RANKS, STAKES
from tablee.games.nain_jaune.options import Options
from tablee.games.nain_jaune.state import State
from tablee.games.nain_jaune.view import View
from tablee.kernel.nain_jaune.cards import BOX_COUNT, DECK_SIZE, FREE, cards_of, hand_of

Table = Any  # one record of `TABLE`; `machine.copy_record` copies it

NOBODY = -1
MAX_SEATS = max(HAND_SIZES)
FIRST_TURN, ONE_RUN, UNANSWERED = range(3)
_OPERAS = {"first_turn": FIRST_TURN, "one_run": ONE_RUN, "unanswered": UNANSWERED}

# A set of seats is a word, with a bit for each.
TABLE = np.dtype(
    [
        ("players", np.int64),
        ("hand_size", np.int64),
        ("start_chips", np.int64),
        ("max_deals", np.int64),
        ("opera", np.uint8),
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
        ("deck", np.uint8, (DECK_SIZE,)),  # room to shuffle in
    ],
    align=True,
)


def new_table(players: int, options: Options) -> Table:
    """A table with its house rules, for `rules.start` to deal on."""
    table = np.zeros(1, TABLE)[0]
    table["players"] = players
    table["hand_size"] = HAND_SIZES[players]
    table["start_chips"] = options.chips
    table["max_deals"] = options.max_deals
    table["opera"] = _OPERAS[options.opera]
    table["opens_with_ace"] = options.opening == "ace"
    table["hold_back"] = options.hold_back
    table["skips_dead_ends"] = options.dead_end == "skip"
    table["announces_itself"] = options.announce == "automatic"
    table["counts_leftovers"] = options.leftovers == "count"
    return table


def public_table(seen: State | View) -> Table:
    """All that everyone knows of a position: the hands are left empty."""
    players = len(seen.chips)
    table = new_table(players, seen.options)
    table["chips"][:players] = seen.chips
    table["board"][:BOX_COUNT] = [seen.board[card] for card in STAKES]
    table["deal"] = seen.deal
    table["to_move"] = seen.to_move - 1 if seen.to_move else NOBODY
    table["need"] = RANKS.index(seen.need) if seen.need else FREE
    table["passes"] = seen.passes
    table["said_sans"] = sum(1 << seat for seat, said in enumerate(seen.said_sans) if said)
    table["winners"] = sum(1 << seat - 1 for seat in seen.winners)
    have_laid = answered = 0
    for seat in seen.laid_by:
        answered |= have_laid & ~(1 << seat - 1)
        have_laid |= 1 << seat - 1
    table["have_laid"], table["answered"] = have_laid, answered
    return table


def table_of(state: State) -> Table:
    table = public_table(state)
    table["hands"][: len(state.hands)] = [hand_of(hand) for hand in state.hands]
    return table


def position(table: Table) -> dict[str, Any]:
    """As `games` gives it."""
    players = table["players"]
    return {
        "winners": [seat + 1 for seat in range(players) if table["winners"] >> seat & 1],
        "to_move": None if table["to_move"] == NOBODY else int(table["to_move"]) + 1,
        "deal": int(table["deal"]),
        "need": None if table["need"] == FREE else RANKS[table["need"]],
        "chips": table["chips"][:players].tolist(),
        "board": dict(zip(STAKES, table["board"][:BOX_COUNT].tolist(), strict=True)),
        "hands": [list(cards_of(hand)) for hand in table["hands"][:players]],
    }
