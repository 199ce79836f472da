"""From sheets of cells to the children of one class."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from tablee.app import limits
from tablee.app.classes.lists import columns
from tablee.app.classes.lists.asking import ALL, Ambiguous, Wishes
from tablee.app.classes.lists.children import Child, child_of, children_of, leaning, name_in
from tablee.app.classes.lists.columns import GRADE, Columns, is_title
from tablee.app.classes.lists.files import Row, Sheet, sheets_of, too_large
from tablee.app.classes.names import name_key
from tablee.app.errors import TooMany
from tablee.core.errors import Refusal
from tablee.locales import Phrase

_HEADINGS_WITHIN = 30  # rows
_SAMPLE = 100  # rows, from which columns are judged
_MOST_CLASSES = 40
_LONGEST_CLASS = 60
_BETWEEN_NAMES = re.compile(r" (?:et|and|&|[-–/•·]) | \d{1,2}[.)] ")


@dataclass(frozen=True, slots=True, repr=False)
class _Line:
    number: int
    classroom: str
    name: str
    surname: str = ""
    birth: str = ""


def read_list(file: bytes, wishes: Wishes) -> tuple[list[Child], list[int]]:
    """The children, each once, and the numbers of the lines that held none."""
    sheets = sheets_of(file)
    if len(sheets) > 1 and wishes.classroom != ALL:
        sheets = _picked_sheets(sheets, wishes)
    found = [_lines_of(sheet, wishes) for sheet in sheets]
    wanted = _picked_class([line for _, lines, _ in found for line in lines], wishes.classroom)
    children: dict[object, Child] = {}
    for layout, every, _ in found:
        lines = [line for line in every if wanted in (ALL, line.classroom)]
        _check_count(len({(line.name, line.surname) for line in lines}))
        for line, child in zip(lines, _children(layout, lines, wishes), strict=True):
            # An export may have a row for each parent. Two bare `Léa` are two children.
            is_whole = child and child.surname and not child.surname.endswith(".")
            key = (
                child and is_whole and (name_key(child.first), name_key(child.surname), line.birth)
            )
            if child:
                children.setdefault(key or len(children), child)
    if not children:
        raise Refusal("classes.error.no_names")
    _check_count(len(children))
    return list(children.values()), sorted({number for *_, skipped in found for number in skipped})


def _check_count(count: int) -> None:
    if count > limits.PUPILS_PER_CLASS:
        raise TooMany("classes.error.class_full.list", limit=limits.PUPILS_PER_CLASS, count=count)


def _picked_sheets(sheets: Sequence[Sheet], wishes: Wishes) -> list[Sheet]:
    """A sheet of notes or of marks beside the list is no second class."""
    named = [sheet for sheet in sheets if name_key(sheet.name) == name_key(wishes.classroom or " ")]
    listing = [sheet for sheet in sheets if _holds_names(sheet)]
    if named or len(listing) == 1:
        return (named or listing)[:1]
    raise _which_class([sheet.name for sheet in listing or sheets], wishes.classroom)


def _holds_names(sheet: Sheet) -> bool:
    cells = (cell for row in sheet.rows[:_HEADINGS_WITHIN] for cell in row.filled)
    has_headings = any(map(columns.headed, sheet.rows[:_HEADINGS_WITHIN]))
    return has_headings or any(leaning(word) > 0 for cell in cells for word in cell.split()[:4])


def _picked_class(lines: Sequence[_Line], wished: str | None) -> str:
    names = list(dict.fromkeys(line.classroom for line in lines))
    if wished == ALL or len({name_key(name) for name in names if name}) < 2:
        return ALL
    names = [name for name in names if name]
    for fits in (str.__eq__, str.startswith):
        found = [name for name in names if wished and fits(name_key(name), name_key(wished))]
        if len(found) == 1:
            return found[0]
    raise _which_class(names, wished)


def _which_class(names: Sequence[str], wished: str | None) -> Ambiguous:
    shown = [name[:_LONGEST_CLASS] for name in names[:_MOST_CLASSES]]
    choices: list[tuple[str, str | Phrase]] = [(name, name) for name in shown]
    choices.append((ALL, Phrase("classes.choice.every_class")))
    key = "classes.error.several_classes." + ("unknown" if wished else "unsaid")
    return Ambiguous(key, "class", choices, classes=shown)


def _lines_of(sheet: Sheet, wishes: Wishes) -> tuple[Columns, list[_Line], list[int]]:
    rows, layout, start = _upright(sheet.rows), None, 0
    headings = [(at, columns.headed(row)) for at, row in enumerate(rows[:-1][:_HEADINGS_WITHIN])]
    if found := [(not each.is_bare, at, each) for at, each in headings if each]:
        _, start, layout = min(found, key=lambda choice: choice[:2])
    if layout is None:
        rows = [_after_label(row) for row in rows]
        start = _first_of_list(rows)
    body = [row for row in rows[start:] if not _is_heading(row, layout)]
    if not body:
        return Columns(None), [], []
    if layout is None or wishes.column or _is_misheaded(layout, body):
        by_look = columns.by_look(body[:_SAMPLE], wishes.column, sheet.separator)
        layout = replace(by_look, classroom=layout.classroom) if layout else by_look
    lines: list[_Line] = []
    section, wanted = "", {row.line for row in body}
    for row in rows:
        if row.line in wanted:
            lines += _lines_in(row, layout, row.at(layout.classroom) or section, len(body) == 1)
            if len(lines) > limits.LIST_LINES:
                raise too_large()
        elif len(row.filled) == 1 and GRADE.search(row.filled[0]) and layout.classroom is None:
            section = row.filled[0].rstrip(" :")
    read = {line.number for line in lines}
    return layout, lines, [r.line for r in rows if r.line not in read and not columns.headed(r)]


def _upright(rows: list[Row]) -> list[Row]:
    """A list may run across the sheet, with its headings down the first column."""
    if 1 < len(rows) < 8 and all(len(row.filled) > 3 for row in rows):
        found = columns.headed(Row(0, [row.cells[0] for row in rows]))
        if found and found.last:
            across = zip_longest(*(row.cells for row in rows), fillvalue="")
            return [Row(number, list(cells)) for number, cells in enumerate(across, 1)]
    return rows


def _after_label(row: Row) -> Row:
    """`Groupe 1 : Léa, Noé` starts at Léa."""
    label, _, rest = row.cells[0].partition(":")
    if len(row.filled) > 1 and rest.strip() and is_title(label):
        return Row(row.line, [rest.strip(), *row.cells[1:]])
    return row


def _first_of_list(rows: Sequence[Row]) -> int:
    """Lines that hold no known first name, and that a gap sets above the rest, are its title."""
    for at, row in enumerate(rows[: min(4, len(rows) // 2)]):
        if any(leaning(word) > 0 for cell in row.filled for word in name_in(cell).split()):
            break
        is_spaced_out = rows[-1].line - rows[at + 1].line >= 2 * (len(rows) - at - 2)
        if rows[at + 1].line > row.line + 1 and not is_spaced_out:
            return at + 1
    return 0


def _is_heading(row: Row, layout: Columns | None) -> bool:
    """Or a title, or a total."""
    if layout and layout.is_bare and row.at(layout.first):
        return is_title(row.at(layout.first))
    named = [cell for cell in row.filled if name_in(cell)]
    if len(named) > 1 and not columns.headed(row):
        return is_title(named[0]) and not GRADE.match(named[0]) and not leaning(named[1])
    return not named or is_title(named[0])


def _is_misheaded(layout: Columns, body: Sequence[Row]) -> bool:
    """`Nom` alone may stand over surnames, and beside a heading that is not known."""
    bare = sum(len(name_in(row.at(layout.first)).split()) < 2 for row in body)
    return not layout.is_bare and 2 * bare > len(body)


def _lines_in(row: Row, layout: Columns, classroom: str, is_alone: bool) -> Iterator[_Line]:
    if layout.first is None or (is_alone and len(row.filled) == 1):
        names = [name for cell in row.filled for name in _names_in(cell) if not is_title(name)]
        yield from (_Line(row.line, classroom, name) for name in names)
    elif name := name_in(row.at(layout.usual) or row.at(layout.first)):
        surname = next(filter(None, (name_in(row.at(column)) for column in layout.last)), "")
        yield _Line(row.line, classroom, name, surname, row.at(layout.birth))
    elif not layout.is_bare and len(row.filled) == 1 and " " in name_in(row.filled[0]):
        # Among lines such as `Dupont, Léa`, one with no comma.
        yield _Line(row.line, classroom, name_in(row.filled[0]))


def _names_in(cell: str) -> list[str]:
    names = list(filter(None, map(name_in, _BETWEEN_NAMES.split(cell))))
    words = names[0].split() if len(names) == 1 else []
    return words if len(words) > 2 and 3 * sum(map(leaning, words)) > 2 * len(words) else names


def _children(layout: Columns, lines: Sequence[_Line], wishes: Wishes) -> list[Child | None]:
    # Under `Prénom` alone, a teacher may still have added a surname, if only for two namesakes.
    if layout.is_bare and layout.last:
        return [child_of(line.name, line.surname) for line in lines]
    whole = [(line.number, line.name) for line in lines if not line.surname]
    bare = [leaning(name) for _, name in whole if " " not in name]
    if sum(bare) < 0 and 2 * len(bare) > len(lines) and not (wishes.column or layout.is_bare):
        raise columns.which_column([layout.first or 0])
    split = iter(children_of(whole, wishes.order, layout.order))
    return [child_of(line.name, line.surname) if line.surname else next(split) for line in lines]
