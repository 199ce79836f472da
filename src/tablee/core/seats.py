"""Going round the table. Seats are numbered from 1, and play goes up the numbers."""

from typing import TypeVar

Item = TypeVar("Item")


def left_of(seat: int, players: int) -> int:
    return seat % players + 1


def clockwise_from(seat: int, players: int) -> tuple[int, ...]:
    """Every seat, starting with `seat`."""
    return (*range(seat, players + 1), *range(1, seat))


def with_seat(values: tuple[Item, ...], seat: int, value: Item) -> tuple[Item, ...]:
    """`values`, which has one item a seat, with that of `seat` replaced."""
    return (*values[: seat - 1], value, *values[seat:])
