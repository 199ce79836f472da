"""From a file's bytes to its sheets of cells."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tablee.app import limits
from tablee.app.classes.lists import workbooks
from tablee.app.errors import TooLarge
from tablee.core.errors import Refusal
from tablee.core.text import plain_notation, printable

_LONGEST_CELL = 200
_SEPARATORS = "\t;|,"  # the likeliest first: a comma may be within a name
_OTHER_FILES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf", b"\x1f\x8b")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_FRENCH = re.compile(r"[àâçèéêëîïôöùûüÿœ’]|(?<![a-z])[ÀÂÇÈÉÊËÎÏÔŒ]")
_FORCED_TEXT = re.compile(r"^'|^=\"|\"$")  # what keeps a spreadsheet from reading a cell


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    rows: list[Row]  # none is empty
    separator: str = ""


@dataclass(slots=True)
class _Room:
    """What is left of the limits, which hold for all of a file's sheets together."""

    lines: int = limits.LIST_LINES
    words: int = limits.LIST_WORDS
    characters: int = limits.LIST_BYTES  # a workbook can repeat a cell at no cost

    def rows(self, numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
        rows = []
        for line, given in numbered:
            row = Row(line, list(map(_cell, given[: workbooks.WIDEST])) if any(given) else [])
            text = plain_notation(" ".join(row.filled))
            self.lines -= bool(text)
            self.words -= max(len(text.split()), len(given) - given.count(""))
            self.characters -= max(len(text), sum(map(len, given)))
            if min(self.lines, self.words, self.characters) < 0:
                raise too_large()
            rows += [row] if text else []
        return rows


def too_large() -> TooLarge:
    return TooLarge("classes.error.too_large.list", limit=limits.LIST_LINES)


def is_zipped(file: bytes) -> bool:
    return file.startswith(b"PK\x03\x04")


def sheets_of(file: bytes) -> list[Sheet]:
    if is_zipped(file):
        room, again = _Room(), _Room()
        found = [Sheet(_cell(name), room.rows(rows)) for name, rows in workbooks.sheets_of(file)]
        return [_split_again(sheet, again) for sheet in found if sheet.rows]
    if file.startswith(_OLD_OFFICE):
        raise Refusal("classes.error.not_a_list.old_office")
    text = decoded(file)
    if (
        file.startswith(_OTHER_FILES)
        or "\0\0" in text
        or re.match(r"\s*(<[!?a-zA-Z]|[{\[]\s*\")", text)
    ):
        raise Refusal("classes.error.not_a_list.other")
    return [_split_again(_sheet_of(text), _Room())]


def decoded(file: bytes) -> str:
    """Excel for Windows and for Mac each save in a code page of their own, and name neither."""
    encoding = json.detect_encoding(file)
    try:
        text = file.decode(encoding, "strict" if encoding == "utf-8" else "replace")
    except UnicodeDecodeError:
        readings = (file.decode(page, "replace") for page in ("cp1252", "mac_roman"))
        return max(readings, key=lambda reading: len(_FRENCH.findall(reading)))
    with suppress(UnicodeError):  # UTF-8 that Excel took for its own, and saved again
        text = text.encode("cp1252").decode() if "Ã" in text else text
    return text.rstrip("\0\x1a").replace("\ufeff", "")


def _sheet_of(text: str) -> Sheet:
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    if told := re.match(r'"?sep=(.)"?[^\n]*', text, re.IGNORECASE):
        separator, text = told[1], text[told.end() :]
    else:
        separator = _separator(text.split("\n"))
    # A quote that is never closed would swallow every line after it.
    with suppress(csv.Error, ValueError):
        read = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        return Sheet("", _Room().rows((read.line_num, cells) for cells in read), separator)
    lines = (line.replace('"', "").split(separator) for line in text.split("\n"))
    return Sheet("", _Room().rows(enumerate(lines, 1)), separator)


def _separator(lines: Sequence[str]) -> str:
    uses = {sign: sum(sign in line for line in lines) for sign in _SEPARATORS}
    most = max(uses.values())
    return next((sign for sign in _SEPARATORS if 2 * uses[sign] > most), ",")


def _split_again(sheet: Sheet, room: _Room) -> Sheet:
    """A spreadsheet that opened a file with the wrong separator has each line in one cell."""
    whole = [row for row in sheet.rows if len(row.cells) == 1 and ";" in row.cells[0]]
    if 2 * len(whole) <= len(sheet.rows):
        return sheet
    cells = ((row.line, ",".join(row.cells).replace('"', "").split(";")) for row in sheet.rows)
    return Sheet(sheet.name, room.rows(cells), ";")


def _cell(text: str) -> str:
    # A whole class may be typed on one line, with nothing but spaces between the names.
    longest = 8 * _LONGEST_CELL if text.count(" ") > 12 else _LONGEST_CELL
    return text and _FORCED_TEXT.sub("", printable(text[:longest]))
