"""Declares what the bots may call, and runs it with Numba. The WebAssembly build reads the same."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.kernel.calls import Argument, Fields, Layout, Setting, UndeclaredEntry

_STRUCT_CODES = {"b1": "?", "u1": "B", "i8": "q", "u8": "Q", "f4": "f", "f8": "d"}


@dataclass(frozen=True, slots=True)
class Parameter:
    """How compiled code sees an argument: `kind` is number, record, items or scratch."""

    kind: str
    dtype: np.dtype[Any]

    def convert(self, argument: Any) -> Any:
        if self.kind == "number":
            return argument
        if self.kind == "scratch":
            return np.empty(argument, self.dtype)
        found = np.frombuffer(argument, self.dtype)
        return found[0] if self.kind == "record" else found


NUMBER = Parameter("number", np.dtype(np.int64))
SCRATCH = Parameter("scratch", np.dtype(np.float64))


def record(dtype: np.dtype[Any]) -> Parameter:
    return Parameter("record", dtype)


def items(dtype: Any) -> Parameter:
    return Parameter("items", np.dtype(dtype))


@dataclass(frozen=True, slots=True)
class Entry:
    """A `lean` function that takes the members of `room(*setting)`, then `parameters`.

    A room holds arrays and records, or tuples of them. In a browser it is made once, so the
    function must not count on what an earlier call may have changed. Some tables are too large to
    download, and only those may depend on house rules: an entry that `fills` some takes a setting,
    and works them out in the first arrays of its room.
    """

    function: Callable[..., int | None]
    room: Callable[..., tuple[Any, ...]]
    parameters: tuple[Parameter, ...] = ()
    fills: Callable[[int], tuple[NDArray[Any], ...]] | None = None


class NativeKernel:
    def __init__(self, records: Mapping[str, np.dtype[Any]], *entries: Entry) -> None:
        self.layouts: Mapping[str, Layout] = {
            name: _layout_of(dtype) for name, dtype in records.items()
        }
        self.entries = {entry.function.__name__: entry for entry in entries}

    def call(self, name: str, setting: Setting, *arguments: Argument) -> int:
        if name not in self.entries:
            raise UndeclaredEntry(name, self.entries)
        entry = self.entries[name]
        pairs = zip(entry.parameters, arguments, strict=True)
        return entry.function(*entry.room(*setting), *(p.convert(value) for p, value in pairs)) or 0


def record_of(dtype: np.dtype[Any], fields: Fields) -> Any:
    return record(dtype).convert(_layout_of(dtype).pack(fields))


@cache
def _layout_of(dtype: np.dtype[Any]) -> Layout:
    fields = {
        name: (offset, _STRUCT_CODES[field.base.str[1:]], prod(field.shape))
        for name, (field, offset, *_) in (dtype.fields or {}).items()
    }
    return Layout(dtype.itemsize, fields)
