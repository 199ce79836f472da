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


def race_numbers(options: Options) -> tuple[int, int, int]:
    """The house rules that a table of odds depends on."""
    return options.goal, options.hand, int(options.discard_adds)


def house_fields(players: int, options: Options) -> Fields:
    """Those of a table that no move changes."""
    return {
        "players": players,
        "goal": options.goal,
        "hand_size": options.hand,
        "is_usual_race": options.is_usual_race,
        "challenger_wins_ties": options.tie == "challenger",
        "barter": options.barter,
        "salvage": options.salvage,
        "catch_up": options.catch_up,
        "discard_adds": options.discard_adds,
        "start": options.start or (),
    }
