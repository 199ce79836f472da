"""A Centim move is a whole turn."""

from dataclasses import dataclass

from tablee.games.centim.cards import Cards


@dataclass(frozen=True, slots=True)
class Barter:
    seat: int
    card: int  # the one given


@dataclass(frozen=True, slots=True)
class Move:
    """The clauses of a turn, in the order they are played, values ascending. `Move()` passes."""

    barter: Barter | None = None
    add: Cards = ()
    tap: Cards = ()
    borrow: Cards = ()
    bid: int | None = None
    discard: Cards = ()
    take: int | None = None
