"""Runs the kernel as WebAssembly, under Pyodide. `scripts/building/kernel.py` makes its files.

A module's memory holds its code's constants, then the rooms of its entries, then one call's frame.
A frame is a word for the result, a word for each flattened argument, then the buffers.
"""

import json
import struct
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablee.kernel.calls import INSTALLED, Argument, Layout, Setting, UndeclaredEntry

DESCRIPTION, CODE, TABLES = ".kernel.json", ".kernel.wasm", ".kernel.bin"  # after a game's slug
PAGE = 1 << 16
WORD = 8
ALIGNMENT = 16
# The only functions that a module may import: from C's names to those of JavaScript's `Math`.
IMPORTS = {
    "exp": "exp",
    "expf": "exp",
    "log": "log",
    "pow": "pow",
    "tanh": "tanh",
    "hypot": "hypot",
}

_MOST_WORDS = 9  # for one argument: those of an array with rows and columns


def install(folder: Path) -> None:
    """From now on the bots that search can play. The files are not read again."""
    slugs = [path.name.removesuffix(DESCRIPTION) for path in folder.glob(f"*{DESCRIPTION}")]
    if not slugs:
        raise FileNotFoundError(f"{folder} holds no *{DESCRIPTION}")
    INSTALLED.update({slug: WasmKernel(folder, slug) for slug in slugs})


def aligned(size: int) -> int:
    return size + -size % ALIGNMENT


def array_words(address: int, shape: tuple[int, ...], item: int) -> list[int]:
    """Numba's array: no owner, no parent, its size, an item's, its data, shape and strides."""
    strides, size = [], 1
    for length in reversed(shape):
        strides.append(size * item)
        size *= length
    return [0, 0, size, item, address, *shape, *reversed(strides)]


class WasmKernel:
    def __init__(self, folder: Path, slug: str) -> None:
        import js
        from pyodide.ffi import to_js

        described = json.loads((folder / f"{slug}{DESCRIPTION}").read_text(encoding="utf-8"))
        self.layouts: Mapping[str, Layout] = {
            name: Layout(**layout) for name, layout in described["layouts"].items()
        }
        self._entries: dict[str, Any] = described["entries"]
        self._frame: int = described["frame"]
        self._filled: dict[str, Setting] = {}  # that for which each entry last filled

        maths = {name: getattr(js.Math, function) for name, function in IMPORTS.items()}
        imports = to_js({"env": maths}, dict_converter=js.Object.fromEntries)
        module = js.WebAssembly.Module.new(to_js((folder / f"{slug}{CODE}").read_bytes()))
        exports = js.WebAssembly.Instance.new(module, imports).exports
        self._functions = {name: getattr(exports, name) for name in self._entries}
        self._memory, self._new_view = exports.memory, js.Uint8Array.new
        self._buffer = self._memory.buffer
        self.memory_size: int = self._buffer.byteLength

        tables = (folder / f"{slug}{TABLES}").read_bytes()
        self._reserve(described["tables"] + len(tables))
        self._new_view(self._buffer, described["tables"], len(tables)).assign(tables)

    def call(self, name: str, setting: Setting, *arguments: Argument) -> int:
        if name not in self._entries:
            raise UndeclaredEntry(name, self._entries)
        entry = self._entries[name]
        room = entry["rooms"][str(setting[0])]
        for filler in room["needs"]:
            if self._filled.get(filler) != setting:
                self._filled.pop(filler, None)  # should it be cut short
                self.call(filler, setting, *setting)
                self._filled[filler] = setting

        frame, buffers, end = self._lay_out(room["words"], entry["parameters"], arguments)
        self._reserve(end)
        view = self._new_view(self._buffer, self._frame, len(frame))
        view.assign(frame)
        if self._functions[name](self._frame):
            raise RuntimeError(f"the kernel raised an exception in {name}")
        view.assign_to(frame)
        for start, buffer in buffers:
            buffer[:] = frame[start : start + len(buffer)]
        return int.from_bytes(frame[:WORD], "little", signed=True)

    def _lay_out(
        self, room: list[int], parameters: list[tuple[str, int]], arguments: tuple[Any, ...]
    ) -> tuple[bytearray, list[tuple[int, memoryview]], int]:
        """The frame, where each buffer is in it, and the address at which the scratch ends."""
        words, buffers, scratches = [0, *room], [], []
        frame = bytearray(aligned(WORD * (len(words) + _MOST_WORDS * len(parameters))))
        for (kind, item), argument in zip(parameters, arguments, strict=True):
            if kind == "number":
                words.append(argument)
            elif kind == "scratch":
                scratches.append((len(words), argument, item))
                words += array_words(0, argument, item)
            else:
                buffer, address = memoryview(argument).cast("B"), self._frame + len(frame)
                shape = (len(buffer) // item,)
                words += [address] if kind == "record" else array_words(address, shape, item)
                buffers.append((len(frame), buffer))
                frame += buffer
                frame += bytes(-len(frame) % ALIGNMENT)
        end = self._frame + len(frame)
        for place, (rows, columns), item in scratches:  # last, since they need no copying
            placed = array_words(end, (rows, columns), item)
            words[place : place + len(placed)] = placed
            end += aligned(rows * columns * item)
        struct.pack_into(f"<{len(words)}q", frame, 0, *words)
        return frame, buffers, end

    def _reserve(self, end: int) -> None:
        if end > self.memory_size:
            self._memory.grow(-((self.memory_size - end) // PAGE))
            self._buffer = self._memory.buffer
            self.memory_size = self._buffer.byteLength
