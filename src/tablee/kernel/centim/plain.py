"""Cards, seats and house rules as the kernel's numbers. It needs neither Numba nor NumPy."""

from collections.abc import Iterable

from tablee.games.centim.cards import VALUES, Cards
from tablee.games.centim.options import Options
from tablee.kernel.calls import Fields

Heap = int

NO_CARD = 0
NOBODY = -1
BITS = 6  # for each value of a heap
COUNT_MASK = (1 << BITS) - 1
FINALISTS, ALONE_FINALISTS = 5, 10  # the turns that the expert looks at closely


def heap_of(cards: Iterable[int]) -> Heap:
    return sum(1 << BITS * (card - 1) for card in cards)


def cards_of(heap: Heap) -> Cards:
    cards: list[int] = []
    heap = int(heap)
    for value in VALUES:
        if not heap:
            break
        cards += [value] * (heap & COUNT_MASK)
        heap >>= BITS
    return tuple(cards)


def house_fields(players: int, options: Options) -> Fields:
    """Those of a table that no move changes."""
    return {
        "players": players,
        "challenger_wins_ties": options.tie == "challenger",
        "barter": options.barter,
        "salvage": options.salvage,
        "catch_up": options.catch_up,
        "start": options.start or (),
    }
