"""How the bots call compiled code: with whole numbers and flat buffers, and nothing else.

So a bot is the same Python whether Numba runs the code (`native`) or a browser does.
"""

import struct
from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

Fields = Mapping[str, float | Sequence[float]]  # of a record; what is left out is zero
# A number, a buffer that the call may change, or the rows and columns of room to work in.
Argument: TypeAlias = "int | bytearray | array[Any] | tuple[int, int]"
Setting = tuple[int, ...]  # the number of players, then any house rules that a room depends on


@dataclass(frozen=True, slots=True)
class Layout:
    """A record's size, and for each field its offset, its `struct` code and its count of items."""

    size: int
    fields: Mapping[str, tuple[int, str, int]]

    def blank(self, count: int) -> bytearray:
        return bytearray(count * self.size)

    def pack(self, *records: Fields) -> bytearray:
        packed = self.blank(len(records))
        for index, record in enumerate(records):
            for name, value in record.items():
                offset, code, count = self.fields[name]
                items = (value,) if isinstance(value, (int, float)) else value
                if len(items) > count:
                    raise ValueError(f"{name} holds {count} items, not {len(items)}")
                struct.pack_into(f"<{len(items)}{code}", packed, index * self.size + offset, *items)
        return packed

    def read(self, packed: bytearray, index: int, names: Iterable[str]) -> list[Any]:
        """Some single numbers of record `index`."""
        start = index * self.size
        fields = map(self.fields.__getitem__, names)
        return [struct.unpack_from(f"<{code}", packed, start + at)[0] for at, code, _ in fields]


class Kernel(Protocol):
    """One game's entries, as its `search.entries` declares them."""

    layouts: Mapping[str, Layout]

    def call(self, name: str, setting: Setting, *arguments: Argument) -> int:
        """The entry also gets its room: what it keeps for such a table."""


class UndeclaredEntry(LookupError):
    def __init__(self, name: str, declared: Iterable[str]) -> None:
        super().__init__(f"{name!r} is not declared in search/entries.py: try {sorted(declared)}")


INSTALLED: dict[str, Kernel] = {}  # by a game's slug, the kernels that stand in for Numba
