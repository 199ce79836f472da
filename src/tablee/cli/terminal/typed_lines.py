"""Reads standard input line by line, whatever its encoding."""

import io
import json
import re
import select
import sys
from collections.abc import Iterator
from contextlib import suppress

from tablee.core.text import printable

_LONGEST = 4096
_ARROW_KEY = re.compile(r"\x1b(?:\[[0-9;]*|O)[A-Za-z~]")


def typed_lines() -> Iterator[str]:
    """Each line as harmless text. The end of an overlong one is dropped."""
    if sys.stdin is None:
        return
    # Once the terminal has been closed, reading it fails: that is the end of input too.
    with suppress(OSError), open(sys.stdin.fileno(), "rb", closefd=False) as source:
        # Windows PowerShell saves and pipes UTF-16. Latin-1 keeps other bytes as they are.
        found = "utf-8" if sys.stdin.isatty() else json.detect_encoding(source.peek(4)[:4])
        wide = not found.startswith("utf-8")
        text = io.TextIOWrapper(source, found if wide else "latin-1", "replace")
        while line := text.readline(_LONGEST):
            rest = line
            while len(rest) == _LONGEST and not rest.endswith("\n"):
                rest = text.readline(_LONGEST)
            yield printable(_ARROW_KEY.sub("", line if wide else _decode(line.encode("latin-1"))))


def typed_ahead(lines: Iterator[str]) -> list[str]:
    """The lines that are already waiting at the terminal. It never waits for one."""
    if sys.platform == "win32":
        import msvcrt

        keys = ""
        while msvcrt.kbhit():
            keys += msvcrt.getwch()
        return [printable(line) for line in keys.split("\r")[:-1]]
    waiting = []
    while select.select([sys.stdin], [], [], 0)[0] and (line := next(lines, None)) is not None:
        waiting.append(line)
    return waiting


def _decode(data: bytes) -> str:
    for encoding in ("utf-8", sys.stdin.encoding):
        with suppress(UnicodeError):
            return data.decode(encoding)
    return data.decode("cp1252", "replace")
