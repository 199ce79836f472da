"""The cells of an .xlsx, .ods or .docx file. Sizes are bounded, and a DOCTYPE is refused."""

import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from tablee.app import limits
from tablee.app.errors import TooLarge
from tablee.core.errors import Refusal

Rows = Iterator[tuple[int, list[str]]]

WIDEST = 128  # columns
_DEEPEST, _MOST_TAGS = 40, 240_000
_UNREAD = ("rPh", "annotation", "del")  # a pronunciation, a comment, and what was struck out


@dataclass(slots=True)
class _Node:
    """An element, without its namespace."""

    name: str
    attributes: dict[str, str]
    children: list["_Node | str"] = field(default_factory=list)

    def every(self, *names: str) -> Iterator["_Node"]:
        for child in self.children:
            if isinstance(child, _Node):
                yield from [child] if child.name in names else child.every(*names)

    def text(self) -> str:
        if self.name in _UNREAD:
            return ""
        inner = "".join(part if isinstance(part, str) else part.text() for part in self.children)
        return f"{inner} " if self.name in ("p", "s", "tab", "line-break") else inner

    def times(self, attribute: str) -> int:
        return int(self.attributes.get(attribute, "1"))


class _Archive:
    def __init__(self, file: bytes) -> None:
        import zipfile  # seldom needed, and slow to load in a browser

        self._zip, self._room = zipfile.ZipFile(io.BytesIO(file)), limits.LIST_UNPACKED_BYTES
        self.names = set(self._zip.namelist())

    def tree(self, name: str) -> _Node:
        # Only deflate is unpacked a little at a time.
        if self._zip.getinfo(name).compress_type not in (0, zlib.DEFLATED):
            raise ValueError("another compression")
        with self._zip.open(name) as member:
            data = member.read(self._room + 1)
        self._room -= len(data)
        if self._room < 0:
            raise TooLarge("classes.error.too_large.workbook")
        return _parsed(data)


def sheets_of(file: bytes) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    """Each visible sheet's name, and its rows by number."""
    import pyexpat
    import zipfile

    unsound = (ValueError, LookupError, EOFError, OSError, RuntimeError, OverflowError, zlib.error)
    try:
        archive = _Archive(file)
        if "xl/workbook.xml" in archive.names:
            return [(name, list(rows)) for name, rows in _excel(archive)]
        if "word/document.xml" in archive.names:
            return [("", list(_word_rows(archive.tree("word/document.xml"))))]
        if "content.xml" in archive.names:
            tables = archive.tree("content.xml").every("table")
            return [(each.attributes.get("name", ""), list(_open_rows(each))) for each in tables]
    except (*unsound, zipfile.BadZipFile, pyexpat.ExpatError) as error:
        raise Refusal("classes.error.not_a_list.damaged") from error
    raise Refusal("classes.error.not_a_list.other")


def _excel(archive: _Archive) -> Iterator[tuple[str, Rows]]:
    shared = "xl/sharedStrings.xml"
    texts = (
        [si.text() for si in archive.tree(shared).every("si")] if shared in archive.names else []
    )
    links = archive.tree("xl/_rels/workbook.xml.rels").every("Relationship")
    targets = {link.attributes["Id"]: link.attributes["Target"] for link in links}
    for sheet in archive.tree("xl/workbook.xml").every("sheet"):
        if sheet.attributes.get("state", "visible") == "visible":
            target = targets[sheet.attributes["id"]]
            tree = archive.tree(target[1:] if target.startswith("/") else f"xl/{target}")
            yield sheet.attributes["name"], _excel_rows(tree, texts)


def _excel_rows(sheet: _Node, texts: list[str]) -> Rows:
    for number, row in enumerate(sheet.every("row"), 1):
        cells: list[str] = []
        for cell in row.every("c"):
            column = 0
            for letter in re.sub("[^A-Z]", "", cell.attributes.get("r", "")[:8]):
                column = 26 * column + ord(letter) - ord("A") + 1
            value = "".join(part.text() for part in cell.every("v", "is"))
            if column <= WIDEST and (value or not column):
                cells += [""] * (column - 1 - len(cells))
                cells.append(texts[int(value)] if cell.attributes.get("t") == "s" else value)
        if cells:
            yield int(row.attributes.get("r", number)), cells


def _word_rows(document: _Node) -> Rows:
    """The rows of its tables, and its other paragraphs."""
    for number, part in enumerate(document.every("tr", "p"), 1):
        yield number, [cell.text() for cell in part.every("tc")] or [part.text()]


def _open_rows(table: _Node) -> Rows:
    number = 1
    for row in islice(table.every("table-row"), 2 * limits.LIST_LINES):
        cells: list[str] = []
        for cell in row.every("table-cell", "covered-table-cell"):
            room = WIDEST - len(cells)
            cells += [cell.text().strip()] * min(room, cell.times("number-columns-repeated"))
        repeats = row.times("number-rows-repeated")
        if any(cells):
            yield from ((number + more, cells) for more in range(min(repeats, 4)))
        number += repeats


def _parsed(data: bytes) -> _Node:
    import pyexpat  # the pocket edition loads `xml` only to print

    if data.count(b"<") > _MOST_TAGS:
        raise TooLarge("classes.error.too_large.workbook")
    open_ = [_Node("", {})]

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(open_) > _DEEPEST:
            raise ValueError("too deep")
        node = _Node(_local(name), {_local(key): value for key, value in attributes.items()})
        open_[-1].children.append(node)
        open_.append(node)

    def read(text: str) -> None:
        open_[-1].children.append(text)

    def refuse(*_: object) -> None:
        raise ValueError("a DOCTYPE, whose entities could swell without end")

    parser = pyexpat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse
    parser.EndElementHandler = lambda name: open_.pop()
    parser.CharacterDataHandler = read
    parser.Parse(data, True)
    return open_[0]


def _local(name: str) -> str:
    return name.rpartition(":")[2]
