"""Where the order of the cards comes from: a record, or a seed."""

import hashlib
import secrets
import struct
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from tablee.core.errors import InvalidRecord
from tablee.core.text import quote

Card = TypeVar("Card", int, str)


class Shuffle(Protocol):
    """Gives the cards in their new order, top first. The rules' only source of chance."""

    def __call__(self, cards: Sequence[Card], /) -> tuple[Card, ...]: ...


def secret_seed() -> int:
    return secrets.randbits(256)


def seeded_order(cards: Sequence[Card], seed: int, number: int) -> tuple[Card, ...]:
    """Shuffle `number` of the game dealt from `seed`.

    Numbered deals depend on every detail here. `random` is avoided because its algorithms may
    change from one Python to the next, and because its output gives its state away.
    """
    order = sorted(cards)
    stream = hashlib.shake_256(f"tablee:{seed}:{number}".encode()).digest(8 * len(order))
    draws = struct.unpack(f">{len(order)}Q", stream)
    for last in range(len(order) - 1, 0, -1):
        other = draws[last] % (last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


class Shuffler:
    """Deals the `recorded` shuffles first, then new ones from `seed`, and remembers them all."""

    def __init__(
        self, read_card: Callable[[object], Any], recorded: Sequence[object], seed: int | None
    ) -> None:
        self._read_card = read_card
        self.recorded = recorded
        self.seed = seed
        self.used: list[tuple[Any, ...]] = []

    def __call__(self, cards: Sequence[Card], /) -> tuple[Card, ...]:
        number = len(self.used) + 1
        if number <= len(self.recorded):
            order = self._read(number, cards)
        elif self.seed is not None:
            order = seeded_order(cards, self.seed, number)
        else:
            raise InvalidRecord("common.error.missing_shuffle", number=number, count=len(cards))
        self.used.append(order)
        return order

    def _read(self, number: int, cards: Sequence[Card]) -> tuple[Card, ...]:
        written = self.recorded[number - 1]
        if not isinstance(written, list | tuple):
            raise InvalidRecord("common.error.bad_shuffle.not_a_list", number=number)
        if len(written) != len(cards):
            raise InvalidRecord(
                "common.error.bad_shuffle.length",
                number=number,
                count=len(written),
                expected=len(cards),
            )
        order = tuple(map(self._read_card, written))
        if None in order:
            card = quote(written[order.index(None)])
            raise InvalidRecord("common.error.bad_shuffle.not_a_card", number=number, card=card)
        if sorted(order) != sorted(cards):
            raise InvalidRecord(
                "common.error.bad_shuffle.wrong_cards",
                number=number,
                extra=next(iter(Counter(order) - Counter(cards))),
                missing=next(iter(Counter(cards) - Counter(order))),
            )
        return order
