"""Gives every array of the entries' rooms an address in a module's memory."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from tablee.kernel.native import NativeKernel
from tablee.pocket.kernel import aligned, array_words

Key = tuple[str, int, bytes]  # an entry, a place in its room, and a hash of what is there


class Rooms:
    """From `start` come the `tables` to download, then the arrays that begin empty, up to `end`.

    Table sizes share an array where theirs are equal, and so share each table that an entry fills.
    """

    def __init__(self, kernel: NativeKernel, sizes: Sequence[int], start: int) -> None:
        self._rooms = {
            (name, players): list(_members(entry.room(players)))
            for name, entry in kernel.entries.items()
            for players in sizes
        }
        self._fillers = {
            id(table): (name, players, place)
            for name, entry in kernel.entries.items()
            for players in sizes
            if entry.fills
            for place, table in enumerate(entry.fills(players))
        }
        self._keys: dict[tuple[str, int, int], Key] = {}
        contents: dict[Key, bytes] = {}
        for (name, players), room in self._rooms.items():
            for place, member in enumerate(room):
                if id(member) not in self._fillers:
                    content = member.tobytes()
                    key = name, place, hashlib.sha256(content).digest()
                    self._keys[name, players, place], contents[key] = key, content

        self.tables, self.end = bytearray(), start
        self._addresses: dict[Key, int] = {}
        empty = {key for key, content in contents.items() if content == bytes(len(content))}
        for key in sorted(contents, key=empty.__contains__):
            size = aligned(len(contents[key]))
            self._addresses[key] = self.end
            self.end += size
            if key not in empty:
                self.tables += contents[key].ljust(size, b"\0")

    def describe(self, name: str, players: int) -> dict[str, Any]:
        """The room as an entry's first arguments, and the entries that must first fill it."""
        words, needs = [], set()
        for place, member in enumerate(self._rooms[name, players]):
            if filler := self._fillers.get(id(member)):
                needs.add(filler[0])
            key = self._keys[filler or (name, players, place)]
            address = self._addresses[key]
            is_array = isinstance(member, np.ndarray)
            words += array_words(address, member.shape, member.itemsize) if is_array else [address]
        return {"words": words, "needs": sorted(needs)}


def _members(room: tuple[Any, ...]) -> Iterator[Any]:
    for member in room:
        if isinstance(member, tuple):
            yield from _members(member)
        elif isinstance(member, np.ndarray | np.void) and member.flags.c_contiguous:
            yield member
        else:
            raise TypeError(f"a room holds records and contiguous arrays, not {member!r}")
