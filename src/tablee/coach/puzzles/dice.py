"""Chance that is the same on every machine and every Python, which `random` does not promise."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    def __init__(self, name: str) -> None:
        self._name = name
        self._throws = 0

    def pick(self, items: Sequence[Item]) -> Item:
        self._throws += 1
        digest = hashlib.shake_256(f"tablee:puzzle:{self._name}:{self._throws}".encode()).digest(8)
        return items[int.from_bytes(digest, "big") % len(items)]

    def deal(self, items: Iterable[Item], count: int) -> list[Item]:
        """`count` of `items`, in any order."""
        left = list(items)
        return [left.pop(self.pick(range(len(left)))) for _ in range(count)]
